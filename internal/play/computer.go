package play

import (
	"context"
	"time"

	"grandmastergrid/rules"
)

// replyPause is how long the computer seems to think, however quick it is.
const replyPause = 400 * time.Millisecond

type answer struct {
	Reply
	err error
}

type search func(context.Context, Request) (Reply, error)

func (s search) of(r Request) func(context.Context) answer {
	return func(ctx context.Context) answer {
		reply, err := s(ctx, r)
		return answer{reply, err}
	}
}

func (t *Table) think(now time.Time) {
	request, pause := t.game.request(), replyPause
	if t.game.Timed() {
		pause = min(pause, request.Remaining/200)
	}
	if t.game.played == 0 {
		pause = 2 * replyPause // the pieces are still taking their places
	} else if !t.game.OpensTurn(t.game.played) {
		pause /= 2
	}
	t.replyAt = now.Add(pause)
	move, relief := search(t.seat.Act).of(request), t.relief
	t.reply.Start(t.wake, func(ctx context.Context) answer {
		a := move(ctx)
		if a.Notice != "" { // given only once, so it must outlive a move that is dropped
			select {
			case relief <- a.Notice:
			default:
			}
		}
		return a
	})
}

// Due returns when Update must next run even if nothing wakes it, or the zero time.
func (t *Table) Due(now time.Time) time.Time {
	if t.phase == Thinking && t.replyAt.After(now) {
		return t.replyAt
	}
	return time.Time{}
}

func (t *Table) collect(now time.Time) {
	if hint, ok := t.hinting.Poll(); ok && hint.Action != "" {
		t.hint = hint
		t.emit(Hinted)
	}
	if a, ok := t.offer.Poll(); ok && a.err == nil {
		t.answerOffer(a.Score, now)
	}
	select {
	case notice := <-t.relief:
		t.game.Strength = Strength{Engine: BuiltIn, Level: t.game.Strength.Level, Seed: t.game.Strength.Seed}
		t.notify(notice)
	default:
	}
	if now.Before(t.replyAt) {
		return
	}
	if a, ok := t.reply.Poll(); ok && (a.err != nil || !t.commit(a.Action, now)) {
		t.Hold(Paused, now)
		t.notify("The computer found no move. Resume to let it try again.")
	}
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
