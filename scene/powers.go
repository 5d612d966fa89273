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

// follow stages one event. Those that only change a sign need nothing: signs follow by themselves.
func (p *performance) follow(e league.Event) {
	switch e.Kind {
	case league.Captured:
		p.capture(e)
	case league.Promoted:
		part := &p.parts[e.At]
		part.actor = part.then(p.next, p.promote(part.actor, standing(e.Piece, e.At), p.next, .36))
		part.busy, p.next = p.next+.36, p.next+.1
	case league.Bought:
		p.buy(e)
	case league.Paid:
		p.toss(center(e.At), max(p.landing-.1, 0))
	case league.Stunned:
		p.afflict(e, cue.Stun, theme.Stun)
	case league.Marked:
		p.afflict(e, cue.Mark, theme.Mark)
	case league.Spared:
		p.ripple(center(e.At), 0, theme.Mark)
	case league.Shielded:
		p.sound(p.next, cue.Shield, p.resting(e.At))
		p.ripple(center(e.At), p.next, theme.Gold)
		p.sparkle(center(e.At), p.next, .45, theme.Gold)
		p.parts[e.At].change = p.next
	case league.SwordTaken:
		p.drawSword(e)
	case league.SwordAppeared:
		p.plantSword()
	case league.Hit:
		p.wound(e)
	case league.Slain:
		p.slay(e)
	case league.Exposed:
		p.glare(e)
	case league.Bitten:
		p.bite(e)
	case league.Healed:
		p.heal(e)
	case league.Crushed:
		p.smash(e.At, vec{}, p.next+.06)
	case league.Spawned:
		p.spawn(e)
	}
}

// sound gives a cue, unless the same is already due then.
func (p *performance) sound(time float32, kind cue.Kind, of pose) {
	for _, b := range p.script.beats {
		if b.kind == kind && b.time == time {
			return
		}
	}
	p.script.sound(time, kind, of)
}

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
		p.next = contact + .1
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

// afflict sends a queen's stun or a bishop's mark to its victim, as the piece lands.
func (p *performance) afflict(e league.Event, sound cue.Kind, color draw.Color) {
	start := max(p.landing-.04, 0)
	hit := start + .1
	p.streak(center(e.From), center(e.At), start, hit-start, color)
	p.sound(hit, sound, p.before[e.At])
	p.direct(e.At, hit, signTime, flinch(heading(center(e.From), center(e.At))))
	p.parts[e.At].change = hit
}

// buy sends coins from the king to a square, where the new piece drops in.
func (p *performance) buy(e league.Event) {
	const start, landing, coins = .14, .36, 4
	rest, till := standing(e.Piece, e.At), center(shopSquare(e.Piece.Color)).Add(up.Mul(.9))
	for i := range coins {
		p.script.effect(.03*float32(i), .22, func(w *draw.World, done float32) {
			w.Badges = append(w.Badges, p.badge(draw.Coin, between(till, rest.at, done).Add(up.Mul(.2+.6*ease.Arc(done))), .13, theme.Gold))
		})
	}
	p.parts[e.At] = part{busy: landing + settleTime, actor: func(t float32) pose {
		p, done := rest, ease.Span(t, start, landing)
		p.at[1], p.size, p.squash, p.glow = .9*(1-done*done), ease.Out(done), .12*settle(t, landing), 1-ease.Span(t, start, landing+settleTime)
		return p
	}}
	p.sound(0, cue.Purchase, rest)
	p.sound(landing, cue.Move, rest)
	p.ripple(rest.at, landing-.1, theme.Gold)
	p.landing, p.next = landing, landing
}
