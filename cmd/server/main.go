// Server lets players of Grandmaster Grid meet over a network, and collects their feedback.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"grandmastergrid/internal/online/server"
	"grandmastergrid/internal/version"
)

// usageError is a fault in the command line, as opposed to a failure.
type usageError struct{ error }

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	err := dispatch(args, stdout, stderr)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, server.Sentence(strings.ReplaceAll(err.Error(), "\n", " ")))
	if errors.As(err, &usageError{}) {
		return 2
	}
	return 1
}

func dispatch(args []string, stdout, stderr io.Writer) error {
	f, words, err := parseFlags(args)
	switch {
	case err != nil:
		return err
	case f.help:
		return writeUsage(stdout)
	case f.version:
		_, err = fmt.Fprintln(stdout, "Grandmaster Grid server", version.String())
		return err
	case len(words) == 0:
		f.Log = slog.New(slog.NewTextHandler(stderr, nil))
		return serve(f.Config, stdout)
	}
	do, err := parseCommand(words, f.days)
	if err != nil {
		return err
	}
	data, err := server.OpenData(f.DataDir)
	if err != nil {
		return err
	}
	err = do(data, stdout)
	return errors.Join(err, data.Close())
}

// serve runs until it is interrupted or told to terminate.
func serve(c server.Config, stdout io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50) // most of the heap is positions, which last as long as their games
	}
	s, err := server.Start(c)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Listening on %s with data in %s\n", s.Addr(), c.DataDir)
	select {
	case <-ctx.Done():
	case err = <-s.Failed():
	}
	stop() // a second signal ends the process at once
	return errors.Join(err, s.Close())
}
