package league

import "grandmastergrid/rules"

// directVictim returns the piece that a move lands on or takes en passant, if any (L21).
func (n *Node) directVictim(from, to rules.Square) set {
	piece := n.Board[from]
	if piece.Kind == rules.Pawn && (n.advance.passed &^ n.occupied() &^ fileOf(from)).has(to) {
		return n.passingPawn(piece.Color)
	}
	return only(to) & n.capturable(piece.Color)
}

// sideVictims returns the pieces of which a move without a direct victim must take one (L22, L23).
func (n *Node) sideVictims(from, to rules.Square) set {
	victims := adjacent[to] & n.kinds[rules.Bishop]
	if n.Status[from].Energy == fullEnergy {
		victims |= corners(to)
	}
	return victims & n.capturable(n.Board[from].Color)
}

// elderCandidates returns those of which the opponent must give up one, for a move that captures in
// no other way (L49).
func (n *Node) elderCandidates(from, to rules.Square) set {
	piece := n.Board[from]
	if n.Phase != MainPhase || n.Sides[piece.Color].ElderUntil == 0 {
		return 0
	}
	candidates := adjacent[to] & n.capturable(piece.Color)
	if piece.Kind == rules.Pawn {
		return n.withoutImmune(piece.Color, candidates)
	}
	return candidates
}

// captureSquares includes every square on which a piece would capture directly or from the side. It may
// include others, since it only narrows a search.
func (n *Node) captureSquares(from rules.Square) set {
	victims := n.capturable(n.Board[from].Color)
	if n.Status[from].Energy == fullEnergy {
		return victims.spread()
	}
	return victims | (victims & n.kinds[rules.Bishop]).spread() | n.advance.passed
}

// threats returns the pieces that the one on a square threatens (L24).
func (n *Node) threats(from rules.Square) (victims set) {
	for to := range n.landings(from, n.captureSquares(from)).all {
		if victim := n.directVictim(from, to); victim != 0 {
			victims |= victim
		} else {
			victims |= n.sideVictims(from, to)
		}
	}
	return victims
}

// victim returns the piece that a move captures directly or from the side, or NoSquare (L21).
func (n *Node) victim(a Action) (rules.Square, Capture) {
	switch direct := n.directVictim(a.From, a.To); {
	case direct.has(a.To):
		return a.To, Direct
	case direct != 0:
		return direct.first(), EnPassant
	case a.Victim != rules.NoSquare && n.Board[a.Victim].Kind != rules.Bishop:
		return a.Victim, Energy
	}
	return a.Victim, Adjacent
}
