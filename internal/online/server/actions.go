package server

import (
	"net/http"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// act carries out a player's request. One that has been carried out already succeeds and changes nothing.
func (g *game) act(side rules.Color, r online.Request) error {
	now := g.now()
	if err := g.endIfFlagged(now); err != nil {
		return err
	}
	next := g.charged(now)
	switch {
	case !g.joined():
		return refuse(http.StatusConflict, "nobody has joined the game yet; wait for the other player")
	case r.Action == online.Resign:
		return g.resign(next, side)
	case r.Action == online.Rematch || r.Action == online.DeclineRematch:
		return g.settleRematch(next, side, r)
	case online.IsEmote(r.Action):
		return g.say(side, r.Action, time.Now())
	case g.outdated(side, r) && r.OnBoard():
		return refuse(http.StatusConflict, "a takeback came before that move, so it was not played")
	case g.outdated(side, r):
		return nil
	case r.OnBoard():
		return g.play(next, side, r)
	}
	before := next
	negotiate := next.negotiateDraw
	if r.AboutTakeback() {
		negotiate = next.negotiateTakeback
	}
	if err := negotiate(side, r); err != nil || next == before {
		return err
	}
	return g.save(next)
}

func (r *record) errOver() error {
	return refuse(http.StatusConflict, "the game is over (%v, %v)", r.outcome.Result, r.outcome.Reason)
}

func (g *game) play(next record, side rules.Color, r online.Request) error {
	switch ply := *r.Ply; {
	case g.played(side, ply, r.Action):
		return nil
	case g.outcome.Over():
		return g.errOver()
	case ply != g.ply():
		return refuse(http.StatusConflict, "the game is at ply %d, not %d; fetch it and try again", g.ply(), ply)
	case side != g.actor:
		return refuse(http.StatusConflict, "it is not your turn; wait for %v", g.actor)
	}
	position, err := g.current()
	if err != nil {
		return err
	}
	step, err := position.Play(r.Action)
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "the action is refused: %v", err)
	}
	next.add(position, step)
	if err := g.save(next); err != nil {
		return err
	}
	if !g.outcome.Over() {
		g.position = step.After
	}
	return nil
}

func (g *game) resign(next record, side rules.Color) error {
	switch {
	case g.outcome.Reason == rules.Resignation && g.outcome.Result != rules.Win(side): // a repeat
		return nil
	case g.outcome.Over():
		return g.errOver()
	}
	position, err := g.current()
	if err != nil {
		return err
	}
	next.end(variant.Resignation(position, side))
	return g.save(next)
}

// negotiateDraw offers, accepts or declines a draw.
func (r *record) negotiateDraw(side rules.Color, q online.Request) error {
	agreed := rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}
	offered := r.drawOffer == online.ColorOf(side.Other())
	ply := r.plyOf(q)
	switch {
	case q.Action == online.DeclineDraw:
		if offered {
			r.drawOffer = ""
		}
	case r.outcome == agreed: // a repeat
	case q.Action == online.OfferDraw && ply < r.nextOffer[side] && (!offered || ply < r.ply()): // a repeat
	case r.outcome.Over():
		return r.errOver()
	case offered:
		r.end(agreed)
	case q.Action == online.AcceptDraw:
		return refuse(http.StatusConflict, "no offer of a draw stands; make one of your own")
	default:
		r.drawOffer = online.ColorOf(side)
		r.nextOffer[side] = r.ply() + 1
	}
	return nil
}
