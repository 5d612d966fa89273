package leagueview

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// plantSword raises the stone, and drops the sword into it.
func (a *action) plantSword() {
	const (
		contact = .36
		length  = .7
	)
	start := a.spawnTime()
	rest := a.view.figures[swordSlot]
	a.replace(swordSlot, start, rest)
	a.animate(swordSlot, start, length, func(f *figure, done float32) {
		t := done * length
		fall := ease.Span(t, .1, contact)
		f.Alpha = ease.Span(t, 0, .15)
		f.sunk = 1 - ease.Out(ease.Span(t, 0, .2))
		f.drawn = 1.8 * (1 - fall*fall)
		f.Glow = .8 * (1 - ease.Span(t, contact, length))
		f.Squash = .12 * anim.Settle(t, contact)
	})
	a.Script.Sound(start+contact, cue.Sword, anim.Pose{Piece: rules.Piece{Kind: rules.Bishop}, At: rest.At})
	a.Flash(rest.At.Add(geom.Up.Mul(.3)), start+contact, .2)
	a.Ripple(rest.At, start+contact, theme.Gold)
}

// takeSword lifts the sword out of the king's way while its stone sinks, and brings it down to his side.
func (a *action) takeSword(e league.Event) {
	landing := a.Landing
	a.animate(swordSlot, 0, landing+.45, func(f *figure, done float32) {
		t := done * (landing + .45)
		freed := ease.Out(ease.Span(t, 0, landing))
		spent := ease.Span(t, landing+.2, landing+.45)
		f.sunk = freed
		f.drawn = 1.75 * freed * (1 - ease.Smooth(spent))
		f.Glow = .8 * ease.Arc(done)
		f.Turn = 2 * math.Pi * ease.Smooth(done)
		f.Size = ease.Mix(1, .73, spent)
		f.At = f.At.Add(a.Camera.Lens.Right().Mul(.34 * ease.Out(spent)))
		f.Alpha = 1 - ease.Span(spent, .7, 1)
	})
	a.Script.Sound(max(landing-.2, 0), cue.Unsheathe, a.Before.Poses[e.At])
	a.Sparkle(geom.Center(e.At), landing, .45, theme.Gold)
	a.Parts[e.At].SignChange = landing + .29
	a.Next = landing + .2
}
