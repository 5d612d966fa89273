// Package batch reviews every game of a PGN file, for the command line.
package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/rules/pgn"
)

// Reviewer writes games as annotated PGN.
type Reviewer struct {
	Coach    *coach.Coach
	Progress bool // keep a line on stderr up to date, as suits a terminal
}

// Review prints each game as soon as it is reviewed. A game that cannot be read,
// and any text that is skipped, is reported on stderr, and the other games are
// still printed. The error is one sentence for the caller to print.
func (r Reviewer) Review(ctx context.Context, in io.Reader, stdout, stderr io.Writer) error {
	reader, failed := pgn.NewReader(in), 0
	for games := 0; ; games++ {
		record, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF) && failed > 0:
			return fmt.Errorf("%d of %d games could not be read; correct the lines named above", failed, games)
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, pgn.ErrNotPGN):
			return err
		case err != nil:
			return fmt.Errorf("cannot read the file to its end: %w", err)
		}
		game, fault := record.Game()
		for _, note := range game.Notes {
			fmt.Fprintln(stderr, note)
		}
		if fault != nil {
			failed++
			fmt.Fprintln(stderr, fault)
		} else if err := r.reviewGame(ctx, record.Number, game, stdout, stderr); err != nil {
			return err
		}
	}
}

func (r Reviewer) reviewGame(ctx context.Context, number int, game *pgn.Game, stdout, stderr io.Writer) error {
	var shown string
	show := func(text string) {
		if r.Progress {
			fmt.Fprintf(stderr, "\r%s\r%s", strings.Repeat(" ", len(shown)), text)
			shown = text
		}
	}
	done := 0
	review, err := r.Coach.Review(ctx, game, func(coach.Verdict) {
		done++
		show(fmt.Sprintf("Reviewing game %d: %d of %d plies", number, done, len(game.Moves)))
	})
	show("")
	if notice := r.Coach.Notice(); notice != "" {
		fmt.Fprintln(stderr, notice)
	}
	if err != nil {
		return fmt.Errorf("cannot review game %d: %w", number, err)
	}
	if err := pgn.Write(stdout, coach.Annotate(game, review)); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}
