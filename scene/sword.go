package scene

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// plantSword raises the stone, and drops the sword into it.
func (p *performance) plantSword() {
	const contact, length = .36, .7
	start, rest := p.next, p.figures[swordSlot]
	p.replace(swordSlot, start, rest)
	p.stir(swordSlot, start, length, func(f *figure, done float32) {
		t := done * length
		fall := ease.Span(t, .1, contact)
		f.size, f.drawn, f.glow = ease.Out(ease.Span(t, 0, .2)), 1.8*(1-fall*fall), .8*(1-ease.Span(t, contact, length))
		f.squash = .12 * settle(t, contact)
	})
	p.sound(start+contact, cue.Sword, pose{piece: rules.Piece{Kind: rules.Bishop}, at: rest.at})
	p.flash(rest.at.Add(up.Mul(.3)), start+contact, .2)
	p.ripple(rest.at, start+contact, theme.Gold)
}

// drawSword lifts the sword out of the king's way, and turns it into his shield.
func (p *performance) drawSword(e league.Event) {
	landing := p.landing
	p.stir(swordSlot, 0, landing+.45, func(f *figure, done float32) {
		t := done * (landing + .45)
		freed, spent := ease.Out(ease.Span(t, 0, landing)), ease.Span(t, landing+.2, landing+.45)
		f.sunk, f.drawn, f.glow, f.turn = freed, 1.75*freed, .8*done, 2*math.Pi*ease.Smooth(done)
		f.size, f.at[1] = 1-ease.Smooth(spent), 1.3*spent
	})
	p.sound(max(landing-.2, 0), cue.Unsheathe, p.before[e.At])
	p.sparkle(center(e.At), landing, .45, theme.Gold)
	p.parts[e.At].change, p.next = landing+.29, landing+.2
}
