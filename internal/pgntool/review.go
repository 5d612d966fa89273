package pgntool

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

// Review prints each game as soon as it is reviewed. It reports faults as Check does.
func (r Reviewer) Review(in io.Reader, stdout, stderr io.Writer) error {
	in, isLeague := sniffLeague(in)
	if isLeague {
		return errLeague
	}
	reader, failed := pgn.NewReader(in), 0
	for games := 0; ; games++ {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return summary(nil, failed, games)
		} else if err != nil {
			return summary(err, failed, games)
		}
		game, fault := record.Game()
		for _, note := range game.Notes {
			fmt.Fprintln(stderr, note)
		}
		if fault != nil {
			failed++
			fmt.Fprintln(stderr, fault)
		} else if err := r.reviewGame(record.Number, game, stdout, stderr); err != nil {
			return err
		}
	}
}

func (r Reviewer) reviewGame(number int, game *pgn.Game, stdout, stderr io.Writer) error {
	var shown string
	show := func(text string) {
		if r.Progress {
			fmt.Fprintf(stderr, "\r%s\r%s", strings.Repeat(" ", len(shown)), text)
			shown = text
		}
	}
	done := 0
	review, err := r.Coach.Review(context.Background(), game, func(coach.Verdict) {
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
