package coach

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/rules"
)

// pawn is in centipawns.
const pawn = 100

var errorNames = map[Label]string{Inaccuracy: "an inaccuracy", Mistake: "a mistake", Blunder: "a blunder"}

// punishment is what is wrong with a move.
type punishment struct {
	words string // end the sentence that names the move
	steps []Step
	fault Fault
}

// concrete reports whether it is a mate, a draw or lost material, and no mere evaluation.
func (p punishment) concrete() bool { return p.fault != Positional }

// blame words a verdict on an error: what punishes it, or else what it missed.
func (s spot) blame(v Verdict) (sentence string, why []Step, fault Fault) {
	opening := v.Played.SAN[0] + " is " + errorNames[v.Label]
	punished := s.punishment(v)
	better := s.merits(v)
	if !punished.concrete() && better.wins() && accountsFor(better, v) {
		return opening + ": it misses " + better.threat() + ".", better.steps(), missedFault(better)
	}
	if punished.concrete() { // then nobody wants to hear of development
		better.facts = slices.DeleteFunc(better.facts, func(f fact.Fact) bool { return f.Kind > fact.Threatens })
	}
	return opening + punished.words + " " + better.san() + " was better" + because(better), punished.steps, punished.fault
}

// punishment never names the better move, so it serves a retry too.
func (s spot) punishment(v Verdict) punishment {
	if len(v.Played.Moves) == 1 {
		return s.ending(v.Played.Move())
	}
	reply := s.point(v.Played, 1)
	if reply.mates || reply.wins() && accountsFor(reply, v) && reply.tactic.Gain > s.lostAnyway(v) {
		return punishment{words: ": it " + reply.allowed() + ".", steps: reply.steps(), fault: allowedFault(reply)}
	}
	reply.tactic = motif.Tactic{}
	return punishment{words: ": " + consequence(reply, v) + ".", steps: reply.steps(), fault: Positional}
}

// ending is the punishment of a move that has no reply.
func (s spot) ending(m rules.Move) punishment {
	next, err := s.position.Play(m)
	switch {
	case err != nil || !next.Outcome().Over():
		return punishment{words: ".", fault: Positional}
	case next.Outcome().Reason == rules.Stalemate:
		return punishment{words: ": it is stalemate.", fault: AllowedDraw}
	}
	return punishment{words: ": it ends the game in a draw.", fault: AllowedDraw}
}

// accountsFor reports whether what a move wins is enough to be the reason for a verdict. A pawn is
// not why a score fell by five.
func accountsFor(p point, v Verdict) bool {
	drop := int(v.Best.Score.For(v.Side) - v.Played.Score.For(v.Side))
	return p.mates || p.tactic.Gain >= 2 || drop <= 3*pawn
}

// lostAnyway returns the material that the better move would have lost as well.
func (s spot) lostAnyway(v Verdict) int {
	if len(v.Best.Moves) == 1 {
		return 0
	}
	g, moves, _ := s.within(v.Best, 1)
	return motif.Explain(g, moves).Gain
}

// consequence names a reply that wins nothing at once, and how the game then stands.
func consequence(reply point, v Verdict) string {
	forcing := func(f fact.Fact) bool {
		return !isIdle(f) && slices.Contains([]fact.Kind{fact.Promotes, fact.ThreatensMate, fact.Forks, fact.Pins, fact.Threatens}, f.Kind)
	}
	if i := slices.IndexFunc(reply.facts, forcing); i >= 0 {
		return fmt.Sprintf("%s %v, and %s", reply.san(), reply.facts[i], standing(v))
	}
	return fmt.Sprintf("after %s, %s", reply.san(), standing(v))
}

// standing words the evaluation after a move, beside that after the better one.
func standing(v Verdict) string {
	before := grade(v.Best.Score.For(v.Side))
	after := grade(v.Played.Score.For(v.Side))
	other := v.Side.Other()
	switch {
	case after > 0:
		return fmt.Sprintf("%v has less of an advantage", v.Side)
	case after == 0 && before > 0:
		return fmt.Sprintf("%v's advantage is gone", v.Side)
	case after == 0:
		return fmt.Sprintf("%v has lost some ground", v.Side)
	case after == before:
		return fmt.Sprintf("%v's advantage grows", other)
	}
	return fmt.Sprintf("%v is %s", other, advantages[-after])
}

// advantages word each grade above zero.
var advantages = [...]string{1: "slightly better", 2: "clearly better", 3: "winning"}

// grade returns 0 for a level score, 1 to 3 for a slight, a clear and a winning advantage, and the
// same below zero for the opponent's.
func grade(s Score) int {
	grade := 0
	for _, least := range []Score{50, 130, 350} {
		if s >= least {
			grade++
		} else if s <= -least {
			grade--
		}
	}
	return grade
}
