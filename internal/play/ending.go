package play

import (
	"context"
	"time"

	"grandmastergrid/rules"
)

// Resign gives the game up for the person, or in hotseat for the side to act.
func (t *Table) Resign(now time.Time) {
	if t.game.Remote() {
		t.friend.Resign()
		return
	}
	t.watchClock(now)
	t.finish(rules.Outcome{Result: rules.Win(t.Resigner().Other()), Reason: rules.Resignation}, now)
}

// Resigner returns the side that Resign and a draw offer speak for.
func (t *Table) Resigner() rules.Color {
	if t.game.Alone() {
		return t.game.Side
	}
	return t.game.Position().Actor()
}

// AgreeDraw ends the game drawn.
func (t *Table) AgreeDraw(now time.Time) {
	t.watchClock(now)
	t.finish(rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}, now)
}

func (t *Table) finish(outcome rules.Outcome, now time.Time) {
	if t.game.Mode == Replay || t.game.Outcome().Over() {
		return
	}
	t.halt(now)
	t.game.end(outcome)
	t.rewritten()
	t.advance(now)
}

// OfferDraw asks the other seat. The computer ends the game or declines with a Notice: an offer
// stands until then, and is judged on the latest position.
func (t *Table) OfferDraw() {
	if t.offer.Stop(); t.game.Remote() {
		t.offerFriendDraw()
	}
	if t.game.Mode != Computer || t.game.Outcome().Over() {
		return
	}
	evaluate, flip := search(t.seat.Assess).of(t.game.request()), t.game.Position().Actor() == t.game.Side
	t.offer.Start(t.wake, func(ctx context.Context) answer {
		a := evaluate(ctx)
		if flip {
			a.Score = -a.Score
		}
		return a
	})
}

// answerOffer accepts when the computer stands worse, or level with little play left.
func (t *Table) answerOffer(score int, now time.Time) {
	const worse, better = -60, 40 // centipawns
	p, men := t.game.Position(), 0
	for _, piece := range p.Board() {
		if piece.Kind != rules.NoKind {
			men++
		}
	}
	switch name := t.game.Name(t.game.Side.Other()); {
	case score > better:
		t.notify(name + " declines the draw: it likes its position.")
	case score > worse && p.MoveNumber() < 20 && men > 16:
		t.notify(name + " declines the draw: the game is level, with much left to play.")
	default:
		t.AgreeDraw(now)
	}
}
