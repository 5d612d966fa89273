package main

import (
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/rules"
)

// tally counts labels, and how the coach and the reference see each other's blunders.
type tally struct {
	plies        int
	labels       [coach.Blunder + 1]int
	theirs, ours share // blunders, and those that the other calls a mistake or worse
	brilliant    share // and those that lose under 5 points for the reference
}

type share struct{ all, agreed int }

func (s *share) count(agreed bool) {
	s.all++
	if agreed {
		s.agreed++
	}
}

// add takes a review and the reference's scores for the side to move in each
// position. It returns a remark on each disagreement and each brilliant move.
func (t *tally) add(review coach.Review, scores []int) (remarks []string) {
	win := func(score int) float64 { return coach.Score(score).Win(rules.White) }
	for ply, v := range review {
		t.plies++
		t.labels[v.Label]++
		loss := win(scores[ply]) - win(-scores[ply+1])
		if loss >= 15 {
			t.theirs.count(v.Label >= coach.Mistake)
		}
		if v.Label == coach.Blunder {
			t.ours.count(loss >= 10)
		}
		if v.Label == coach.Brilliant {
			t.brilliant.count(loss < 5)
		}
		if v.Label == coach.Brilliant || loss >= 15 && v.Label < coach.Mistake || v.Label == coach.Blunder && loss < 10 {
			remarks = append(remarks, fmt.Sprintf("ply %d %s: %v, loses %.1f, and %.1f for the reference", ply+1, v.Played.SAN[0], v.Label, v.Loss(), loss))
		}
	}
	return remarks
}

func (t *tally) print(out io.Writer) {
	fmt.Fprintln(out, "plies", t.plies)
	for label := coach.Book; label <= coach.Blunder; label++ {
		fmt.Fprintln(out, strings.ToLower(label.String()), t.labels[label])
	}
	fmt.Fprintf(out, "reference_blunders_found %d/%d\n", t.theirs.agreed, t.theirs.all)
	fmt.Fprintf(out, "own_blunders_confirmed %d/%d\n", t.ours.agreed, t.ours.all)
	fmt.Fprintf(out, "brilliant_confirmed %d/%d\n", t.brilliant.agreed, t.brilliant.all)
}
