// Package pgntool holds the commands that read a PGN file from end to end.
package pgntool

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"grandmastergrid/rules/pgn"
)

// Check prints a tab-separated line for each game: its number, its plies, the
// result that the file states, what the rules say of the last position, and
// that position's FEN.
//
// A game that cannot be read, and any text that is skipped, is reported on
// stderr, and the other games are still printed. The error is one sentence for
// the caller to print before it exits with status 1.
func Check(in io.Reader, stdout, stderr io.Writer) error {
	return run(in, stdout, stderr, func(out *bytes.Buffer, number int, g *pgn.Game) error {
		last := g.Last()
		fmt.Fprintf(out, "%d\t%d\t%v\t%v\t%s\n", number, len(g.Moves), g.Result, last.Outcome().Reason, last.FEN())
		return nil
	})
}

// Rewrite prints each game again in export format. It reports faults as Check does.
func Rewrite(in io.Reader, stdout, stderr io.Writer) error {
	return run(in, stdout, stderr, func(out *bytes.Buffer, _ int, g *pgn.Game) error {
		return pgn.Write(out, g)
	})
}

// format prints one game. Several run at once.
type format func(out *bytes.Buffer, number int, g *pgn.Game) error

func run(in io.Reader, stdout, stderr io.Writer, f format) error {
	out := bufio.NewWriter(stdout)
	var games, failed int
	err := replayAll(pgn.NewReader(in), f, func(j *job) error {
		games++
		if len(j.notes) > 0 || j.err != nil {
			// On a terminal, a report then stands among the games where it belongs.
			if err := out.Flush(); err != nil {
				return err
			}
		}
		for _, note := range j.notes {
			fmt.Fprintln(stderr, note)
		}
		if j.err != nil {
			failed++
			fmt.Fprintln(stderr, j.err)
		}
		_, err := j.text.WriteTo(out)
		return err
	})
	if flushErr := out.Flush(); flushErr != nil {
		return fmt.Errorf("cannot write the output: %w", flushErr)
	}
	switch {
	case errors.Is(err, pgn.ErrNotPGN):
		return err
	case err != nil:
		return fmt.Errorf("cannot read the file to its end: %w", err)
	case failed > 0:
		return fmt.Errorf("%d of %d games could not be read; correct the lines named above", failed, games)
	}
	return nil
}
