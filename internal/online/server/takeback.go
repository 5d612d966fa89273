package server

import (
	"net/http"
	"strings"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/rules"
)

// leastAfterTakeback is the time under which a takeback brings no clock.
const leastAfterTakeback = 5 * time.Second

// outdated reports whether a request was made before the latest takeback, when its ply meant another position.
func (r *record) outdated(side rules.Color, q online.Request) bool {
	return r.features[side].Has(online.Takebacks) && q.Takebacks != r.takebacks
}

// negotiateTakeback asks for a takeback, or answers.
func (r *record) negotiateTakeback(side rules.Color, q online.Request) error {
	ply := r.plyOf(q)
	asker := r.takebackOffer
	switch {
	case !r.allows(online.Takebacks):
		return refuse(http.StatusConflict, "a player's version of the game has no takebacks; play on without them")
	case q.Action == online.DeclineTakeback:
		if ply == r.ply() {
			r.takebackOffer = ""
		}
		return nil
	case r.outcome.Over():
		return r.errOver()
	case q.Action == online.OfferTakeback:
		return r.askTakeback(side, ply)
	case asker != online.ColorOf(side.Other()) || ply != r.ply():
		return refuse(http.StatusConflict, "no request for a takeback stands; play on")
	}
	return r.takeBack(side.Other())
}

// askTakeback lets a request stand that has crossed with the opponent's action, since it still means the same turn.
func (r *record) askTakeback(side rules.Color, ply int) error {
	actedSince := strings.Contains(r.actors[ply:], initial(side))
	switch {
	case ply < r.nextTakeback[side] || actedSince: // a repeat
		return nil
	case r.takebackOffer == online.ColorOf(side.Other()):
		return refuse(http.StatusConflict, "the other player has asked for a takeback first; answer that")
	}
	if _, err := r.lastTurnOf(side); err != nil {
		return err
	}
	r.takebackOffer = online.ColorOf(side)
	r.nextTakeback[side] = r.ply() + 1
	return nil
}

// takeBack undoes a side's latest turn and all that followed. Time that was used stays used, and
// time that those turns earned is lost.
func (r *record) takeBack(side rules.Color) error {
	ply, err := r.lastTurnOf(side)
	if err != nil {
		return err
	}
	whole, err := r.instantUntil(r.ply())
	if err != nil {
		return err
	}
	kept, err := r.instantUntil(ply)
	if err != nil {
		return err
	}
	for side, left := range r.left {
		used := whole.left[side] - left
		least := min(left, kept.left[side], leastAfterTakeback)
		kept.left[side] = max(kept.left[side]-used, least)
	}
	r.course = kept.course
	r.takebacks++
	r.takebackOffer = ""
	r.nextTakeback = [2]int{}
	r.drawOffer = ""
	r.nextOffer = [2]int{}
	return nil
}

// lastTurnOf returns the ply at which a side's latest turn began. One in which nothing has been done yet does not count.
func (r *record) lastTurnOf(side rules.Color) (int, error) {
	position, err := r.variant.Start(uint64(r.seed))
	if err != nil {
		return 0, err
	}
	found := -1
	opensTurn := true
	for ply, action := range r.list() {
		if opensTurn && position.Turn() == side {
			found = ply
		}
		step, err := position.Play(action)
		if err != nil {
			return 0, err
		}
		opensTurn = step.After.Turn() != position.Turn()
		position = step.After
	}
	if found < 0 {
		return 0, refuse(http.StatusConflict, "you have not moved yet, so there is nothing to take back")
	}
	return found, nil
}

// instantUntil returns the game as it would stand at a ply if no action had taken any time.
func (r *record) instantUntil(ply int) (record, error) {
	position, err := r.variant.Start(uint64(r.seed))
	if err != nil {
		return record{}, err
	}
	instant := *r
	instant.begin(position)
	for _, action := range r.list()[:ply] {
		step, err := position.Play(action)
		if err != nil {
			return record{}, err
		}
		instant.add(position, step)
		position = step.After
	}
	return instant, nil
}
