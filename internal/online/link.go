package online

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"
)

// Link keeps up with one game on goroutines of its own. Its methods never wait for the network, and
// any goroutine may call them.
type Link struct {
	ticket      Ticket
	wake        func()
	silence     time.Duration // after which a stream is taken for dead
	client      *http.Client
	stop        context.CancelFunc
	work        sync.WaitGroup
	queued      chan struct{}
	emotes      chan Request
	reconnected chan struct{} // the server is back, so a retry need not wait

	auditing sync.Mutex // taken before mu, so that replaying a game holds up no caller
	audit    audit

	mu           sync.Mutex
	snapshot     Snapshot // without Status and Pending, which are derived
	streaming    bool
	broken       bool // a stream has failed
	gone         bool
	queue        []Request
	notices      []Notice
	lastNotified map[string]time.Time // by the text of a bad reply
}

// Dial starts to follow a game. The link calls wake, from its own goroutines, whenever its snapshot
// has changed or it has a notice, and never after Close has returned. Wake must not call Close.
func Dial(t Ticket, wake func()) *Link { return dial(t, wake, 3*Heartbeat) }

func dial(t Ticket, wake func(), silence time.Duration) *Link {
	ctx, stop := context.WithCancel(context.Background())
	l := &Link{
		ticket: t, wake: wake, silence: silence, client: newClient(), stop: stop, audit: audit{ticket: t},
		queued: make(chan struct{}, 1), emotes: make(chan Request, 1),
		reconnected: make(chan struct{}, 1), lastNotified: map[string]time.Time{},
	}
	usable := t.valid() || t.Watching() && t.namesGame()
	if !usable {
		l.gone = true
		l.snapshot.Trouble = errTicket.Error()
		return l
	}
	l.work.Go(func() { l.follow(ctx) })
	l.work.Go(func() { l.deliver(ctx) })
	l.work.Go(func() { l.deliverEmotes(ctx) })
	return l
}

// Close ends the link's goroutines and connections, and drops the requests still pending.
func (l *Link) Close() {
	l.stop()
	l.work.Wait()
	l.client.CloseIdleConnections()
}

// Snapshot returns what the link knows now.
func (l *Link) Snapshot() Snapshot {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.snapshot
	s.Pending = len(l.queue)
	switch {
	case l.gone:
		s.Status = Gone
	case s.State == nil || !l.streaming && !l.broken:
		s.Status = Connecting
	case !l.streaming:
		s.Status = Reconnecting
	case !s.State.Joined():
		s.Status = Waiting
	case s.State.Seats.Of(l.ticket.Color.Side().Other()).Connected:
		s.Status = Connected
	default:
		s.Status = FriendAway
	}
	return s
}

// Notices returns those that have come since the last call.
func (l *Link) Notices() []Notice {
	l.mu.Lock()
	defer l.mu.Unlock()
	notices := l.notices
	l.notices = nil
	return notices
}

// Send queues a request. They go out in order, each repeated until it is answered, and a refusal
// becomes a Notice. An emote is not pending, and may be lost.
func (l *Link) Send(r Request) {
	if IsEmote(r.Action) {
		select {
		case l.emotes <- r:
		default:
		}
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.gone {
		l.queue = append(l.queue, r)
		signal(l.queued)
	}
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

// fail stops the link if the seat is lost, and tells of a bad reply at most once a minute.
func (l *Link) fail(err error) {
	var refusal *Refusal
	switch {
	case errors.As(err, &refusal) && refusal.gone():
		l.gone = true
		l.queue = nil
		l.snapshot.Trouble = refusal.text
		l.snapshot.Retrying = false
		l.stop()
	case errors.As(err, new(badReply)) && time.Since(l.lastNotified[err.Error()]) > time.Minute:
		l.lastNotified[err.Error()] = time.Now()
		l.notify(Notice{Text: err.Error()})
	}
}

// notify keeps the latest notices, in case nobody collects them.
func (l *Link) notify(n Notice) {
	const most = 32
	l.notices = append(l.notices[max(0, len(l.notices)-most+1):], n)
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
