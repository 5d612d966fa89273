package server

import (
	"context"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
)

// handler returns an error only if it has written nothing, or else errCallerLeft.
type handler func(http.ResponseWriter, *http.Request) error

type methods map[string]handler

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, m := range map[string]methods{
		"/api/games":              {http.MethodPost: s.create},
		"/api/games/{id}":         {http.MethodGet: s.show, http.MethodDelete: s.remove},
		"/api/games/{id}/join":    {http.MethodPost: s.join},
		"/api/games/{id}/actions": {http.MethodPost: s.act},
		"/api/games/{id}/events":  {http.MethodGet: s.events},
		"/api/features":           {http.MethodGet: s.about},
		"/api/feedback":           {http.MethodPost: s.feedback},
		"/healthz":                {http.MethodGet: s.health, http.MethodHead: s.health},
		"/":                       nil,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			err := s.serve(w, r, m)
			if err != nil {
				err = s.writeError(w, err)
			}
			if err != nil {
				s.config.Log.Debug("a reply was not sent", "error", err)
			}
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The mux would answer an unclean path with a redirect, in HTML.
		r.URL.Path = path.Clean("/" + r.URL.Path)
		r.URL.RawPath = ""
		mux.ServeHTTP(w, r)
	})
}

// A web page that the host happens to visit must not be able to post to a server on loopback.
var sameOrigin = http.NewCrossOriginProtection()

func (s *Server) serve(w http.ResponseWriter, r *http.Request, m methods) error {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if err := s.throttle.requests.take(s.throttle.caller(r)); err != nil {
		return err
	}
	switch {
	case m == nil:
		return refuse(http.StatusNotFound, "there is no such route on this Grandmaster Grid server; check the address")
	case m[r.Method] == nil:
		allowed := slices.Sorted(maps.Keys(m))
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		return refuse(http.StatusMethodNotAllowed, "this route does not take %.20s; use %s", r.Method, strings.Join(allowed, " or "))
	case sameOrigin.Check(r) != nil:
		return refuse(http.StatusForbidden, "another site's pages may not post here")
	}
	r.Body = http.MaxBytesReader(w, r.Body, int64(s.config.BodyBytes))
	return m[r.Method](w, r)
}

type health struct {
	Status string `json:"status"`
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), s.config.RequestTimeout)
	defer cancel()
	var exists bool
	if err := s.store.db.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM games)").Scan(&exists); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, &health{"ok"})
}
