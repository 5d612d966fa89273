package coach

import (
	"context"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// compare searches after a move and among all the others, each with its own effort.
func (a *analyst) compare(ctx context.Context, g *board.Game, m board.Move, played, others effort) comparison {
	a.forget()
	d := comparison{played: a.after(ctx, g, m, played)}
	if m != 0 {
		a.forget()
		d.rival = a.rival(ctx, g, m, others)
	}
	if len(d.rival.Moves) == 0 {
		d.rival = d.played
		d.forced = true
	}
	return d
}

// compareDeeply is the second search of a move, which also tests a sacrifice.
func (a *analyst) compareDeeply(ctx context.Context, g *board.Game, m board.Move, played effort) comparison {
	d := a.compare(ctx, g, m, played, secondSearch)
	d.staysDown = a.staysDown(ctx, g, m)
	d.deep = true
	return d
}

// staysDown reports whether a move offers a piece and, if that is taken, the mover is still short
// of material two moves later. Otherwise it was only a trade.
func (a *analyst) staysDown(ctx context.Context, g *board.Game, m board.Move) bool {
	accept, _, offered := fact.Offer(&g.Position, m)
	if offered < leastOffer {
		return false
	}
	a.forget()
	line := append([]board.Move{m}, a.after(ctx, g.After(m), accept, firstSearch).Moves...)
	return fact.Gain(&g.Position, line[:min(len(line), 4)]) < 0 && fact.Gain(&g.Position, line[:min(len(line), 6)]) < 0
}

// verdict labels and words a comparison of the moves here.
func (s spot) verdict(d comparison) (Verdict, error) {
	played, err := s.line(d.played)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Ply: len(s.game.Moves), Side: s.position.Turn(), Played: played, Best: played}
	if !d.isBest() {
		v.Best, err = s.line(d.rival)
		if err != nil {
			return Verdict{}, err
		}
	}
	sacrifice := d.staysDown && d.offers(s.game)
	v.Label = d.label(s.game, sacrifice, s.isBookMove(played.Move()))
	v.Sacrifice = sacrifice && !v.Label.IsError()
	return s.explained(v), nil
}

// isBookMove is false for the null move.
func (s spot) isBookMove(m rules.Move) bool {
	next, err := s.position.Play(m)
	return err == nil && openings.Load().Knows(next)
}
