package coach

import (
	"context"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// The bounds of the labels that praise, in Win% unless they say otherwise.
const (
	doubtfulLoss = 3  // from which the first search is not trusted
	nearBestLoss = 2  // the most that a brilliant move loses
	soundWin     = 45 // the least that a sound sacrifice leaves
	hopefulWin   = 30 // the least that a great move leaves
	decidedWin   = 90 // a side with another move this good is winning anyway
	sameScore    = 5  // centipawns within which two moves are equally good
	leastOffer   = 2  // pawns that a sacrifice puts on offer
)

// comparison sets a move against the best of all the others.
type comparison struct {
	played, rival engine.Line
	forced        bool // there is no rival
}

// win returns the mover's Win% in an engine's line.
func win(l engine.Line) float64 { return scoreAfter(l.Score, rules.White).Win(rules.White) }

// loss is negative if the move played is the better.
func (d comparison) loss() float64 { return win(d.rival) - win(d.played) }

func (a *analyst) compare(ctx context.Context, g *board.Game, m board.Move, e effort) comparison {
	played := a.after(ctx, g, m, e)
	if m != 0 {
		if rival, exists := a.rival(ctx, g, m, e); exists {
			return comparison{played: played, rival: rival}
		}
	}
	return comparison{played: played, rival: played, forced: true}
}

// against lets a line from an earlier search be the rival, unless it scores less.
func (d comparison) against(known engine.Line) comparison {
	if len(known.Moves) > 0 && known.Score >= d.rival.Score {
		d.rival = known
	}
	return d
}

// judge searches a move briefly, and again more deeply if it may deserve blame or praise.
// Only the game before the move counts, so undoing later moves spoils nothing.
// Known, unless empty, is the line of another move that m must measure up to.
func (a *analyst) judge(ctx context.Context, at spot, m board.Move, known engine.Line) (Verdict, error) {
	a.forget()
	g := at.game
	d := a.compare(ctx, g, m, firstSearch).against(known)
	if d.loss() >= doubtfulLoss || d.onlyGoodMove(g) || d.offers(g) {
		d = a.compare(ctx, g, m, secondSearch).against(known)
	}
	if d.loss() >= mistakeLoss && a.refutationFails(ctx, g, d.played) {
		d.played = a.after(ctx, g, m, secondSearch) // the engine remembers what it has just seen
	}
	v := Verdict{Side: at.position.Turn()}
	v.Sacrifice = d.loss() < inaccuracyLoss && d.offers(g) && a.staysDown(ctx, g, m)
	if ctx.Err() != nil {
		return Verdict{}, ctx.Err()
	}
	best := d.rival
	if d.isBest() {
		best = d.played
	}
	var err error
	v.Played, err = at.line(d.played)
	if err != nil {
		return Verdict{}, err
	}
	v.Best, err = at.line(best)
	if err != nil {
		return Verdict{}, err
	}
	v.Label = d.label(g, v.Sacrifice, at.isBookMove(v.Played.Move()))
	v.Sentence = at.explain(v)
	return v, nil
}

// isBookMove is false for the null move.
func (s spot) isBookMove(m rules.Move) bool {
	next, err := s.position.Play(m)
	return err == nil && openings.Load().Knows(next)
}

// refutationFails searches from beyond the reply that is meant to punish a move.
// Engines prune quiet sacrifices, and so can blame the move that prepares one.
func (a *analyst) refutationFails(ctx context.Context, g *board.Game, played engine.Line) bool {
	if len(played.Moves) < 2 {
		return false
	}
	reply := a.after(ctx, extended(g, played.Moves[0]), played.Moves[1], secondSearch)
	return 100-win(reply)-win(played) >= inaccuracyLoss
}

func (d comparison) label(g *board.Game, sacrifice, book bool) Label {
	loss := d.loss()
	switch {
	case d.played.Moves[0] == 0:
		return Unrated
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case book && d.played.Score != engine.MateScore(1):
		return Book
	case loss >= inaccuracyLoss:
		return Inaccuracy
	case sacrifice && loss <= nearBestLoss && win(d.rival) < decidedWin:
		return Brilliant
	case d.onlyGoodMove(g):
		return Great
	case d.isBest():
		return Best
	}
	return Good
}

func (d comparison) isBest() bool {
	if _, mate := engine.MateIn(d.rival.Score); mate {
		return d.played.Score >= d.rival.Score
	}
	return d.played.Score+sameScore >= d.rival.Score
}

// onlyGoodMove reports whether any other move would be a mistake. Taking back,
// taking what hangs, mating and answering a check are too plain to count.
func (d comparison) onlyGoodMove(g *board.Game) bool {
	m := d.played.Moves[0]
	return -d.loss() >= mistakeLoss && win(d.played) >= hopefulWin && d.played.Score != engine.MateScore(1) &&
		g.Position.Checkers == 0 && !fact.IsRecapture(g, m) && !fact.IsGrab(&g.Position, m)
}

// offers reports whether a sound move leaves a piece to be won that need not have been.
func (d comparison) offers(g *board.Game) bool {
	m := d.played.Moves[0]
	if d.forced || win(d.played) < soundWin || fact.IsRecapture(g, m) {
		return false
	}
	_, piece, offered := fact.Offer(&g.Position, m)
	if offered < leastOffer {
		return false
	}
	// A piece that the next best move leaves to be taken as well is not this move's sacrifice.
	_, other, anyway := fact.Offer(&g.Position, d.rival.Moves[0])
	return piece != other || offered > anyway
}

// staysDown reports whether, if the offer is taken, the mover is still short of
// material two moves later. Otherwise it was only a trade.
func (a *analyst) staysDown(ctx context.Context, g *board.Game, m board.Move) bool {
	accept, _, _ := fact.Offer(&g.Position, m)
	line := append([]board.Move{m}, a.after(ctx, extended(g, m), accept, firstSearch).Moves...)
	return fact.Gain(&g.Position, line[:min(len(line), 4)]) < 0 && fact.Gain(&g.Position, line[:min(len(line), 6)]) < 0
}
