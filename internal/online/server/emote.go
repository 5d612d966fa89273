package server

import (
	"net/http"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// emoteLife is how long an emote stays in the state, so that nobody comes back to an old one.
const emoteLife = 10 * time.Second

// emote is a player's latest. It is never stored.
type emote struct {
	online.Emote
	said time.Time
}

func (e emote) current(now time.Time) online.Emote {
	if now.Sub(e.said) > emoteLife {
		return online.Emote{}
	}
	return e.Emote
}

func (g *game) say(side rules.Color, action variant.Action, now time.Time) error {
	if !g.allows(online.Emotes) {
		return refuse(http.StatusConflict, "a player's version of the game has no emotes; play on without them")
	}
	wait := online.EmoteGap - now.Sub(g.emotes[side].said)
	if !g.emotes[side].said.IsZero() && wait > 0 {
		return tooMany("you have only just sent an emote", wait)
	}
	g.publish()
	g.emotes[side] = emote{online.Emote{Action: action, ID: g.revision}, now}
	return nil
}
