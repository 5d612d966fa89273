package main

import (
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// shortMate is the most moves of a mate that a review must flag.
const shortMate = 5

// tally counts labels, and how the coach and the reference see each other's errors.
type tally struct {
	plies        int
	labels       [coach.Blunder + 1]int
	theirs, ours share // blunders, and those that the other calls a mistake or worse
	mates        share // short ones that a move loses or brings about, and those that the coach calls an error
	delays       share // the same, where a long mate takes a short one's place or the reverse
	brilliant    share // and those that lose under 5 points for the reference
}

type share struct{ all, agreed int }

// count returns agreed.
func (s *share) count(agreed bool) bool {
	s.all++
	if agreed {
		s.agreed++
	}
	return agreed
}

func (s share) String() string {
	return fmt.Sprintf("%d/%d %.1f%%", s.agreed, s.all, 100*float64(s.agreed)/float64(max(s.all, 1)))
}

// add takes a review and the reference's opinion of each position. It returns a remark on each disagreement.
func (t *tally) add(review coach.Review, opinions []opinion) (remarks []string) {
	win := func(score int) float64 { return coach.Score(score).Win(rules.White) }
	for ply, v := range review {
		t.plies++
		t.labels[v.Label]++
		before := opinions[ply].Score
		after := -opinions[ply+1].Score
		loss := win(before) - win(after)
		check := func(what string, s *share, agreed bool) {
			if !s.count(agreed) {
				remarks = append(remarks, fmt.Sprintf("%s: ply %d %s is %v, from %v to %v; the reference goes from %d to %d",
					what, ply+1, v.Played.SAN[0], v.Label, v.Best.Score.For(v.Side), v.Played.Score.For(v.Side), before, after))
			}
		}
		if loss >= 15 {
			check("blunder not found", &t.theirs, v.Label >= coach.Mistake)
		}
		if v.Label == coach.Blunder {
			check("blunder not confirmed", &t.ours, loss >= 10)
		}
		if v.Label == coach.Brilliant {
			check("brilliancy not confirmed", &t.brilliant, loss < 5)
		}
		missed := matesWithin(before, shortMate) && !matesWithin(after, shortMate)
		allowed := matesWithin(-after, shortMate) && !matesWithin(-before, shortMate+1)
		switch {
		case opinions[ply].Move == v.Played.Move().String(): // the reference's own choice is no error
		case missed && after < engine.MaxEval, allowed && before > -engine.MaxEval:
			check("mate not flagged", &t.mates, v.Label.IsError())
		case missed || allowed:
			check("delay not flagged", &t.delays, v.Label.IsError())
		}
	}
	return remarks
}

// matesWithin reports whether a score is a mate in at most so many moves, by the side that it is for.
func matesWithin(score, most int) bool {
	moves, mate := engine.MateIn(score)
	return mate && score > 0 && moves <= most
}

func (t *tally) print(out io.Writer) {
	fmt.Fprintln(out, "plies", t.plies)
	for label := coach.Book; label <= coach.Blunder; label++ {
		fmt.Fprintln(out, strings.ToLower(label.String()), t.labels[label])
	}
	fmt.Fprintln(out, "reference_blunders_found", t.theirs)
	fmt.Fprintln(out, "own_blunders_confirmed", t.ours)
	fmt.Fprintln(out, "short_mates_flagged", t.mates)
	fmt.Fprintln(out, "mate_delays_flagged", t.delays)
	fmt.Fprintln(out, "brilliant_confirmed", t.brilliant)
}
