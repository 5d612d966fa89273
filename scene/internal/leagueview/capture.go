package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// capture stages the captures that are made from a distance.
func (a *action) capture(e league.Event) {
	victim := a.Before.Poses[e.At]
	blow := geom.Heading(geom.Center(e.From), victim.At)
	heart := victim.At.Add(geom.Up.Mul(.55))
	switch e.How {
	case league.Adjacent:
		contact := a.Landing + .08
		a.jab(e.From, heart, contact)
		a.Script.Sound(contact, cue.Capture, victim)
		a.Ripple(victim.At, contact, a.Theme.Highlight)
		a.dismiss(e.At, contact, .36)
		a.Next = contact + .1
	case league.Energy:
		contact := a.Landing + .08
		a.Direct(e.From, max(a.Landing-.2, 0), .45, charge)
		a.view.bolt(geom.Center(e.From).Add(geom.Up.Mul(.95)), heart, contact, theme.Energy)
		a.Script.Sound(contact, cue.Zap, victim)
		a.Script.Sound(contact, cue.Capture, victim)
		a.smash(e.At, blow, contact+.05)
		a.Parts[e.From].SignChange = contact
		a.Next = contact + .1
	case league.Executed:
		const contact = .18
		a.Direct(e.From, 0, .4, charge)
		a.Streak(geom.Center(e.From), victim.At, 0, contact, theme.Mark)
		a.view.bolt(a.Camera.Lens.Beside(heart, .3, 2.4), heart, contact, theme.Mark)
		a.Script.Sound(contact, cue.Execute, victim)
		a.Ripple(victim.At, contact, theme.Mark)
		a.smash(e.At, geom.Vec{}, contact+.05)
		a.Landing = contact
		a.Next = contact + .1
	default:
		const leaving = .36
		a.Script.Sound(0, cue.Surrender, victim)
		a.Direct(e.At, 0, leaving, func(p *anim.Pose, done float32) { p.Lean = blow.Mul(-.4 * ease.Smooth(done)) })
		a.view.whiteFlag(victim.At, leaving+.1)
		a.dismiss(e.At, leaving, .36)
		a.Landing = leaving
		a.Next = leaving + .1
	}
}

// charge lifts a bishop in a glow.
func charge(p *anim.Pose, done float32) {
	p.Glow = ease.Arc(done)
	p.At[1] = p.At[1] + .14*ease.Arc(done)
}

// dismiss flies the piece on a square to its court.
func (a *action) dismiss(sq rules.Square, start, length float32) {
	a.Exit(sq, start, start+length, func(from anim.Pose) anim.Actor {
		place := a.Seat(from.Piece, start, start+length)
		if place.Size > 0 {
			return anim.Banish(from, place, start, start+length)
		}
		return anim.Blend(from, from.Shrunk(), start, start+length)
	})
}

// smash lights up the piece on a square and breaks it at a moment. It then appears at its court.
func (a *action) smash(sq rules.Square, blow geom.Vec, at float32) {
	const length = .42
	a.Direct(sq, at-.06, .06, func(p *anim.Pose, done float32) {
		p.Glow = 1
		p.Squash = .15 * done
	})
	victim := a.Exit(sq, at, at+length, func(from anim.Pose) anim.Actor {
		place := a.Seat(from.Piece, at, at+length)
		return anim.Blend(place.Shrunk(), place, at+.15, at+length)
	})
	a.Script.Sound(at, cue.Shatter, victim)
	a.Shatter(victim, blow, at, length)
}

// jab has the piece on a square whip out its weapon, and land it on a point at a moment.
func (a *action) jab(sq rules.Square, point geom.Vec, contact float32) {
	const (
		windUp = .16
		length = .3
	)
	attacker := a.Parts[sq].Actor
	start := contact - windUp
	kind := attacker(0).Piece.Kind
	blow := geom.Heading(geom.Center(sq), point)
	a.Direct(sq, contact-.08, .24, func(p *anim.Pose, done float32) { p.Lean = p.Lean.Add(blow.Mul(.24 * ease.Arc(done))) })
	swing := float32(1.9)
	if kind <= rules.Knight { // A spear and a lance are thrust.
		swing = .6
	}
	a.Flash(point, contact, .15)
	a.Script.Visual(start, length, func(done float32) {
		t := start + done*length
		grip := attacker(t).At.Add(geom.Up.Mul(.55)).Add(blow.Mul(.12))
		swung := ease.Span(t, start, contact)
		line := point.Sub(grip)
		axis := blow.Cross(geom.Up)
		size := min(line.Len(), 1.05) * ease.Out(swung) * (1 - ease.Span(done, .75, 1))
		along := mgl32.QuatRotate(swing*(1-swung*swung), axis).Rotate(line.Normalize()).Mul(max(size, .001))
		a.AddInstance(draw.Instance{
			Mesh: models.Weapon(kind), Moving: true, Color: a.Theme.Accent.Mix(mark.White, .25), Edge: a.Theme.Edges[rules.Black],
			Model: mgl32.Mat4FromCols(along.Cross(axis).Vec4(0), along.Vec4(0), axis.Mul(along.Len()).Vec4(0), grip.Vec4(1)),
		})
	})
}
