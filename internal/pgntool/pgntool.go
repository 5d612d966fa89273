// Package pgntool holds the commands that read a PGN file from end to end.
package pgntool

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/league"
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
	in, isLeague := sniffLeague(in)
	if isLeague {
		g, err := variant.ReadLeague(in)
		if err != nil {
			return fmt.Errorf("game 1 cannot be read: %w", err)
		}
		return checkLeague(stdout, 1, g)
	}
	return run(in, stdout, stderr, func(out *bytes.Buffer, number int, g *pgn.Game) error {
		if variant.Of(g) == variant.League { // one from the library
			stored, err := variant.FromPGN(g)
			if err != nil {
				return fmt.Errorf("game %d: %w", number, err)
			}
			return checkLeague(out, number, stored)
		}
		last := g.Last()
		fmt.Fprintf(out, "%d\t%d\t%v\t%v\t%s\n", number, len(g.Moves), g.Result, last.Outcome().Reason, last.FEN())
		return nil
	})
}

// checkLeague counts turns, an unfinished one too, and gives the result by rule.
func checkLeague(out io.Writer, number int, g *variant.Game) error {
	state, outcome := variant.LeagueOf(g.Last()).State(), g.Last().Outcome()
	if state.Phase == league.MainPhase {
		state.Turn--
	}
	_, err := fmt.Fprintf(out, "%d\t%d\t%v\t%v\t%s\n", number, state.Turn, g.Result, outcome.Reason, state.Board.Placement())
	return err
}

// sniffLeague reports whether the input is a League record, and returns it unread.
func sniffLeague(in io.Reader) (io.Reader, bool) {
	buffered := bufio.NewReader(in)
	head, _ := buffered.Peek(512) // whatever reads it next meets any error again
	return buffered, league.IsRecord(head)
}

// errLeague refuses a League record where only standard chess will do.
var errLeague = errors.New("that is a League record, which only game check and the game itself can read; give a PGN file")

// Rewrite prints each game again in export format. It reports faults as Check does.
func Rewrite(in io.Reader, stdout, stderr io.Writer) error {
	in, isLeague := sniffLeague(in)
	if isLeague {
		return errLeague
	}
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
	return summary(err, failed, games)
}

// summary is a command's error, given the reader's and how many games were at fault.
func summary(err error, failed, games int) error {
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
