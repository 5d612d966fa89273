package engine

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
)

// toFinish returns the level as it plays a game that it has won, so that a lost player is mated
// rather than chased around the board. First it takes more care. If it still gets nowhere, it is
// urgent: the level then plays the best move that it finds.
func (l level) toFinish(g *board.Game) (_ level, urgent bool) {
	const (
		wonPatience    = 6  // plies with no capture or pawn move
		aheadPatience  = 20 // the same, when only a piece ahead
		decisiveLead   = 750
		leastToConvert = 1100 // the levels below leave a beginner a way back
	)
	p := &g.Position
	us, them := human.Material(p, p.Turn), human.Material(p, p.Turn.Other())
	officers := p.Officers(p.Turn.Other())
	atMostAMinor := !officers.Several() && officers&(p.Kinds(board.Rook)|p.Kinds(board.Queen)) == 0
	won := them == 0 || atMostAMinor && us-them >= board.Rook.Worth()
	ahead := us-them >= board.Knight.Worth()-board.Pawn.Worth()

	switch {
	case them == 0, won && p.Halfmoves >= wonPatience, ahead && p.Halfmoves >= aheadPatience:
		l.depth = MaxDepth
		l.nodes = max(l.nodes, 6000)
		return l, true
	case won, us-them >= decisiveLead && l.estimate >= leastToConvert:
		l.depth = max(l.depth, 4)
		l.nodes = max(l.nodes, 2000)
		l.care = max(l.care, 400)
		l.lure = 0
		l.temperature = min(l.temperature, 30)
	}
	return l, false
}
