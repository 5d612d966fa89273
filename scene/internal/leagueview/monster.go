package leagueview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// soundSource lends a monster's size to its sounds, which know only the weights of pieces.
func soundSource(kind league.MonsterKind) anim.Pose {
	weights := [...]rules.Kind{league.Herald: rules.Pawn, league.Dragon: rules.Rook, league.Baron: rules.King}
	return anim.Pose{Piece: rules.Piece{Kind: weights[kind]}, At: geom.Center(kind.Lair())}
}

// roar rears a monster up with its jaws open, and lets it down again.
func roar(f *figure, done float32) {
	open := ease.Smooth(min(1.5*ease.Arc(done), 1))
	f.gape = max(f.gape, open*(1+.08*geom.Wave(7*done)))
	f.Lean = f.Lean.Add(f.outward().Mul(.07 * open))
	f.Size *= 1 + .12*open
	f.Turn += .12 * open * geom.Wave(2*done)
}

// drawRoar sends rings of sound out from a monster's head.
func (v *View) drawRoar(f figure, start float32) {
	for i := range 3 {
		v.Script.Visual(start+.14*float32(i), .36, func(done float32) {
			ring := v.Spot(headOf(&v.Painter, &f), .3+.9*ease.Out(done), theme.Monsters[f.monster].Mix(mark.White, .5).Fade(.85*ease.Arc(geom.Sqrt(done))))
			ring.OnTop = 1
			v.AddMark(mark.Hollow(ring, .05, .03))
		})
	}
}

// hit takes hit points from a monster, which winces.
func (a *action) hit(e league.Event) {
	slot := slotOf(e.Monster)
	monster := a.paths[slot](a.Next)
	damage := min(float32(e.Amount), monster.hp)
	javelins := damage
	var contact float32
	if a.grand {
		contact = a.leapAt(e, monster)
		javelins = 0
	} else {
		contact = a.throwAt(e, monster)
	}
	a.Script.Sound(contact, cue.Hit, soundSource(e.Monster))
	a.animate(slot, contact, .22, func(f *figure, done float32) {
		wince := ease.Arc(ease.Out(done))
		f.hp -= damage * ease.Out(done)
		f.wounds += javelins
		f.Glow = .6 * (1 - done)
		f.gape = .7 * wince
		f.Squash = .1 * wince
		f.Lean = f.outward().Mul(.22 * wince)
	})
	a.Next = contact
}

// throwAt has a piece throw a javelin for each hit point that it takes, over all in their way. It returns when
// they strike.
func (a *action) throwAt(e league.Event, monster figure) float32 {
	const flight = .16
	start := max(a.Next-.1, 0)
	hand := geom.Center(e.From).Add(geom.Up.Mul(.9))
	a.Direct(e.From, start, flight, func(p *anim.Pose, done float32) {
		p.Bend = p.Bend.Add(monster.outward().Mul(.6 * ease.Arc(done)))
	})
	for i := range e.Amount {
		wound := woundOf(e.Monster, int(monster.wounds)+i)
		a.Script.Visual(start, flight, func(done float32) {
			stuck := figureMatrix(&a.Painter, &monster).Mul4(wound)
			butt := stuck.Col(3).Vec3()
			shaft := stuck.Col(1).Vec3()
			at := geom.Between(hand, butt, done).Add(geom.Up.Mul(.7 * ease.Arc(done)))
			along := geom.Between(butt.Sub(hand).Add(geom.Up).Normalize(), shaft.Normalize(), done*done).Sub(geom.Up.Mul(.5 * ease.Arc(done)))
			a.view.show(prop(leaguemodels.Javelin(), aimed(at, along, shaft.Len()), mark.White.Fade(min(4*done, 1))))
		})
	}
	a.Flash(heartOf(&a.Painter, &monster), start+flight, .2)
	return start + flight
}

// warnExposed warns a piece that has become exposed.
func (a *action) warnExposed(e league.Event) {
	start := max(a.Next-.05, 0)
	a.Parts[e.At].SignChange = max(a.Parts[e.At].SignChange, start)
	a.Ripple(geom.Center(e.At), start, theme.Peril)
}

