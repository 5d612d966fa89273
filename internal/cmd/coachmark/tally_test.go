package main

import (
	"testing"

	"grandmastergrid/internal/coach"
)

func TestBlundersAreComparedBothWays(t *testing.T) {
	var review coach.Review
	for _, label := range []coach.Label{coach.Mistake, coach.Inaccuracy, coach.Blunder, coach.Blunder} {
		review = append(review, coach.Verdict{Label: label, Played: coach.Line{SAN: []string{"e4"}}})
	}
	// The moves lose 200, 200, 0 and 120 centipawns, each from an even position or back to one.
	var got tally
	remarks := got.add(review, []int{0, 200, 0, 0, 120})
	if got.theirs != (share{2, 1}) || got.ours != (share{2, 1}) || len(remarks) != 2 {
		t.Errorf("got %+v, %q", got, remarks)
	}
}
