package server

import (
	"net/http"
	"strings"

	"grandmastergrid/internal/online"
)

// access says who may use a route of a game.
type access bool

const (
	anyone  access = false // who knows the id
	players access = true
)

// withGame calls do with the request's game locked, and with the caller's colour if they have a seat.
func (s *Server) withGame(r *http.Request, who access, do func(*game, online.Color) error) error {
	id, _ := online.ParseCode(r.PathValue("id"))
	g := s.games.locked(s.games.byID, id)
	if g == nil {
		return s.throttle.countGuess(r, refuse(http.StatusNotFound, "there is no such game, or it has been removed; check the invitation"))
	}
	defer g.mu.Unlock()
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	bearer := strings.EqualFold(scheme, "Bearer")
	side, seated := g.seatOf(hash(strings.TrimSpace(token)))
	switch {
	case bearer && seated:
		g.arrive(side)
		return do(g, online.ColorOf(side))
	case bearer && !strings.HasSuffix(r.Pattern, "/join"):
		return s.throttle.countGuess(r, refuse(http.StatusUnauthorized, "the token holds no seat in this game; use the one that you were given"))
	case who == players:
		return s.throttle.countGuess(r, refuse(http.StatusUnauthorized, "only a player may do this; send your token as Authorization: Bearer TOKEN"))
	}
	// A caller out of guesses must not learn that this one was right.
	if err := s.throttle.guesses.peek(s.throttle.caller(r)); err != nil {
		return err
	}
	return do(g, "")
}
