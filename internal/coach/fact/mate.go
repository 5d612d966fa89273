package fact

import "grandmastergrid/internal/engine/board"

// proofPositions bounds the work on one mate to some hundredths of a second.
const proofPositions = 20000

// provenMate returns a number of moves, the one just made included, in which the side on move is
// mated against every defence. It is the fewest, unless that takes too long to find out and a
// series of checks does it in most. It is 0 if there is no such proof.
func provenMate(p *board.Position, most int) int {
	proof := prover{left: proofPositions}
	for moves := 1; moves <= most && proof.left > 0; moves++ {
		if proof.lost(p, moves-1) {
			return moves
		}
	}
	byChecks := prover{left: proofPositions, checksOnly: true}
	if proof.left <= 0 && byChecks.lost(p, most-1) {
		return most
	}
	return 0
}

// matesIn reports whether the side on move mates within one or two moves, by checks alone.
func matesIn(p *board.Position, moves int) bool {
	proof := prover{left: proofPositions, checksOnly: true}
	return proof.wins(p, moves)
}

func (s *moveContext) mateStopped() (Fact, bool) {
	// A check only puts the mate off.
	if s.before.Checkers != 0 || s.after.Checkers != 0 || s.expectsMate {
		return Fact{}, false
	}
	passed := s.before.After(0)
	return about(StopsMate), matesIn(passed, 1) && !matesIn(&s.after, 1)
}

func (s *moveContext) mateThreat() (Fact, bool) {
	if s.after.Checkers != 0 || s.after.Halfmoves >= 99 || s.expectsMate || matesIn(&s.before, 2) {
		return Fact{}, false
	}
	passed := s.after.After(0)
	if matesIn(passed, 1) {
		return Fact{Kind: ThreatensMate, Count: 1}, true
	}
	return Fact{Kind: ThreatensMate, Count: 2}, matesIn(passed, 2)
}

type prover struct {
	left       int
	checksOnly bool
}

// lost reports whether the side on move is mated now, or within so many moves.
func (v *prover) lost(p *board.Position, moves int) bool {
	v.left--
	if moves == 0 && p.Checkers == 0 {
		return false
	}
	var defences board.List
	p.Legal(&defences)
	if defences.Len == 0 {
		return p.Checkers != 0
	}
	if moves == 0 || v.left <= 0 || p.Halfmoves >= 99 {
		return false
	}
	for _, m := range defences.Moves[:defences.Len] {
		next := *p
		next.Play(m)
		if !v.wins(&next, moves) {
			return false
		}
	}
	return true
}

// wins reports whether the side on move mates within so many moves.
func (v *prover) wins(p *board.Position, moves int) bool {
	var attacks board.List
	p.Legal(&attacks)
	for _, checks := range [...]bool{true, false} { // checks first, as they leave few defences
		if !checks && (v.checksOnly || moves == 1) {
			break
		}
		for _, m := range attacks.Moves[:attacks.Len] {
			next := *p
			next.Play(m)
			if (next.Checkers != 0) == checks && v.lost(&next, moves-1) {
				return true
			}
		}
	}
	return false
}
