package rival

import (
	"context"
	"slices"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

const (
	hopelessTurns   = 4    // it has been this far behind for so many of its turns running:
	hopelessDeficit = 500  // centipawns of material
	hopelessScore   = -800 // and a search at full strength finds nothing better than this
	hopelessNodes   = 30000
	enjoyableMate   = 4 // a mate in this many moves or fewer is left for the player to give
)

// Resigns reports whether the rival ever does. Beginners learn to give mate against the two weakest.
func (r *Rival) Resigns() bool { return r.Level > 2 }

// Hopeless reports whether a rival that is about to play a move should rather resign to a player who
// can finish the game. It never should in a game from a set-up position, which may be practice at
// mating, or with a short mate to come. Only the game and the move decide the answer.
func Hopeless(ctx context.Context, g *board.Game, next board.Move) bool {
	if !fromTheStart(g) || !longBehind(g) {
		return false
	}
	after := g.Position.After(next)
	if len(after.LegalMoves()) == 0 || matesIn(after, 2) {
		return false
	}
	result := engine.New(engine.Options{}).Search(ctx, g, engine.Limits{Nodes: hopelessNodes})
	score := result.Lines[0].Score
	if moves, mate := engine.MateIn(score); mate {
		return moves < -enjoyableMate
	}
	return score <= hopelessScore
}

// longBehind reports whether the mover has been far behind in material on each of its last turns.
func longBehind(g *board.Game) bool {
	positions := positionsOf(g)
	for turn := range hopelessTurns {
		ply := len(g.Moves) - 2*turn
		if ply < 0 || deficit(&positions[ply]) < hopelessDeficit {
			return false
		}
	}
	return true
}

// deficit returns by how many centipawns of material the mover is behind.
func deficit(p *board.Position) (centipawns int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		centipawns += kind.Worth() * (p.Pieces(p.Turn.Other(), kind).Count() - p.Pieces(p.Turn, kind).Count())
	}
	return centipawns
}

// matesIn reports whether the mover can force mate within so many moves. It tries every move, since
// a search may prune a quiet one.
func matesIn(p *board.Position, moves int) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m board.Move) bool {
		return isMatedIn(p.After(m), moves-1)
	})
}

// isMatedIn reports whether the mover is mated now, or within so many moves whatever it does.
func isMatedIn(p *board.Position, moves int) bool {
	replies := p.LegalMoves()
	if len(replies) == 0 {
		return p.Checkers != 0
	}
	escapes := func(m board.Move) bool {
		return !matesIn(p.After(m), moves)
	}
	return moves > 0 && !slices.ContainsFunc(replies, escapes)
}
