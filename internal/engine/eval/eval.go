// Package eval judges a position without searching it.
//
// The score is a sum of weighted terms, less the square of the danger to each
// king, blended from middlegame to endgame by the material left and scaled by
// how winnable the ending is. The weights in weights.go are written by the tuner.
package eval

import "grandmastergrid/internal/engine/board"

// The constants of the formula, which the tuner shares.
const (
	FullPhase     = 24  // the phase with all pieces on the board
	DangerDivisor = 256 // divides the squared danger
	FullScale     = 128 // keeps the whole lead
)

const white, black = board.White, board.Black

// Classical is the evaluation by chess terms, with fitted weights. The zero value is ready; each
// goroutine needs its own.
type Classical struct {
	p        *board.Position
	score    [2]tally
	danger   [2]tally             // that this side poses to the other's king
	attacks  [2][8]board.Bitboard // by kind
	attacked [2]board.Bitboard
	twice    [2]board.Bitboard // attacked by two pieces or more
	zone     [2]board.Bitboard // around this side's king
	passed   board.Bitboard
	cache    [1 << 13]pawnEntry
}

// Evaluate returns centipawns for the side on move.
func (e *Classical) Evaluate(p *board.Position) int {
	score, known := mopUp(p)
	if !known {
		e.begin(p)
		e.cachedPawns()
		score = e.finish()
	}
	if p.Turn == black {
		return -score
	}
	return score
}

func (e *Classical) begin(p *board.Position) {
	e.p = p
	for c := range board.Color(2) {
		e.score[c].Pair = 0
		e.danger[c].Pair = 0
		king := p.King(c)
		pawns := p.Pieces(c, board.Pawn).PawnAttacks(c)
		near := board.KingAttacks(king)
		e.attacks[c] = [8]board.Bitboard{board.Pawn: pawns, board.King: near}
		e.attacked[c] = pawns | near
		e.twice[c] = pawns&near | doubleAttacks(p.Pieces(c, board.Pawn), c)
		e.zone[c] = kingZones[king&63] &^ doubleAttacks(p.Pieces(c, board.Pawn), c)
	}
}

// finish adds what depends on more than pawns and kings, and returns
// centipawns for White.
func (e *Classical) finish() int {
	e.score[e.p.Turn&1].add(&Fitted.Tempo, 1)
	e.pieces(white)
	e.pieces(black)
	for c := range board.Color(2) {
		e.kingAttack(c)
		e.threats(c)
		e.passers(c)
	}
	var mid, end int
	for c := range board.Color(2) {
		sign := 1 - 2*int(c)
		mid += sign * (e.score[c].Mid() + squared(e.danger[c].Mid()))
		end += sign * (e.score[c].End() + squared(e.danger[c].End()))
	}
	phase := phaseOf(e.p)
	lead := (mid*phase + end*(FullPhase-phase)) / FullPhase
	scale := scaleFor(e.p, board.Color(index(lead < 0)))
	if scale == nil {
		return 0
	}
	return lead * max(FullScale*FullPhase+scale.End()*(FullPhase-phase), 0) / (FullScale * FullPhase)
}

func squared(danger int) int {
	d := max(danger, 0)
	return d * d / DangerDivisor
}

func phaseOf(p *board.Position) int {
	minors := p.Kinds(board.Knight) | p.Kinds(board.Bishop)
	return min(minors.Count()+2*p.Kinds(board.Rook).Count()+4*p.Kinds(board.Queen).Count(), FullPhase)
}

// Trace is an evaluation taken apart for the tuner. Each array is by side.
type Trace struct {
	Score, Danger [2][]Term
	Scale         [2]*Pair // that applies if this side leads; nil if it cannot win
	Phase         int
}

// Trace lists the terms of a position's score; they are good until the next
// call. It reports false where the score does not come from the weights.
func (e *Classical) Trace(p *board.Position) (Trace, bool) {
	if _, known := mopUp(p); known {
		return Trace{}, false
	}
	tallies := [...]*tally{&e.score[white], &e.score[black], &e.danger[white], &e.danger[black]}
	for _, t := range tallies {
		t.listing = true
		t.listed = 0
	}
	e.begin(p)
	e.pawnsAndKings()
	e.finish()
	for _, t := range tallies {
		t.listing = false
	}
	return Trace{
		Score:  [2][]Term{e.score[white].list(), e.score[black].list()},
		Danger: [2][]Term{e.danger[white].list(), e.danger[black].list()},
		Scale:  [2]*Pair{scaleFor(p, white), scaleFor(p, black)},
		Phase:  phaseOf(p),
	}, true
}
