package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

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

func (s *stream) poke() {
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
	s.poke()
	return nil
}

func (g *game) unsubscribe(s *stream) {
	if i := slices.Index(g.streams, s); i >= 0 {
		g.streams = slices.Delete(g.streams, i, i+1)
		s.poke()
		if s.color != "" && !g.seat(s.color.Side()).Connected {
			if g.rematchOffer == s.color { // nobody comes back to a finished game
				g.rematchOffer = ""
			}
			g.publish()
			g.visited = g.revision
		}
	}
}

// news returns the state for a stream, or nil if the stream is to end.
func (g *game) news(s *stream) *online.State {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.removed || !slices.Contains(g.streams, s) {
		return nil
	}
	return g.state()
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) error {
	leave, err := s.gate.enterStream(s.gate.caller(r))
	if err != nil {
		return err
	}
	defer leave()
	var g *game
	reader := &stream{changed: make(chan struct{}, 1)}
	err = s.withGame(r, anyone, func(found *game, color online.Color) error {
		g, reader.color = found, color
		return g.subscribe(reader)
	})
	if err != nil {
		return err
	}
	defer func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.unsubscribe(reader)
	}()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	s.relay(w, r, g, reader)
	return nil
}

// relay writes each state that the caller has not seen, until either end leaves.
func (s *Server) relay(w http.ResponseWriter, r *http.Request, g *game, reader *stream) {
	seen, _ := strconv.ParseInt(r.Header.Get("Last-Event-ID"), 10, 64) // 0 is no revision
	out := http.NewResponseController(w)
	heartbeat := time.NewTicker(online.Heartbeat)
	defer heartbeat.Stop()
	for {
		event := []byte(":\n\n")
		select {
		case <-r.Context().Done():
			return
		case <-s.closing:
			return
		case <-heartbeat.C:
		case <-reader.changed:
			state := g.news(reader)
			if state == nil {
				return
			}
			if state.Revision != seen {
				data, _ := json.Marshal(state) // strings and numbers always encode
				event, seen = fmt.Appendf(nil, "id: %d\ndata: %s\n\n", state.Revision, data), state.Revision
				heartbeat.Reset(online.Heartbeat)
			}
		}
		_ = out.SetWriteDeadline(time.Now().Add(s.config.RequestTimeout + online.Heartbeat)) // the write reports a dead connection
		if _, err := w.Write(event); err != nil || out.Flush() != nil {
			return
		}
	}
}
