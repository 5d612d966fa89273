package shell

import (
	"context"
	"image"
	"slices"
	"sync"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/variant"
)

// fakeHost records what the interface asks for.
type fakeHost struct {
	woken     chan struct{}
	sounds    []cue.Kind
	said      []string
	clipboard string
	pasting   bool
	stored    store.Settings

	mu     sync.Mutex
	posted []string
}

func (h *fakeHost) Wake() {
	select {
	case h.woken <- struct{}{}:
	default:
	}
}

func (h *fakeHost) Post(notice string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.posted = append(h.posted, notice)
	h.Wake()
}

func (h *fakeHost) takePosted() (notices []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	notices = h.posted
	h.posted = nil
	return notices
}

func (h *fakeHost) Sound(c cue.Cue)                   { h.sounds = append(h.sounds, c.Kind) }
func (h *fakeHost) Announce(sentence string)          { h.said = append(h.said, sentence) }
func (h *fakeHost) RequestPaste()                     { h.pasting = true }
func (h *fakeHost) SetClipboard(text string)          { h.clipboard = text }
func (h *fakeHost) Screenshot(take func(*image.RGBA)) { take(image.NewRGBA(image.Rect(0, 0, 2, 2))) }
func (h *fakeHost) Apply(s store.Settings)            { h.stored = s }
func (h *fakeHost) Quit()                             {}

// fakeSeat thinks until it is sent nil, and then plays its first move in alphabetical order.
// Sent an error, it fails.
type fakeSeat chan error

func (s fakeSeat) Act(ctx context.Context, r play.Request) (reply play.Reply, err error) {
	select {
	case err = <-s:
	case <-ctx.Done():
		err = ctx.Err()
	}
	return play.Reply{Action: slices.Min(r.End().After.Actions())}, err
}

// Assess finds every position of another variant level.
func (fakeSeat) Assess(ctx context.Context, r play.Request) (play.Reply, error) {
	if variant.Chess(r.Root().After) == nil {
		return play.Reply{}, nil
	}
	return session.ChessSeat(play.Strength{}, "").Assess(ctx, r)
}

func (fakeSeat) Close() {}

// prompt lets a search that is waiting answer.
func (s fakeSeat) prompt() {
	select {
	case s <- nil:
	default:
	}
}
