package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// capture stages the captures that are made from a distance.
func (a *action) capture(e league.Event) {
	victim := a.Before.Poses[e.At]
	blow := geom.Heading(geom.Center(e.From), victim.At)
	middle := victim.At.Add(geom.Up.Mul(.55))
	switch e.How {
	case league.Adjacent:
		contact := a.Landing + .08
		a.jab(e.From, middle, contact, .16, .3)
		a.Script.Sound(contact, cue.Capture, victim)
		a.Ripple(victim.At, contact, a.Theme.Highlight)
		a.dismiss(e.At, contact, .36)
		a.Next = contact + .1
	case league.Energy:
		contact := a.Landing + .08
		a.Direct(e.From, max(a.Landing-.2, 0), .45, levitate)
		a.view.bolt(geom.Center(e.From).Add(geom.Up.Mul(.95)), middle, contact, theme.Energy)
		a.Script.Sound(contact, cue.Zap, victim)
		a.Script.Sound(contact, cue.Capture, victim)
		a.smash(e.At, blow, contact+.05)
		a.Parts[e.From].SignChange = contact
		a.Next = contact + .1
	case league.Executed:
		const contact = .18
		a.Direct(e.From, 0, .4, levitate)
		a.Streak(geom.Center(e.From), victim.At, 0, contact, theme.Mark)
		a.view.bolt(a.Camera.Lens.Beside(middle, .3, 2.4), middle, contact, theme.Mark)
		a.Script.Sound(contact, cue.Execute, victim)
		a.Ripple(victim.At, contact, theme.Mark)
		a.smash(e.At, geom.Vec{}, contact+.05)
		a.Landing = contact
		a.Next = contact + .1
	default:
		const leaving = .44
		a.Script.Sound(0, cue.Surrender, victim)
		a.Direct(e.At, 0, leaving, func(p *anim.Pose, done float32) { p.Bend = blow.Mul(-.7 * ease.Smooth(done)) })
		a.WaveFlag(a.Parts[e.At].Actor, 0, leaving)
		a.dismiss(e.At, leaving, .36)
		a.Landing = leaving
		a.Next = leaving + .1
	}
}

// levitate lifts a bishop in a glow.
func levitate(p *anim.Pose, done float32) {
	p.Glow = ease.Arc(done)
	p.At[1] += .14 * ease.Arc(done)
}

// dismiss flies the piece on a square to its court.
func (a *action) dismiss(sq rules.Square, start, length float32) {
	a.Exit(sq, start, start+length, func(from anim.Pose) anim.Actor {
		seat := a.Seat(from.Piece, start, start+length)
		flight := a.Dismiss(from, seat, start, start+length, anim.Flight{Height: 1.1}, a.Others())
		return flight.Then(start+length, anim.Still(seat))
	})
}

// smash lights up the piece on a square and breaks it at a moment. Its shards fly to its court.
func (a *action) smash(sq rules.Square, blow geom.Vec, at float32) {
	const falling = .16
	const length = .42
	a.Direct(sq, at-.06, .06, func(p *anim.Pose, done float32) {
		p.Glow = 1
		p.Squash = .15 * done
	})
	victim := a.Exit(sq, at, at+length, func(from anim.Pose) anim.Actor {
		return a.Break(&anim.Rubble{
			Victim: from, Seat: a.Seat(from.Piece, at, at+length), Blow: blow, Collapse: anim.Fountain, Others: a.Others(),
			Start: at, Leave: at + falling, End: at + length,
		})
	})
	a.Script.Sound(at, cue.Shatter, victim)
}

// jab has the piece on a square whip out its weapon, and land it on a point at a moment. The weapon is
// out for a length of time, of which the wind-up comes before that moment.
func (a *action) jab(sq rules.Square, point geom.Vec, contact, windUp, length float32) {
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
		pose := attacker(t)
		swung := ease.Span(t, start, contact)
		shoulder := a.Shoulder(pose)
		aside := blow.Cross(geom.Up)
		hand := shoulder.Add(blow.Mul(.2)).Add(aside.Mul(.25))
		line := point.Sub(hand)
		axis := line.Cross(geom.Up).Normalize()
		along := mgl32.QuatRotate(swing*(1-swung*swung), axis).Rotate(line.Normalize())
		a.DrawHeld(pose.Piece, models.Weapon(kind), anim.Grip{
			Shoulder: shoulder,
			Hand:     hand,
			Along:    along,
			Edge:     along.Cross(axis),
			Size:     mgl32.Clamp(line.Len(), .5, .95),
			Grown:    min(1.5*swung, 1) * (1 - ease.Span(done, .7, 1)),
		})
	})
}
