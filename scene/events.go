package scene

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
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
		p.toss(center(e.At), max(p.next-.1, 0))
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
