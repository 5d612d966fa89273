package play

import (
	"context"
	"time"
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
