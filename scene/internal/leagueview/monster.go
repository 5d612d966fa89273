package leagueview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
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
	f.Size *= 1 + .2*open
	f.Turn += .12 * open * geom.Wave(2*done)
}

// drawRoar sends rings of sound out from a monster's head.
func (v *View) drawRoar(f figure, start float32) {
	for i := range 3 {
		v.Script.Visual(start+.14*float32(i), .36, func(done float32) {
			head := mgl32.TransformCoordinate(geom.Vec{.3, figureModels[f.monster]().shape.Height * .8, 0}, figureMatrix(&v.Painter, &f))
			ring := v.Spot(head, .3+.9*ease.Out(done), theme.Monsters[f.monster].Mix(mark.White, .5).Fade(.85*ease.Arc(geom.Sqrt(done))))
			ring.OnTop = 1
			v.AddMark(mark.Hollow(ring, .05, .03))
		})
	}
}

// makeRoom has a monster back away from a piece that comes to its square, and return when one leaves.
func (a *action) makeRoom(e league.Event) {
	for slot := range swordSlot {
		f := a.paths[slot](0)
		if f.Size > 0 && (f.square == e.From || f.square == e.At) {
			a.animate(slot, 0, min(a.Landing, .3)+.05, func(f *figure, done float32) {
				f.aside = ease.Mix(f.aside, geom.OneIf(f.square == e.At), ease.Smooth(done))
			})
		}
	}
}

// hit shows a routine hit: a jab, a wince, and hit points that flash and go.
func (a *action) hit(e league.Event) {
	slot := slotOf(e.Monster)
	contact := a.Next + .03
	f := a.paths[slot](contact)
	middle := standingPose(a.Camera, &f).At.Add(geom.Up.Mul(.5))
	blow := geom.Heading(geom.Center(e.From), middle)
	damage := min(float32(e.Amount), f.hp)
	a.jab(e.From, middle, contact)
	a.Script.Sound(contact, cue.Hit, soundSource(e.Monster))
	a.animate(slot, contact, .22, func(f *figure, done float32) {
		wince := ease.Arc(ease.Out(done))
		f.hp -= damage
		f.lost = damage * (1 - ease.Span(done, .5, 1))
		f.Glow = .6 * (1 - done)
		f.gape = .7 * wince
		f.Squash = .1 * wince
		f.Lean = blow.Mul(.22 * wince)
	})
	a.Next = contact
}

// slay has a monster rear, cry and burst. Its power flies to the slayer.
func (a *action) slay(e league.Event) {
	const (
		dying  = .45
		length = .95
	)
	slot := slotOf(e.Monster)
	start := a.Next
	color := theme.Monsters[e.Monster]
	f := a.paths[slot](start)
	at := standingPose(a.Camera, &f).At
	a.Script.Sound(start, cue.Slay, soundSource(e.Monster))
	a.animate(slot, start, dying+.2, func(f *figure, done float32) {
		cry := min(done*(dying+.2)/dying, 1)
		over := ease.Span(done, dying/(dying+.2), 1)
		f.gape = 1.2 * ease.Out(cry)
		f.Glow = max(f.Glow, cry*cry*cry)
		f.Squash = -.18 * ease.Out(cry)
		f.Lean = f.outward().Mul(.14 * ease.Out(cry)).Add(geom.Vec{0, 0, .07 * cry * geom.Wave(5*cry)})
		f.Size = 1 - min(4*over, 1)
		f.zone = 1 - over
	})
	a.Burst(at, 40, 1, start+dying, length-dying, color, color.Mix(mark.Black, .35), color.Mix(mark.White, .6))
	a.Flash(at.Add(geom.Up.Mul(.6)), start+dying, .4)
	a.Ripple(at, start+dying, color)
	a.Streak(at, geom.Center(e.From), start+dying, .2, color)
	a.Sparkle(geom.Center(e.From), start+dying+.1, length-dying-.1, color)
	for sq := range a.Parts { // The reward may be for others too.
		a.Parts[sq].SignChange = start + dying + .15
	}
	if a.Cinematic && a.Script.Shot.Strength == 0 {
		end := start + length
		closeUp := camera.CloseUp{Yaw: a.Camera.Yaw, Pitch: min(a.Camera.Pitch, 30), Focus: at.Add(geom.Up.Mul(.5)), Span: 4}
		a.Script.Shot = camera.Shot{Enter: .4 * end, Leave: .6 * end, End: end, Strength: .4, First: closeUp, Last: closeUp}
	}
	a.Next = start + dying + .25
}

