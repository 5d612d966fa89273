package coach

import (
	"context"
	"fmt"

	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Try judges a legal move at the end of a game, as a review would. The verdict's
// Played holds its score and the best line after it.
func (c *Coach) Try(ctx context.Context, g *pgn.Game, m rules.Move) (Verdict, error) {
	at, err := lastSpot(g)
	if err != nil {
		return Verdict{}, err
	}
	return c.try(ctx, at, m, engine.Line{})
}

func (c *Coach) try(ctx context.Context, at spot, m rules.Move, known engine.Line) (Verdict, error) {
	fast, legal := at.game.Position.ParseMove(m.String())
	if !legal {
		return Verdict{}, fmt.Errorf("%v is %w here", m, rules.ErrIllegal)
	}
	a := analyst{coach: c}
	defer a.close()
	d := a.compareDeeply(ctx, at.game, fast, secondSearch)
	if ctx.Err() != nil {
		return Verdict{}, ctx.Err()
	}
	return at.verdict(d.against(known))
}

// Retry judges a move offered in place of an error, where g is the game before
// that error. It accepts the move that the review named, and any that is no error
// beside that move or a better one found now. A refusal's Sentence does not give
// the answer away.
func (c *Coach) Retry(ctx context.Context, g *pgn.Game, fault Verdict, m rules.Move) (v Verdict, accepted bool, err error) {
	at, err := lastSpot(g)
	if err != nil {
		return Verdict{}, false, err
	}
	switch m {
	case fault.Best.Move():
		v = at.explained(Verdict{Ply: fault.Ply, Side: fault.Side, Label: Best, Played: fault.Best, Best: fault.Best})
	case fault.Played.Move():
		v = fault
	default:
		v, err = c.try(ctx, at, m, at.engineLine(fault.Best))
		if err != nil {
			return Verdict{}, false, err
		}
	}
	if v.Label.IsError() {
		punished := at.punishment(v)
		v.Sentence = v.Played.SAN[0] + " is not good enough" + punished.words
		v.Why = punished.steps
	}
	return v, !v.Label.IsError(), nil
}
