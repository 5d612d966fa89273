package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"grandmastergrid/internal/online/server"
)

// A command works on a server's database, whether or not the server is running.
type command func(d *server.Data, out io.Writer) error

func parseCommand(words []string, days int) (command, error) {
	line := strings.Join(words, " ")
	switch {
	case line == "check":
		return check, nil
	case line == "feedback count":
		return countFeedback, nil
	case line == "feedback export":
		return (*server.Data).ExportFeedback, nil
	case line == "feedback prune":
		return func(d *server.Data, out io.Writer) error { return pruneFeedback(d, out, days) }, nil
	case words[0] == "feedback":
		return nil, usageError{errors.New("say what to do with feedback: count, export or prune")}
	case words[0] == "backup" && len(words) == 2:
		return func(d *server.Data, _ io.Writer) error { return d.Backup(words[1]) }, nil
	case words[0] == "backup":
		return nil, usageError{errors.New("name one file to write: server backup FILE")}
	}
	return nil, usageError{fmt.Errorf("%q is not a command; see server --help", line)}
}

func check(d *server.Data, out io.Writer) error {
	games, err := d.Check()
	if err != nil {
		return err
	}
	messages, err := d.CountFeedback()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "ok\ngames %d\nfeedback %d\n", games, messages)
	return err
}

func countFeedback(d *server.Data, out io.Writer) error {
	count, err := d.CountFeedback()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, count)
	return err
}

func pruneFeedback(d *server.Data, out io.Writer, days int) error {
	count, err := d.PruneFeedback(time.Now().AddDate(0, 0, -days))
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, "removed", count)
	return err
}
