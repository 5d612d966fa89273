package pgntool

import (
	"context"
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules/pgn"
)

// Reviewer writes games as annotated PGN.
type Reviewer struct {
	Coach    *coach.Coach
	Progress bool // keep a line on stderr up to date, as suits a terminal
	Plain    bool // leave out the records from which the game reopens a review
}

// Review prints each game as soon as it is reviewed. It reports faults as Check does.
func (r Reviewer) Review(text io.Reader, stdout, stderr io.Writer) error {
	in := newInput(text)
	if in.format == gamefile.LeagueRecord {
		return errLeague
	}
	faults := report{stderr: stderr}
	for e, err := range in.entries() {
		if err != nil {
			return faults.summary(err)
		}
		game, fault := e.game()
		faults.add(game.Notes, fault)
		if fault != nil {
			continue
		}
		if err := r.reviewGame(e.number, game, stdout, stderr); err != nil {
			return err
		}
	}
	return faults.summary(nil)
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
	review, err := r.Coach.Review(context.Background(), game, func(v coach.Verdict) {
		done = max(done, v.Ply+1)
		show(fmt.Sprintf("Reviewing game %d: %d of %d plies", number, done, len(game.Moves)))
	})
	show("")
	if notice := r.Coach.Notice(); notice != "" {
		fmt.Fprintln(stderr, notice)
	}
	if err != nil {
		return fmt.Errorf("cannot review game %d: %w", number, err)
	}
	annotated := coach.Annotate(game, review)
	if r.Plain {
		annotated.Moves = coach.WithoutRecords(annotated.Moves)
	}
	if err := pgn.Write(stdout, annotated); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}
