package server

import (
	"net/http"

	"grandmastergrid/internal/online"
	"grandmastergrid/rules"
)

// agreesToRematch reports whether a request would create a game.
func (r *record) agreesToRematch(side rules.Color, q online.Request) bool {
	return q.Action == online.Rematch && r.rematchOffer == online.ColorOf(side.Other())
}

// settleRematch makes the next game once both have asked. The same tokens hold its seats, swapped,
// so nobody else can take one and there is no new secret to deliver.
func (g *game) settleRematch(next record, side rules.Color, r online.Request) error {
	switch {
	case !g.outcome.Over():
		return refuse(http.StatusConflict, "the game is not over; finish it before a rematch")
	case g.rematch != "":
		return nil
	case r.Action == online.DeclineRematch:
		next.rematchOffer = ""
	case g.agreesToRematch(side, r):
		again, err := newRecord(g.variant, g.control().Swapped())
		if err != nil {
			return err
		}
		again.tokens = [2]string{g.tokens[1], g.tokens[0]}
		again.names = [2]string{g.names[1], g.names[0]}
		again.features = [2]online.Features{g.features[1], g.features[0]}
		return g.all.add(&again, func() error {
			next.rematchOffer = ""
			next.rematch = again.id
			return g.save(next, &again)
		})
	default:
		next.rematchOffer = online.ColorOf(side)
	}
	if next == g.record {
		return nil
	}
	return g.save(next)
}
