package server

import (
	"slices"

	"grandmastergrid/internal/online"
)

const (
	streamsPerSeat  = 3
	watchersPerGame = 16
)

// stream is one open request for events. It is told only that something changed, so a slow reader
// skips states and holds nobody up.
type stream struct {
	color   online.Color // "" for a watcher
	changed chan struct{}
}

func (s *stream) wake() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// subscribe ends a seat's oldest stream if it has too many, since that one has probably lost its reader.
func (g *game) subscribe(s *stream) error {
	peers := slices.DeleteFunc(slices.Clone(g.streams), func(t *stream) bool { return t.color != s.color })
	switch {
	case s.color == "" && len(peers) >= watchersPerGame:
		return tooMany("the game has as many watchers as it may", online.Heartbeat)
	case s.color != "" && len(peers) >= streamsPerSeat:
		g.unsubscribe(peers[0])
	}
	g.streams = append(g.streams, s)
	if s.color != "" && len(peers) == 0 {
		g.publish()
	}
	s.wake()
	return nil
}

func (g *game) unsubscribe(s *stream) {
	i := slices.Index(g.streams, s)
	if i < 0 {
		return
	}
	g.streams = slices.Delete(g.streams, i, i+1)
	s.wake()
	if s.color == "" || g.seat(s.color.Side()).Connected {
		return
	}
	if g.rematchOffer == s.color { // nobody comes back to a finished game
		g.rematchOffer = ""
	}
	g.publish()
	g.visited = g.revision
}

// stateFor returns the state for a stream, or nil if the stream is to end.
func (g *game) stateFor(s *stream) *online.State {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.removed || !slices.Contains(g.streams, s) {
		return nil
	}
	return g.state()
}
