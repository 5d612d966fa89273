package server

import (
	"net/http"

	"grandmastergrid/internal/online"
	"grandmastergrid/rules"
)

func (s *Server) about(w http.ResponseWriter, _ *http.Request) error {
	return writeJSON(w, http.StatusOK, &online.About{Features: online.AllFeatures})
}

// featuresOf returns what the caller's client says that it can do.
func featuresOf(r *http.Request) online.Features {
	return online.ParseFeatures(r.Header.Get(online.FeaturesHeader))
}

// noteFeatures keeps up with a player who has come back with another version of the game.
func (g *game) noteFeatures(side rules.Color, features online.Features) error {
	if g.features[side] == features {
		return nil
	}
	next := g.charged(g.now())
	next.features[side] = features
	return g.save(next)
}

// allows reports whether both players' clients have a feature.
func (r *record) allows(f online.Features) bool { return r.features[0].Has(f) && r.features[1].Has(f) }
