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
	"time"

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
	_, _ = fmt.Fprintln(stderr, server.Sentence(strings.ReplaceAll(err.Error(), "\n", " ")))
	if errors.As(err, &usageError{}) {
		return 2
	}
	return 1
}

func dispatch(args []string, stdout, stderr io.Writer) error {
	f, rest, err := parseFlags(args)
	var do func(*server.Data) (report string, err error)
	switch command := strings.Join(rest, " "); {
	case err != nil:
		return err
	case f.help:
		return writeUsage(stdout)
	case f.version:
		_, err = fmt.Fprintln(stdout, "Grandmaster Grid server", version.String())
		return err
	case len(rest) == 0:
		f.Log = slog.New(slog.NewTextHandler(stderr, nil))
		return serve(f.Config, stdout)
	case command == "check":
		do = check
	case command == "feedback count":
		do = func(d *server.Data) (string, error) {
			count, err := d.CountFeedback()
			return fmt.Sprintln(count), err
		}
	case command == "feedback export":
		do = func(d *server.Data) (string, error) { return "", d.ExportFeedback(stdout) }
	case command == "feedback prune":
		do = func(d *server.Data) (string, error) {
			count, err := d.PruneFeedback(time.Now().AddDate(0, 0, -f.days))
			return fmt.Sprintln("removed", count), err
		}
	case rest[0] == "feedback":
		return usageError{errors.New("say what to do with feedback: count, export or prune")}
	case rest[0] == "backup" && len(rest) == 2:
		do = func(d *server.Data) (string, error) { return "", d.Backup(rest[1]) }
	case rest[0] == "backup":
		return usageError{errors.New("name one file to write: server backup FILE")}
	default:
		return usageError{fmt.Errorf("%q is not a command; see server --help", command)}
	}
	data, err := server.OpenData(f.DataDir)
	if err != nil {
		return err
	}
	report, err := do(data)
	if err == nil {
		_, err = io.WriteString(stdout, report)
	}
	return errors.Join(err, data.Close())
}

func check(d *server.Data) (string, error) {
	games, err := d.Check()
	if err != nil {
		return "", err
	}
	messages, err := d.CountFeedback()
	return fmt.Sprintf("ok\ngames %d\nfeedback %d\n", games, messages), err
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
	_, _ = fmt.Fprintf(stdout, "Listening on %s with data in %s\n", s.Addr(), c.DataDir)
	select {
	case <-ctx.Done():
	case err = <-s.Failed():
	}
	stop() // a second signal ends the process at once
	return errors.Join(err, s.Close())
}
