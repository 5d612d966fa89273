package server

import (
	"crypto/subtle"
	"fmt"
	"slices"
	"sync"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// game is a record with what lives only in memory. Its methods expect the caller to hold mu, which
// stays held while a change is written, so that nobody sees what is not on disk.
type game struct {
	mu sync.Mutex
	record
	all      *games
	revision int64
	position variant.Position // nil until it is needed
	streams  []*stream
	visited  int64 // when a player last left, in Unix microseconds
	removed  bool
	emotes   [2]emote

	since     time.Time // when the actor's clock started, by the run time, or zero if it stands
	absent    [2]bool   // not heard from since an outage
	flagTimer *time.Timer
}

// save makes next the game's record, and writes any others with it.
func (g *game) save(next record, others ...*record) error {
	next.updated = g.all.stamp()
	if err := g.all.store.commit(change{save: append(others, &next)}); err != nil {
		g.restartClock() // the fault is the server's, so the time is given back
		return err
	}
	if next.outcome.Over() || next.takebacks != g.takebacks {
		g.position = nil
	}
	g.record = next
	g.restartClock()
	g.publish()
	return nil
}

// publish tells the streams of a change.
func (g *game) publish() {
	g.revision = g.all.stamp()
	for _, s := range g.streams {
		s.wake()
	}
}

func (g *game) current() (_ variant.Position, err error) {
	if g.position == nil {
		g.position, err = g.replay()
		if err != nil {
			return nil, fmt.Errorf("a stored game is damaged: %w", err)
		}
	}
	return g.position, nil
}

// seatOf returns the side that a token's hash belongs to.
func (g *game) seatOf(hash string) (rules.Color, bool) {
	for side, stored := range g.tokens {
		if subtle.ConstantTimeCompare([]byte(stored), []byte(hash)) == 1 {
			return rules.Color(side), true
		}
	}
	return 0, false
}

func (g *game) seat(side rules.Color) online.Seat {
	return online.Seat{
		Name:      g.names[side],
		Emote:     g.emotes[side].current(time.Now()),
		Features:  g.features[side],
		Taken:     g.tokens[side] != "",
		Connected: slices.ContainsFunc(g.streams, func(s *stream) bool { return s.color == online.ColorOf(side) }),
	}
}

func (g *game) state() *online.State {
	charged := g.charged(g.now())
	s := &online.State{
		ID: g.id, Revision: g.revision, Variant: g.variant, Seed: uint64(g.seed), Clock: g.clock,
		Seats:     online.Pair[online.Seat]{White: g.seat(rules.White), Black: g.seat(rules.Black)},
		Actions:   g.list(),
		Clocks:    milliseconds(charged.left),
		Delays:    milliseconds(charged.delay),
		DrawOffer: g.drawOffer, RematchOffer: g.rematchOffer, Rematch: g.rematch,
		TakebackOffer: g.takebackOffer, Takebacks: g.takebacks,
	}
	s.SetOutcome(g.outcome)
	if !g.outcome.Over() {
		s.Actor = online.ColorOf(g.actor)
	}
	if g.clockRuns() {
		s.Running = s.Actor
	}
	return s
}