// warnExposed warns a piece that has become exposed.
func (a *action) warnExposed(e league.Event) {
	start := max(a.Next-.05, 0)
	a.Parts[e.At].SignChange = max(a.Parts[e.At].SignChange, start)
	a.Ripple(geom.Center(e.At), start, theme.Peril)
}

// bite has a monster turn on a piece, pounce and snap.
func (a *action) bite(e league.Event) {
	const (
		contact = .3
		length  = .62
	)
	slot := slotOf(e.Monster)
	start := a.Next + .08
	prey := geom.Center(e.At)
	f := a.paths[slot](start)
	lair := standingPose(a.Camera, &f).At
	blow := geom.Heading(lair, prey)
	reach := blow.Mul(max(prey.Sub(lair).Len()-.6, .1))
	a.animate(slot, start, length, func(f *figure, done float32) {
		t := done * length
		rear := ease.Smooth(ease.Span(t, 0, .18))
		pounce := ease.Span(t, .18, contact)
		back := 1 - ease.Smooth(ease.Span(t, contact+.08, length))
		f.hunting = rear * back
		f.Turn += geom.Wrap(geom.Bearing(blow)-f.Turn, 2*math.Pi) * rear * back
		f.At = f.At.Add(reach.Mul(pounce * pounce * back)).Add(geom.Up.Mul(.25 * ease.Arc(pounce)))
		f.Lean = f.Lean.Add(blow.Mul(ease.Mix(-.25*rear, .42, pounce*pounce) * back))
		f.gape = max(f.gape*(1-rear), 1.2*rear*(1-ease.Span(t, contact-.03, contact)))
	})
	a.Direct(e.At, start, contact, func(p *anim.Pose, done float32) {
		p.Lean = p.Lean.Add(blow.Mul(.15 * done)).Add(blow.Cross(geom.Up).Mul(.04 * geom.Wave(4*done)))
	})
	a.Script.Sound(start+contact, cue.Bite, soundSource(e.Monster))
	a.Flash(prey.Add(geom.Up.Mul(.5)), start+contact, .2)
	a.smash(e.At, blow, start+contact)
	a.Next = start + length - .1
}

// heal refills a monster's hit points in a green glimmer.
func (a *action) heal(e league.Event) {
	const length = .4
	start := max(a.Next-.15, 0)
	f := a.paths[slotOf(e.Monster)](start)
	a.Script.Sound(start, cue.Heal, soundSource(e.Monster))
	a.Sparkle(standingPose(a.Camera, &f).At, start, length, theme.Health)
	a.animate(slotOf(e.Monster), start, length, func(f *figure, done float32) {
		f.hp = ease.Mix(f.hp, float32(e.Monster.FullHP()), done)
		f.Glow = .3 * ease.Arc(done)
		f.Squash -= .08 * ease.Arc(done)
	})
}

// spawn has a monster break out of the ground and roar. Those of one turn come together.
func (a *action) spawn(e league.Event) {
	const length = 1
	slot := slotOf(e.Monster)
	start := a.Next
	color := theme.Monsters[e.Monster]
	rest := a.view.figures[slot]
	a.replace(slot, start, rest)
	a.animate(slot, start, length, func(f *figure, done float32) {
		risen := ease.Span(done, .05, .35)
		f.Size = ease.Back(risen)
		f.zone = ease.Span(done, .1, .4)
		f.hp = rest.hp * ease.Span(done, .25, .8)
		f.Squash = .6 * (1 - risen)
		f.Glow = .7 * (1 - risen)
		roar(f, ease.Span(done, .2, 1))
	})
	a.Script.Sound(start, cue.Spawn, soundSource(e.Monster))
	a.Burst(standingPose(a.Camera, &rest).At, 16, 0, start, .55, a.Theme.Frame, color, a.Theme.Dark)
	a.Ripple(standingPose(a.Camera, &rest).At, start, color)
	a.view.drawRoar(rest, start+.34)
}

// roarOver has the monsters roar over a king who falls in their zone.
func (v *View) roarOver(king rules.Square) {
	for slot, f := range v.figures {
		if f.monster.Guards(king) {
			const length = 1.1
			start := v.Script.Climax - .3
			v.play(slot, still(f).with(start, length, roar), start, length)
			v.drawRoar(f, start+.2)
		}
	}
}
