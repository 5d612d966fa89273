package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// capture stages the captures that are made from a distance.
func (p *performance) capture(e league.Event) {
	if e.How <= league.EnPassant {
		return
	}
	victim := p.before[e.At]
	blow, heart := heading(center(e.From), victim.at), victim.at.Add(up.Mul(.55))
	switch e.How {
	case league.Adjacent:
		contact := p.landing + .08
		p.jab(e.From, heart, contact)
		p.sound(contact, cue.Capture, victim)
		p.ripple(victim.at, contact, p.look.Theme.Highlight)
		p.dismiss(e.At, contact, .36)
		p.next = contact + .1
	case league.Energy:
		contact := p.landing + .08
		p.direct(e.From, max(p.landing-.2, 0), .45, charge)
		p.bolt(center(e.From).Add(up.Mul(.95)), heart, contact, theme.Energy)
		p.sound(contact, cue.Zap, victim)
		p.sound(contact, cue.Capture, victim)
		p.smash(e.At, blow, contact+.05)
		p.parts[e.From].change, p.next = contact, contact+.1
	case league.Executed:
		const contact = .18
		p.direct(e.From, 0, .4, charge)
		p.streak(center(e.From), victim.at, 0, contact, theme.Mark)
		p.bolt(p.beside(heart, .3, 2.4), heart, contact, theme.Mark)
		p.sound(contact, cue.Execute, victim)
		p.ripple(victim.at, contact, theme.Mark)
		p.smash(e.At, vec{}, contact+.05)
		p.landing, p.next = contact, contact+.1
	default:
		const leaving = .36
		p.sound(0, cue.Surrender, victim)
		p.direct(e.At, 0, leaving, func(p *pose, done float32) { p.lean = blow.Mul(-.4 * ease.Smooth(done)) })
		p.whiteFlag(victim.at, leaving+.1)
		p.dismiss(e.At, leaving, .36)
		p.landing, p.next = leaving, leaving+.1
	}
}

// charge lifts a bishop in a glow.
func charge(p *pose, done float32) {
	p.glow, p.at[1] = ease.Arc(done), p.at[1]+.14*ease.Arc(done)
}

// dismiss flies the piece on a square to its court.
func (p *performance) dismiss(sq rules.Square, start, length float32) {
	p.exit(sq, start, start+length, func(from pose) actor {
		if place := p.seat(from.piece, start, start+length); place.size > 0 {
			return banish(from, place, start, start+length)
		}
		return blend(from, from.shrunk(), start, start+length)
	})
}

// smash lights up the piece on a square and breaks it at a moment. It then appears at its court.
func (p *performance) smash(sq rules.Square, blow vec, at float32) {
	const length = .42
	p.direct(sq, at-.06, .06, func(p *pose, done float32) { p.glow, p.squash = 1, .15*done })
	victim := p.exit(sq, at, at+length, func(from pose) actor {
		place := p.seat(from.piece, at, at+length)
		return blend(place.shrunk(), place, at+.15, at+length)
	})
	p.script.sound(at, cue.Shatter, victim)
	p.shatter(victim, blow, at, length)
}

// jab has the piece on a square whip out its weapon, and land it on a point at a moment.
func (p *performance) jab(sq rules.Square, point vec, contact float32) {
	const windUp, length = .16, .3
	attacker, start := p.parts[sq].actor, contact-windUp
	kind, blow := attacker(0).piece.Kind, heading(center(sq), point)
	p.direct(sq, contact-.08, .24, func(p *pose, done float32) { p.lean = p.lean.Add(blow.Mul(.24 * ease.Arc(done))) })
	p.flash(point, contact, .15)
	p.script.effect(start, length, func(w *draw.World, done float32) {
		t := start + done*length
		grip, swung := attacker(t).at.Add(up.Mul(strikes[kind].hand)).Add(blow.Mul(.12)), ease.Span(t, start, contact)
		line, axis := point.Sub(grip), blow.Cross(up)
		size := min(line.Len(), 1.05) * ease.Out(swung) * (1 - ease.Span(done, .75, 1))
		along := mgl32.QuatRotate(min(strikes[kind].swing+.4, 1.9)*(1-swung*swung), axis).Rotate(line.Normalize()).Mul(max(size, .001))
		w.Instances = append(w.Instances, draw.Instance{
			Mesh: models.Weapon(kind), Moving: true, Color: p.look.Theme.Accent.Mix(white, .25), Edge: p.look.Theme.Edges[rules.Black],
			Model: mgl32.Mat4FromCols(along.Cross(axis).Vec4(0), along.Vec4(0), axis.Mul(along.Len()).Vec4(0), grip.Vec4(1)),
		})
	})
}
