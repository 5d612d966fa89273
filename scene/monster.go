package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// voice lends a monster's size to its sounds, which know only the weights of pieces.
func voice(kind league.MonsterKind) pose {
	weights := [...]rules.Kind{league.Herald: rules.Pawn, league.Dragon: rules.Rook, league.Baron: rules.King}
	return pose{piece: rules.Piece{Kind: weights[kind]}, at: center(kind.Lair())}
}

// roar rears a monster up with its jaws open, and lets it down again.
func roar(f *figure, done float32) {
	open := ease.Smooth(min(1.5*ease.Arc(done), 1))
	f.rouse = max(f.rouse, open*(1+.08*wave(7*done)))
	f.lean, f.size = f.lean.Add(f.outward().Mul(.07*open)), f.size*(1+.2*open)
	f.turn += .12 * open * wave(2*done)
}

// bellow sends rings of sound out from a monster's head.
func (s *Scene) bellow(f figure, start float32) {
	for i := range 3 {
		s.script.effect(start+.14*float32(i), .36, func(w *draw.World, done float32) {
			head := mgl32.TransformCoordinate(vec{.3, builds[f.monster]().height * .8, 0}, s.figureMatrix(&f))
			ring := s.spot(head, .3+.9*ease.Out(done), theme.Monsters[f.monster].Mix(white, .5).Fade(.85*ease.Arc(sqrt(done))))
			ring.OnTop = 1
			w.Marks = append(w.Marks, hollow(ring, .05, .03))
		})
	}
}

// makeRoom has a monster back away from a piece that comes to its square, and return when one leaves.
func (p *performance) makeRoom(m rules.Move) {
	for slot := range swordSlot {
		if f := p.roles[slot](0); f.size > 0 && (f.square == m.From || f.square == m.To) {
			p.stir(slot, 0, min(p.landing, .3)+.05, func(f *figure, done float32) {
				f.aside = ease.Mix(f.aside, oneIf(f.square == m.To), ease.Smooth(done))
			})
		}
	}
}

// wound is a routine hit: a jab, a wince, and hit points that flash and go.
func (p *performance) wound(e league.Event) {
	slot, contact := slotOf(e.Monster), p.next+.03
	f := p.roles[slot](contact)
	heart := p.footing(&f).at.Add(up.Mul(.5))
	blow, damage := heading(center(e.From), heart), min(float32(e.Amount), f.hp)
	p.jab(e.From, heart, contact)
	p.sound(contact, cue.Hit, voice(e.Monster))
	p.stir(slot, contact, .22, func(f *figure, done float32) {
		wince := ease.Arc(ease.Out(done))
		f.hp, f.lost = f.hp-damage, damage*(1-ease.Span(done, .5, 1))
		f.glow, f.rouse, f.squash, f.lean = .6*(1-done), .7*wince, .1*wince, blow.Mul(.22*wince)
	})
	p.next = contact
}

// slay has a monster rear, cry and burst. Its power flies to the slayer.
func (p *performance) slay(e league.Event) {
	const dying, length = .45, .95
	slot, start, color := slotOf(e.Monster), p.next, theme.Monsters[e.Monster]
	f := p.roles[slot](start)
	at := p.footing(&f).at
	p.sound(start, cue.Slay, voice(e.Monster))
	p.stir(slot, start, dying+.2, func(f *figure, done float32) {
		cry, over := min(done*(dying+.2)/dying, 1), ease.Span(done, dying/(dying+.2), 1)
		f.rouse, f.glow, f.squash = 1.2*ease.Out(cry), max(f.glow, cry*cry*cry), -.18*ease.Out(cry)
		f.lean = f.outward().Mul(.14 * ease.Out(cry)).Add(vec{0, 0, .07 * cry * wave(5*cry)})
		f.size, f.zone = 1-min(4*over, 1), 1-over
	})
	p.burst(at, 40, 1, start+dying, length-dying, color, color.Mix(black, .35), color.Mix(white, .6))
	p.flash(at.Add(up.Mul(.6)), start+dying, .4)
	p.ripple(at, start+dying, color)
	p.streak(at, center(e.From), start+dying, .2, color)
	p.sparkle(center(e.From), start+dying+.1, length-dying-.1, color)
	for sq := range p.parts { // the reward may be for others too
		p.parts[sq].change = start + dying + .15
	}
	if p.cinematic && p.script.shot.weight == nil {
		p.script.shot = shot{magnify: 2.2, focus: at.Add(up.Mul(.5)), weight: func(t float32) float32 {
			return .4 * ease.Smooth(min(1.4*ease.Arc(ease.Span(t, 0, start+length)), 1))
		}}
	}
	p.next = start + dying + .25
}

