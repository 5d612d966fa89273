// Package eval judges a League position without looking ahead. The score is a sum of weights, each times a
// count, so that the weights can be fitted.
package eval

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Ceiling is the highest score.
const Ceiling = 14_000

// fullPhase is the phase of the pieces that a game starts with.
const fullPhase = 24

// Evaluator scores one position after another, and allocates nothing. Set Weights before its first use.
type Evaluator struct {
	Weights *Weights

	beganBare bool // see Begin

	node         *league.Node
	sides        [2]side
	attacks      [64]board.Bitboard // of the piece on each square, pawns apart
	occupied     board.Bitboard
	sword        board.Bitboard
	lairs, zones board.Bitboard // of the living monsters

	sum     [2]int32 // for the actor, as in a Pair
	tracing bool
	terms   []Term
}

// Term says how often a weight counts for the actor.
type Term struct {
	Weight *Pair
	Count  int
}

// Score returns how the actor stands, in centipawns.
func (e *Evaluator) Score(n *league.Node) int {
	us, them := e.survey(n)
	switch {
	case e.mates(us, them):
		return e.mating(us, them)
	case e.mates(them, us):
		return -e.mating(them, us)
	}
	e.addTerms(us, them)
	phase := e.phase()
	score := (int(e.sum[0])*phase + int(e.sum[1])*(fullPhase-phase)) / fullPhase
	if score > 0 && e.cannotMate(us) || score < 0 && e.cannotMate(them) {
		score /= 8
	}
	return max(-Ceiling, min(score*(200-n.Quiet)/200, Ceiling))
}

// Trace returns the terms of a position's score, and the share that each half of a Pair has in it. It returns
// no terms for a position whose score is not their plain sum.
func (e *Evaluator) Trace(n *league.Node) (terms []Term, shares [2]float64) {
	us, them := e.survey(n)
	if e.mates(us, them) || e.mates(them, us) || e.cannotMate(us) || e.cannotMate(them) {
		return nil, shares
	}
	e.terms = nil
	e.tracing = true
	e.addTerms(us, them)
	e.tracing = false
	opening := float64(e.phase()) / fullPhase
	fading := float64(200-n.Quiet) / 200
	return e.terms, [2]float64{opening * fading, (1 - opening) * fading}
}

func (e *Evaluator) addTerms(us, them *side) {
	e.sum = [2]int32{}
	e.add(us, &e.Weights.Tempo, 1)
	for _, pair := range [2][2]*side{{us, them}, {them, us}} {
		s, enemy := pair[0], pair[1]
		e.addPawns(s, enemy)
		e.addPieces(s, enemy)
		e.addThreats(s, enemy)
		e.addKing(s, enemy)
		e.addStatuses(s, enemy)
		e.addHoldings(s, enemy)
		e.addHunts(s, enemy)
	}
}

// add counts a weight so many times for a side.
func (e *Evaluator) add(s *side, w *Pair, count int) {
	count *= s.sign
	e.sum[0] += w[0] * int32(count)
	e.sum[1] += w[1] * int32(count)
	if e.tracing {
		e.terms = append(e.terms, Term{w, count})
	}
}

func (e *Evaluator) phase() int { return min(e.sides[0].phase+e.sides[1].phase, fullPhase) }

// cannotMate reports whether a side can never have more than a minor piece.
func (e *Evaluator) cannotMate(s *side) bool {
	return s.kinds[rules.Pawn] == 0 && s.phase < 2 && e.node.Sides[s.color].Gold < league.Price(rules.Pawn)
}

// one returns 1 for true and 0 for false.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
