package online

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"grandmastergrid/internal/platform/crash"
)

// deliver sends the queue, one request at a time.
func (l *Link) deliver(ctx context.Context) {
	defer crash.Guard()
	for {
		l.mu.Lock()
		queue := l.queue
		l.mu.Unlock()
		if len(queue) > 0 && ctx.Err() == nil {
			l.sendUntilAnswered(ctx, queue[0])
			continue
		}
		select {
		case <-ctx.Done():
			return
		case <-l.queued:
		}
	}
}

// sendUntilAnswered repeats the first request until it is accepted or refused.
func (l *Link) sendUntilAnswered(ctx context.Context, r Request) {
	for failures := 0; ; failures++ {
		err := l.sendOnce(ctx, r)
		if ctx.Err() != nil {
			return
		}
		refusal, refused := errors.AsType[*Refusal](err)
		refused = refused && refusal.final()
		answered := err == nil || refused
		l.change(func() {
			l.fail(err)
			if l.gone {
				return
			}
			if refused {
				l.notify(Notice{refusal.text, r.Action})
			}
			if answered {
				l.queue = l.queue[1:]
			}
			l.snapshot.Retrying = !answered
		})
		if answered {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-l.reconnected:
		case <-time.After(backoff(failures, err)):
		}
	}
}

func (l *Link) sendOnce(ctx context.Context, r Request) error {
	c, err := post(l.ticket.call(http.MethodPost, "/actions"), r)
	if err != nil {
		return err
	}
	before := l.Snapshot().State
	var s State
	if err := fetch(ctx, l.client, c, &s); err != nil {
		return err
	}
	return l.receive(&s, false, before)
}

// backoff doubles from a tenth of a second to three, or is as long as the server asks, within reason.
func backoff(failures int, err error) time.Duration {
	wait := 100 * time.Millisecond << min(failures, 5)
	wait -= rand.N(wait / 4)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		wait = max(wait, min(refusal.wait, 15*time.Second))
	}
	return wait
}
