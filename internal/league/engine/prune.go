package engine

import (
	"math/bits"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// prunesBeforeMoving reports whether the actor is above beta by a wide margin, or still after a null move.
func (s *search) prunesBeforeMoving(ply, depth, beta, staticScore int) bool {
	f := &s.frames[ply]
	switch {
	case staticScore < beta || !hasPiece(&f.node, f.node.Actor()):
		return false
	case depth <= 5 && staticScore-90*depth >= beta:
		return true
	case depth < 2 || f.nullMoved || !hasPiece(&f.node, f.node.Actor().Other()):
		return false
	}
	s.play(ply, league.Action{Kind: league.Pass})
	s.frames[ply+1].nullMoved = true
	return s.child(ply, max(1, depth-3-depth/4), beta-1, beta) >= beta
}

// isFutile reports whether the quiet actions from the i-th on can be left out, with the actor so far below alpha.
func isFutile(n *league.Node, depth, i, shortfall int) bool {
	if n.Sides[n.Actor()].ElderUntil != 0 { // Any move may capture.
		return false
	}
	return depth <= 5 && (i > 3+2*depth*depth || shortfall > 40+90*depth)
}

// reduction returns by how many turns to shorten the first search of the i-th action, which has been played.
func (s *search) reduction(ply, depth, i int, unpromising bool) int {
	next := &s.frames[ply+1].node
	if !s.selective || i < 2 || depth < 3 || next.Phase != league.MainPhase || next.InCheck() {
		return 0
	}
	turns := bits.Len(uint(i)) * bits.Len(uint(depth)) / 6
	if unpromising {
		turns++
	}
	return min(turns, depth-2)
}

// hasPiece reports whether a side has more than pawns, and so is unlikely to wish it could pass.
func hasPiece(n *league.Node, c rules.Color) bool {
	for _, piece := range &n.Board {
		if piece.Color == c && piece.Kind > rules.Pawn && piece.Kind < rules.King {
			return true
		}
	}
	return false
}
