package leagueview

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// follow stages one effect. Those that only change a sign need nothing: signs follow by themselves.
func (a *action) follow(effect variant.Effect) {
	if effect.Kind == variant.Checked || effect.Kind == variant.Captured && !effect.Remote() {
		return // These are as in chess.
	}
	e := effect.Event
	switch e.Kind {
	case league.Captured:
		a.capture(e)
	case league.Bought:
		a.buy(e)
	case league.Paid:
		a.view.tossCoin(geom.Center(e.At), max(a.Next-.1, 0))
	case league.Stunned:
		a.sendSign(e, cue.Stun, theme.Stun)
	case league.Marked:
		a.sendSign(e, cue.Mark, theme.Mark)
	case league.Spared:
		a.Ripple(geom.Center(e.At), 0, theme.Mark)
	case league.Shielded:
		a.Script.Sound(a.Next, cue.Shield, a.Resting(e.At))
		a.Ripple(geom.Center(e.At), a.Next, theme.Gold)
		a.Sparkle(geom.Center(e.At), a.Next, .45, theme.Gold)
		a.Parts[e.At].SignChange = a.Next
	case league.SwordTaken:
		a.takeSword(e)
	case league.SwordAppeared:
		a.plantSword()
	case league.Hit:
		a.hit(e)
	case league.Slain:
		a.slay(e)
	case league.Exposed:
		a.warnExposed(e)
	case league.Bitten:
		a.bite(e)
	case league.Healed:
		a.heal(e)
	case league.Crushed:
		a.smash(e.At, geom.Vec{}, a.spawnTime()+.06)
	case league.Spawned:
		a.spawn(e)
	}
}

// sendSign sends a queen's stun or a bishop's mark to its victim, as the piece lands.
func (a *action) sendSign(e league.Event, sound cue.Kind, color draw.Color) {
	start := max(a.Landing-.04, 0)
	hit := start + .1
	a.Streak(geom.Center(e.From), geom.Center(e.At), start, hit-start, color)
	a.Script.Sound(hit, sound, a.Before.Poses[e.At])
	a.Direct(e.At, hit, anim.SignTime, anim.Flinch(geom.Heading(geom.Center(e.From), geom.Center(e.At))))
	a.Parts[e.At].SignChange = hit
}
