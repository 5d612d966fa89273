package rules

// Flag returns the outcome when a side runs out of time: it loses, unless the
// other side cannot mate by any series of legal moves. A game that the rules
// have already ended keeps its outcome.
//
// Lack of material is always recognised. Forced lines and locked pawn walls
// are recognised by a search of at most a few thousand positions.
func (p *Position) Flag(fallen Color) Outcome {
	if outcome := p.Outcome(); outcome.Over() {
		return outcome
	}
	if p.mayBeWonBy(fallen.Other(), map[Setup]bool{}) {
		return Outcome{Win(fallen.Other()), Timeout}
	}
	return Outcome{Draw, Timeout}
}

// The search for a mate assumes there is one once it has seen this many
// positions, or one in which the side to move has this many moves and the
// game is thus wide open.
const (
	flagPositions = 4000
	flagMobility  = 20
)

// mayBeWonBy is false only if no position that can follow has the winner mating.
func (p *Position) mayBeWonBy(winner Color, seen map[Setup]bool) bool {
	arrangement := p.setup.arrangement()
	moves := len(p.judge.moves)
	switch {
	case seen[arrangement] || !p.setup.Board.hasMatingMaterial(winner):
		return false
	case moves == 0:
		return p.inCheck && p.Turn() != winner
	case moves >= flagMobility || len(seen) >= flagPositions:
		return true
	}
	seen[arrangement] = true
	for i := range p.judge.moves {
		if p.after(i).mayBeWonBy(winner, seen) {
			return true
		}
	}
	return false
}

// hasMatingMaterial reports whether a side could mate with the best help from
// the other, whose own pieces may hem its king in.
func (b *Board) hasMatingMaterial(c Color) bool {
	own, other := b.count(c), b.count(c.Other())
	switch {
	case own[Pawn]+own[Rook]+own[Queen] > 0:
		return true
	case own[Knight] > 0:
		// A queen is no help: standing next to its king, it takes the knight.
		return own[Knight]+own[Bishop] > 1 || other[Pawn]+other[Knight]+other[Bishop]+other[Rook] > 0
	case own[Bishop] > 0:
		return other[Pawn]+other[Knight] > 0 || b.hasBishopsOnBothShades()
	}
	return false
}

func (b *Board) hasBishopsOnBothShades() bool {
	var on [2]bool
	for s, piece := range b {
		if piece.Kind == Bishop {
			on[(s+s/8)%2] = true
		}
	}
	return on[0] && on[1]
}
