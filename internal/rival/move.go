package rival

import (
	"context"
	"slices"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/book"
)

const (
	// wellRead is the level from which a rival also knows the engine's book, beyond its own lines.
	wellRead = 8
	// recaptureTime is how long full strength searches when it can simply take back.
	recaptureTime = 400 * time.Millisecond
)

// Move chooses the rival's move in a game that has one, and waits for nothing. Below full strength,
// only the game and the seed decide it. The Difficulty of a move from its openings, a forced move
// or a recapture is 0, and a move from its own openings has no score.
func (r *Rival) Move(ctx context.Context, e *engine.Engine, g *board.Game, seed uint64, limits engine.Limits) engine.Result {
	if m, known := r.repertoire().choose(g, seed); known {
		return engine.Result{Lines: []engine.Line{{Moves: []board.Move{m}}}}
	}
	if entry, known := book.Choose(g, r.Level, seed); known && r.Level >= wellRead {
		return engine.Result{Lines: []engine.Line{{Moves: []board.Move{entry.Move}, Score: entry.Score}}}
	}
	turn := NewTurn(g)
	legal := g.Position.LegalMoves()
	takesBack := func(m board.Move) bool { return turn.recaptures(m) && g.Position.Gains(m, 1) }
	if r.Level == engine.FullStrength && slices.ContainsFunc(legal, takesBack) {
		limits.MoveTime = min(limits.MoveTime, recaptureTime)
	}
	limits.Style = r.style(turn)
	result := e.Play(ctx, g, r.Level+r.levelsAdded, seed, limits)
	if len(legal) <= 1 || turn.recaptures(result.Lines[0].Moves[0]) {
		result.Difficulty = 0
	}
	return result
}

// PlayGame plays two rivals, White first, against each other on one engine with no waiting. It ends
// at mate, a draw, the given number of plies or the end of ctx. The limits hold for each move, and
// must bound the search if a rival is at full strength.
func PlayGame(ctx context.Context, e *engine.Engine, rivals [2]*Rival, seed uint64, plies int, limits engine.Limits) *board.Game {
	g := board.NewGame(board.Start())
	for ctx.Err() == nil && len(g.Moves) < plies && !g.Drawn() && len(g.Position.LegalMoves()) > 0 {
		g.Play(rivals[g.Position.Turn].Move(ctx, e, g, seed, limits).Lines[0].Moves[0])
	}
	return g
}
