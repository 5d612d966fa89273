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
			l.insist(ctx, queue[0])
			continue
		}
		select {
		case <-ctx.Done():
			return
		case <-l.queued:
		}
	}
}

// insist repeats the first request until it is accepted or refused.
func (l *Link) insist(ctx context.Context, r Request) {
	c := l.ticket.call(http.MethodPost, "/actions")
	c.body = encode(r)
	for failures := 0; ; failures++ {
		var s State
		before := l.Snapshot().State
		err := fetch(ctx, l.client, c, &s)
		if err == nil {
			err = l.receive(&s, false, before)
		}
		if ctx.Err() != nil {
			return
		}
		var refusal *Refusal
		refused := errors.As(err, &refusal) && refusal.final()
		l.change(func() {
			switch l.fail(err); {
			case l.gone:
			case refused:
				l.notify(Notice{refusal.text, r.Action})
				fallthrough
			case err == nil:
				l.queue, l.snapshot.Retrying = l.queue[1:], false
			default:
				l.snapshot.Retrying = true
			}
		})
		if err == nil || refused {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-l.hurry:
		case <-time.After(backoff(failures, err)):
		}
	}
}

// backoff doubles from a tenth of a second to three, or is as long as the server asks, within reason.
func backoff(failures int, err error) time.Duration {
	wait := 100 * time.Millisecond << min(failures, 5)
	wait -= rand.N(wait / 4)
	if refusal := (*Refusal)(nil); errors.As(err, &refusal) {
		wait = max(wait, min(refusal.wait, 15*time.Second))
	}
	return wait
}

// change edits the link under its lock, and wakes its owner.
func (l *Link) change(edit func()) {
	l.mu.Lock()
	edit()
	l.mu.Unlock()
	if l.wake != nil {
		l.wake()
	}
}

// fail stops the link if the seat is lost, and complains of a bad reply.
func (l *Link) fail(err error) {
	var refusal *Refusal
	switch {
	case errors.As(err, &refusal) && refusal.gone():
		l.gone, l.queue = true, nil
		l.snapshot.Trouble, l.snapshot.Retrying = refusal.text, false
		l.stop()
	case errors.As(err, new(badReply)) && time.Since(l.said[err.Error()]) > time.Minute:
		l.said[err.Error()] = time.Now()
		l.notify(Notice{Text: err.Error()})
	}
}

// notify keeps the latest notices, in case nobody collects them.
func (l *Link) notify(n Notice) {
	const most = 32
	l.notices = append(l.notices[max(0, len(l.notices)-most+1):], n)
}
