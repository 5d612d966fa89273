package fact

import "grandmastergrid/internal/engine/board"

// proofPositions bounds the work on one mate to some hundredths of a second.
const proofPositions = 150000

// provenMate returns the fewest moves, the one just made included, in which the
// side on move is mated against every defence. It is 0 if that takes more than
// most moves, or too long to prove.
func provenMate(p *board.Position, most int) int {
	proof := prover{left: proofPositions}
	for moves := 1; moves <= most && proof.left > 0; moves++ {
		if proof.lost(p, moves-1) {
			return moves
		}
	}
	return 0
}

type prover struct{ left int }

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
		next := after(p, m)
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
		for _, m := range attacks.Moves[:attacks.Len] {
			if p.Checks(m) != checks {
				continue
			}
			next := after(p, m)
			if v.lost(&next, moves-1) {
				return true
			}
		}
	}
	return false
}
