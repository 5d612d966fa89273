package practice

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/rules"
)

// easing is how far below the player's rating puzzles are sought, so that more are solved than missed.
const easing = 60

// varied is near, but tries a few times for a puzzle whose idea is not that of the last.
func varied(collection puzzle.Collection, query puzzle.Query, seen []string, last progress.KeptPuzzle) (p puzzle.Puzzle, err error) {
	const tries = 4
	for range tries {
		p, err = near(collection, query, seen)
		if err != nil || query.Theme != "" || mainTheme(keep(p)) != mainTheme(last) {
			break
		}
		query.Seed++
	}
	return p, err
}

// mainTheme relies on Themes listing the most telling first.
func mainTheme(kept progress.KeptPuzzle) string {
	first, _, _ := strings.Cut(kept.Themes, " ")
	return first
}

// near returns the puzzle that a query asks for, leaving out those that have been seen, oldest first.
// Once all have been, it leaves out only the more recent half, and so on.
func near(collection puzzle.Collection, query puzzle.Query, seen []string) (puzzle.Puzzle, error) {
	for {
		excluded := make(map[string]bool, len(seen))
		for _, id := range seen {
			excluded[id] = true
		}
		query.Seen = func(id string) bool { return excluded[id] }
		p, err := collection.Pick(query)
		if !errors.Is(err, puzzle.ErrNone) || len(seen) == 0 {
			return p, err
		}
		seen = seen[(len(seen)+1)/2:]
	}
}

// daily returns the puzzle of a date. It goes through all that are of middling difficulty and longer
// than one move before it repeats any.
func daily(set puzzle.Set, day time.Time) (puzzle.Puzzle, error) {
	const easiest, hardest = 900, 1600
	fitting := slices.DeleteFunc(slices.Clone(set), func(p puzzle.Puzzle) bool {
		return p.Rating < easiest || p.Rating > hardest || len(p.Moves) < 4
	})
	if len(fitting) == 0 {
		fitting = set
	}
	if len(fitting) == 0 {
		return puzzle.Puzzle{}, puzzle.ErrNone
	}
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(fitting))
	date := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	days := uint64(date.Unix() / (24 * 60 * 60))
	return fitting[order[days%uint64(len(order))]], nil
}

// solvedBy returns the puzzles in which a side is to find the moves, or all of them if there are none.
func solvedBy(set puzzle.Set, side rules.Color) puzzle.Set {
	opponentToMove := [...]string{rules.White: " b ", rules.Black: " w "}[side]
	own := slices.DeleteFunc(slices.Clone(set), func(p puzzle.Puzzle) bool { return !strings.Contains(p.FEN, opponentToMove) })
	if len(own) == 0 {
		return set
	}
	return own
}

func keep(p puzzle.Puzzle) progress.KeptPuzzle {
	return progress.KeptPuzzle{ID: p.ID, FEN: p.FEN, Moves: p.MovesText(), Rating: p.Rating, Themes: strings.Join(ThemesOf(p), " ")}
}

// attemptAt fails for a puzzle that was damaged in the progress file.
func attemptAt(kept progress.KeptPuzzle) (*Attempt, error) {
	moves, err := puzzle.ParseMoves(kept.Moves)
	if err != nil {
		return nil, err
	}
	rating := min(max(kept.Rating, 0), puzzle.MaxRating)
	return NewAttempt(puzzle.Puzzle{ID: kept.ID, FEN: kept.FEN, Moves: moves, Rating: rating, Themes: strings.Fields(kept.Themes)})
}
