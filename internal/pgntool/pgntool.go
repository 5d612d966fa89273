// Package pgntool holds the commands that read a file of games from end to end.
// To them a list of positions is so many games with no moves.
package pgntool

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules/pgn"
)

// errLeague refuses a League record where only standard chess will do.
var errLeague = errors.New("that is a League record, which only game check and the game itself can read; give a PGN file")

// Rewrite prints each game again in export format. It reports faults as Check does.
func Rewrite(text io.Reader, stdout, stderr io.Writer) error {
	in := newInput(text)
	if in.format == gamefile.LeagueRecord {
		return errLeague
	}
	return run(in, stdout, stderr, func(out *bytes.Buffer, e entry) ([]string, error) {
		g, err := e.game()
		if err != nil {
			return g.Notes, err
		}
		return g.Notes, pgn.Write(out, g)
	})
}

// printer replays one game and prints it. Several run at once.
type printer func(out *bytes.Buffer, e entry) (notes []string, err error)

func run(in input, stdout, stderr io.Writer, printGame printer) error {
	out := bufio.NewWriter(stdout)
	faults := report{stderr: stderr}
	err := printAll(in, printGame, func(j *job) error {
		if len(j.notes) > 0 || j.err != nil {
			// On a terminal, a report then stands among the games where it belongs.
			if err := out.Flush(); err != nil {
				return err
			}
		}
		faults.add(j.notes, j.err)
		_, err := j.text.WriteTo(out)
		return err
	})
	if flushErr := out.Flush(); flushErr != nil {
		return fmt.Errorf("cannot write the output: %w", flushErr)
	}
	return faults.summary(err)
}

// report prints each game's notes and fault, and counts them.
type report struct {
	stderr        io.Writer
	games, failed int
}

func (r *report) add(notes []string, fault error) {
	r.games++
	for _, note := range notes {
		fmt.Fprintln(r.stderr, note)
	}
	if fault != nil {
		r.failed++
		fmt.Fprintln(r.stderr, fault)
	}
}

// summary is a command's error, given the one that ended the input.
func (r *report) summary(err error) error {
	switch {
	case errors.Is(err, pgn.ErrNotPGN):
		return err
	case err != nil:
		return fmt.Errorf("cannot read the file to its end: %w", err)
	case r.failed > 0:
		return fmt.Errorf("%d of %d games could not be read; correct the lines named above", r.failed, r.games)
	}
	return nil
}