// bite has a monster lunge and snap, and the fangs round its prey close with its jaws. The bites of a turn
// come together.
func (a *action) bite(e league.Event) {
	const contact, length = .3, .55
	slot := slotOf(e.Monster)
	if a.bites == 0 {
		a.bites = a.Next + .08
	}
	start := a.bites
	prey := geom.Center(e.At)
	monster := a.paths[slot](start)
	blow := geom.Heading(monster.lair(), prey)
	if !a.biting[slot] {
		a.animate(slot, start, length, func(f *figure, done float32) {
			t := done * length
			rear := ease.Smooth(ease.Span(t, 0, .18))
			lunge := ease.Span(t, .18, contact)
			back := 1 - ease.Smooth(ease.Span(t, contact+.07, length))
			f.hunting = rear * back
			f.Turn += geom.Wrap(geom.Bearing(blow)-f.Turn, 2*math.Pi) * rear * back
			f.Lean = f.Lean.Add(blow.Mul(ease.Mix(-.25*rear, .42, lunge*lunge) * back))
			f.gape = max(f.gape*(1-rear), 1.2*rear*(1-ease.Span(t, contact-.03, contact)))
		})
	}
	a.biting[slot] = true
	a.Script.Visual(start+.12, length-.12, func(done float32) {
		t := ease.Mix(.12, length, done)
		shut := ease.Span(t, contact-.06, contact)
		width := ease.Mix(1, .6, shut)
		height := ease.Mix(1, 2.2, ease.Smooth(ease.Span(t, .12, contact))*(1-ease.Span(t, contact+.1, length)))
		model := placed(prey, 1).Mul4(mgl32.Scale3D(width, height, width))
		a.view.show(fangs(model, 1-ease.Span(done, .8, 1)))
	})
	a.Direct(e.At, start, contact, func(p *anim.Pose, done float32) {
		p.Lean = p.Lean.Add(blow.Cross(geom.Up).Mul(.05 * geom.Wave(4*done)))
	})
	a.Streak(monster.lair(), prey, start+.16, contact-.16, theme.Monsters[e.Monster])
	a.Script.Sound(start+contact, cue.Bite, soundSource(e.Monster))
	a.Flash(prey.Add(geom.Up.Mul(.5)), start+contact, .2)
	a.smash(e.At, blow, start+contact)
	a.Next = start + length - .1
}

// heal grows a monster's crystals again in a green glimmer, and rids it of its javelins.
func (a *action) heal(e league.Event) {
	const length = .4
	start := max(a.Next-.15, 0)
	f := a.paths[slotOf(e.Monster)](start)
	a.Script.Sound(start, cue.Heal, soundSource(e.Monster))
	a.Sparkle(f.lair(), start, length, theme.Health)
	a.animate(slotOf(e.Monster), start, length, func(f *figure, done float32) {
		f.hp = ease.Mix(f.hp, float32(e.Monster.FullHP()), done)
		f.wounds *= 1 - done
		f.Glow = .3 * ease.Arc(done)
		f.Squash -= .08 * ease.Arc(done)
	})
}

// spawnTime is when the monsters and the sword of this turn come, all together.
func (a *action) spawnTime() float32 { return max(a.Next, a.lairFree) }

// spawn has a monster come out of its omen and roar. A Herald that makes way sinks into the den first.
func (a *action) spawn(e league.Event) {
	const length, sinking = 1, .22
	slot := slotOf(e.Monster)
	start := a.spawnTime()
	color := theme.Monsters[e.Monster]
	rest := a.view.figures[slot]
	tenant := a.paths[slot](start)
	rises := sinking * geom.OneIf(tenant.present())
	a.animate(slot, start, sinking, func(f *figure, done float32) {
		f.At[1] -= 1.1 * done * done
		f.Size = ease.Mix(1, .8, done)
		f.shade = done
	})
	a.replace(slot, start+rises/2, rest)

	young := youngOf(rest)
	a.animate(slot, start+rises, length-rises, func(f *figure, done float32) {
		*f = young.toward(rest, ease.Out(ease.Span(done, 0, .35)))
		f.zone = ease.Span(done, .1, .4)
		f.hp = rest.hp * ease.Span(done, .25, .8)
		roar(f, ease.Span(done, .2, 1))
	})
	fading := float32(.08)
	if e.Monster == league.Baron {
		fading = .5
	}
	a.animate(omenSlots+slot, start, fading, func(f *figure, done float32) { f.Alpha *= 1 - done })
	a.Script.Sound(start, cue.Spawn, soundSource(e.Monster))
	a.Burst(rest.lair(), 16, .6, start, .55, draw.Hex(0xfbe6c4), color, color.Mix(mark.White, .6))
	a.Ripple(geom.Center(e.At), start, color)
	a.view.drawRoar(rest, start+.34)
	a.Next = start
}

// youngOf is a monster as it comes: curled up in its egg, lurking in its den, or deep beneath that.
func youngOf(rest figure) figure {
	switch rest.monster {
	case league.Dragon:
		rest.Size = .5
		rest.Glow = .8
	case league.Herald:
		rest = lurking(rest, 1)
	default:
		rest.Size = .6
		rest.At[1] -= 1.2
		rest.shade = 1
	}
	return rest
}

// roarOver has the monsters roar over a king who falls in their zone.
func (v *View) roarOver(king rules.Square) {
	for slot, f := range v.figures[:swordSlot] {
		if f.monster.Guards(king) {
			const length = 1.1
			start := v.Script.Climax - .3
			v.play(slot, still(f).with(start, length, roar), start, length)
			v.drawRoar(f, start+.2)
		}
	}
}