// glare warns a piece that has become exposed.
func (p *performance) glare(e league.Event) {
	start := max(p.next-.05, 0)
	p.parts[e.At].change = max(p.parts[e.At].change, start)
	p.ripple(center(e.At), start, theme.Peril)
}

// bite has a monster turn on a piece, pounce and snap.
func (p *performance) bite(e league.Event) {
	const contact, length = .3, .62
	slot, start, prey := slotOf(e.Monster), p.next+.08, center(e.At)
	f := p.roles[slot](start)
	lair := p.footing(&f).at
	blow := heading(lair, prey)
	reach := blow.Mul(max(prey.Sub(lair).Len()-.6, .1))
	p.stir(slot, start, length, func(f *figure, done float32) {
		t := done * length
		rear, pounce, back := ease.Smooth(ease.Span(t, 0, .18)), ease.Span(t, .18, contact), 1-ease.Smooth(ease.Span(t, contact+.08, length))
		f.intent, f.turn = rear*back, f.turn+wrap(bearing(blow)-f.turn, 2*math.Pi)*rear*back
		f.at = f.at.Add(reach.Mul(pounce * pounce * back)).Add(up.Mul(.25 * ease.Arc(pounce)))
		f.lean = f.lean.Add(blow.Mul(ease.Mix(-.25*rear, .42, pounce*pounce) * back))
		f.rouse = max(f.rouse*(1-rear), 1.2*rear*(1-ease.Span(t, contact-.03, contact)))
	})
	p.direct(e.At, start, contact, func(p *pose, done float32) {
		p.lean = p.lean.Add(blow.Mul(.15 * done)).Add(blow.Cross(up).Mul(.04 * wave(4*done)))
	})
	p.sound(start+contact, cue.Bite, voice(e.Monster))
	p.flash(prey.Add(up.Mul(.5)), start+contact, .2)
	p.smash(e.At, blow, start+contact)
	p.next = start + length - .1
}

// heal refills a monster's hit points in a green glimmer.
func (p *performance) heal(e league.Event) {
	const length = .4
	start := max(p.next-.15, 0)
	f := p.roles[slotOf(e.Monster)](start)
	p.sound(start, cue.Heal, voice(e.Monster))
	p.sparkle(p.footing(&f).at, start, length, theme.Health)
	p.stir(slotOf(e.Monster), start, length, func(f *figure, done float32) {
		f.hp, f.glow, f.squash = ease.Mix(f.hp, float32(e.Monster.FullHP()), done), .3*ease.Arc(done), f.squash-.08*ease.Arc(done)
	})
}

// spawn has a monster break out of the ground and roar. Those of one turn come together.
func (p *performance) spawn(e league.Event) {
	const length = 1
	slot, start, color := slotOf(e.Monster), p.next, theme.Monsters[e.Monster]
	rest := p.figures[slot]
	p.replace(slot, start, rest)
	p.stir(slot, start, length, func(f *figure, done float32) {
		risen := ease.Span(done, .05, .35)
		f.size, f.zone, f.hp = ease.Back(risen), ease.Span(done, .1, .4), rest.hp*ease.Span(done, .25, .8)
		f.squash, f.glow = .6*(1-risen), .7*(1-risen)
		roar(f, ease.Span(done, .2, 1))
	})
	p.sound(start, cue.Spawn, voice(e.Monster))
	p.burst(p.footing(&rest).at, 16, 0, start, .55, p.look.Theme.Frame, color, p.look.Theme.Dark)
	p.ripple(p.footing(&rest).at, start, color)
	p.bellow(rest, start+.34)
}

// gloat has the monsters roar over a king who falls in their zone.
func (s *Scene) gloat(king rules.Square) {
	for slot, f := range s.figures {
		if f.monster.Guards(king) {
			s.recast(slot, still(f).with(0, 1.1, roar), 0, 1.1)
			s.bellow(f, .2)
		}
	}
}
