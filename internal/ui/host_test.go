package ui

import (
	"context"
	"image"
	"slices"
	"strings"
	"sync"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/opponent"
	"grandmastergrid/internal/store"
	"grandmastergrid/rules"
)

// fakeHost records what the interface asks for.
type fakeHost struct {
	woken     chan struct{}
	sounds    []cue.Kind
	said      []string
	clipboard string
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
	notices, h.posted = h.posted, nil
	return notices
}

func (h *fakeHost) Sound(c cue.Cue)                   { h.sounds = append(h.sounds, c.Kind) }
func (h *fakeHost) Announce(sentence string)          { h.said = append(h.said, sentence) }
func (h *fakeHost) Clipboard() string                 { return h.clipboard }
func (h *fakeHost) SetClipboard(text string)          { h.clipboard = text }
func (h *fakeHost) Screenshot(take func(*image.RGBA)) { take(image.NewRGBA(image.Rect(0, 0, 2, 2))) }
func (h *fakeHost) Apply(s store.Settings)            { h.stored = s }
func (h *fakeHost) Quit()                             {}

// fakeSeat thinks until it is sent nil, and then plays its first move in alphabetical order.
// Sent an error, it fails.
type fakeSeat chan error

func (s fakeSeat) Move(ctx context.Context, r opponent.Request) (reply opponent.Reply, err error) {
	select {
	case err = <-s:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return reply, err
	}
	p := r.Start
	for _, m := range r.Moves {
		if p, err = p.Play(m); err != nil {
			return reply, err
		}
	}
	reply.Move = slices.MinFunc(p.Moves(), func(a, b rules.Move) int { return strings.Compare(a.String(), b.String()) })
	return reply, nil
}

func (fakeSeat) Close() {}

// prompt lets a search that is waiting answer.
func (s fakeSeat) prompt() {
	select {
	case s <- nil:
	default:
	}
}
