package server

import (
	"net/http"

	"grandmastergrid/internal/online"
)

const longestAction = 32

func (s *Server) show(w http.ResponseWriter, r *http.Request) error {
	var state *online.State
	err := s.withGame(r, anyone, func(g *game, _ online.Color) error {
		state = g.state()
		return nil
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, state)
}

func (s *Server) act(w http.ResponseWriter, r *http.Request) error {
	request, malformed := readJSON[online.Request](r) // before the lock, since the caller may be slow
	var state *online.State
	err := s.withGame(r, players, func(g *game, color online.Color) error {
		switch {
		case malformed != nil:
			return malformed
		case request.Action == "" || len(request.Action) > longestAction:
			return refuse(http.StatusBadRequest, "the action is missing or too long; give one such as e2e4 or resign")
		case request.Ply == nil && request.OnBoard() || request.Ply != nil && *request.Ply < 0:
			return refuse(http.StatusBadRequest, "the ply is missing or negative; give the number of actions so far")
		case g.agreesToRematch(color.Side(), request):
			if err := s.throttle.creations.take(s.throttle.caller(r)); err != nil {
				return err
			}
		}
		err := g.act(color.Side(), request)
		state = g.state()
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, state)
}

func (s *Server) remove(w http.ResponseWriter, r *http.Request) error {
	err := s.withGame(r, players, func(g *game, _ online.Color) error {
		if g.ply() > 0 && !g.outcome.Over() {
			return refuse(http.StatusConflict, "the game is in progress; finish it or resign first")
		}
		return g.remove()
	})
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}
