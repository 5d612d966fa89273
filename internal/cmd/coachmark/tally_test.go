package main

import (
	"testing"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

var anyLine = coach.Line{Moves: []rules.Move{{From: 12, To: 28}}, SAN: []string{"e4"}}

// tallied compares labels with the reference's scores for the side to move.
func tallied(labels []coach.Label, scores ...int) (t tally, remarks []string) {
	var review coach.Review
	for _, label := range labels {
		review = append(review, coach.Verdict{Label: label, Played: anyLine})
	}
	var opinions []opinion
	for _, score := range scores {
		opinions = append(opinions, opinion{Score: score})
	}
	remarks = t.add(review, opinions)
	return t, remarks
}

func TestBlundersAreComparedBothWays(t *testing.T) {
	// The moves lose 200, 200, 0 and 120 centipawns, each from an even position or back to one.
	got, remarks := tallied([]coach.Label{coach.Mistake, coach.Inaccuracy, coach.Blunder, coach.Blunder}, 0, 200, 0, 0, 120)
	if got.theirs != (share{2, 1}) || got.ours != (share{2, 1}) || len(remarks) != 2 {
		t.Errorf("got %+v, %q", got, remarks)
	}
}

func TestShortMatesAreCountedWhenMissedOrAllowed(t *testing.T) {
	// A mate is missed, allowed again, put off, and then comes no sooner than it must.
	labels := []coach.Label{coach.Mistake, coach.Good, coach.Inaccuracy, coach.Best}
	got, _ := tallied(labels, engine.MateScore(2), -1500, engine.MateScore(5), engine.MateScore(-6), engine.MateScore(6))
	if got.mates != (share{2, 1}) || got.delays != (share{1, 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestMotifsAreComparedWithThemesBothWays(t *testing.T) {
	var got hintTally
	hint := coach.Hint{Line: anyLine, Tactic: motif.Tactic{Motifs: []motif.Motif{{Kind: motif.Fork}, {Kind: motif.Pin}}}}
	got.add(puzzle{solution: "e2e4", themes: []string{"fork", "skewer", "mate", "short"}}, hint, 0)
	if got.moves != (share{1, 1}) || sum(got.precision[:]) != (share{2, 1}) || sum(got.recall[:]) != (share{3, 1}) {
		t.Errorf("got %+v", got)
	}
}
