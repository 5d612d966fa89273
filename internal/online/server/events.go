package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"grandmastergrid/internal/online"
)

func (s *Server) events(w http.ResponseWriter, r *http.Request) error {
	leave, err := s.throttle.enterStream(s.throttle.caller(r))
	if err != nil {
		return err
	}
	defer leave()
	var g *game
	reader := &stream{changed: make(chan struct{}, 1)}
	err = s.withGame(r, anyone, func(found *game, color online.Color) error {
		g = found
		reader.color = color
		if color != "" {
			if err := g.noteFeatures(color.Side(), featuresOf(r)); err != nil {
				return err
			}
		}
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
	s.writeEvents(w, r, g, reader)
	return nil
}

// writeEvents writes each state that the caller has not seen, until either end leaves.
func (s *Server) writeEvents(w http.ResponseWriter, r *http.Request, g *game, reader *stream) {
	seen := r.Header.Get("Last-Event-ID")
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
			state := g.stateFor(reader)
			if state == nil {
				return
			}
			revision := strconv.FormatInt(state.Revision, 10)
			if revision == seen {
				break
			}
			data, err := json.Marshal(state)
			if err != nil {
				s.config.Log.Error("cannot encode a game", "error", err)
				return
			}
			event = fmt.Appendf(nil, "id: %s\ndata: %s\n\n", revision, data)
			seen = revision
			heartbeat.Reset(online.Heartbeat)
		}
		if writeEvent(w, event, s.config.RequestTimeout+online.Heartbeat) != nil {
			return // the caller has left
		}
	}
}

func writeEvent(w http.ResponseWriter, event []byte, timeout time.Duration) error {
	out := http.NewResponseController(w)
	if err := out.SetWriteDeadline(time.Now().Add(timeout)); err != nil {
		return err
	}
	if _, err := w.Write(event); err != nil {
		return err
	}
	return out.Flush()
}
