package uci

import (
	"context"

	"grandmastergrid/internal/engine/board"
)

// perft counts the move sequences after each legal move, until it is cancelled.
func (s *server) perft(ctx context.Context, p board.Position, depth int) {
	var total uint64
	for _, m := range p.LegalMoves() {
		next := p
		next.Play(m)
		count := countLeaves(ctx, next, depth-1)
		if ctx.Err() != nil {
			return
		}
		total += count
		s.send("%v: %d", m, count)
	}
	s.send("\nNodes searched: %d", total)
}

func countLeaves(ctx context.Context, p board.Position, depth int) (count uint64) {
	if depth <= 3 {
		return p.Perft(depth)
	}
	for _, m := range p.LegalMoves() {
		if ctx.Err() == nil {
			next := p
			next.Play(m)
			count += countLeaves(ctx, next, depth-1)
		}
	}
	return count
}
