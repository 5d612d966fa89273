package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// slaying is the timetable of a monster's end, in seconds from the blow.
type slaying struct {
	topples, fallen     float32
	prizeFlies, arrives float32
}

var (
	grandSlaying = slaying{topples: .45, fallen: 1.55, prizeFlies: 1.1, arrives: 1.65}
	quickSlaying = slaying{topples: .15, fallen: .8, prizeFlies: .25, arrives: .6}
)

// leapAt has a slayer crouch while the monster defies it, leap over all in its way, strike, and spring back to
// its square. It returns when the blow lands.
func (a *action) leapAt(e league.Event, monster figure) float32 {
	const crouch, flight, held, back, apex = .28, .45, .08, .5, 1.3
	start := a.Next
	contact := start + crouch + flight
	home := geom.Center(e.From)
	post := monster.lair().Sub(monster.outward().Mul(.92)).Add(geom.Up.Mul(.42))
	blow := monster.outward()
	const length = crouch + flight + held + back + anim.SettleTime
	a.Direct(e.From, start, length, func(p *anim.Pose, done float32) {
		t := done * length
		out := ease.Span(t, crouch, crouch+flight)
		returned := ease.Span(t, crouch+flight+held, crouch+flight+held+back)
		way := out - returned
		p.At = p.At.Add(post.Sub(home).Mul(ease.Smooth(way))).Add(geom.Up.Mul(apex * geom.Sqrt(ease.Arc(way))))
		p.Squash += .24*ease.Smooth(ease.Span(t, 0, crouch))*(1-ease.Out(min(4*out, 1))) + .14*anim.Settle(t, length-anim.SettleTime)
		p.Bend = p.Bend.Add(blow.Mul(-.6 * ease.Arc(out)))
	})
	a.animate(slotOf(e.Monster), start-.1, contact-start+.1, roar)
	a.animate(slotOf(e.Monster), start, flight, func(f *figure, done float32) { f.hunting = ease.Smooth(done) })
	a.view.drawRoar(monster, start)
	a.Script.Sound(start, cue.Roar, soundSource(e.Monster))
	a.Script.Sound(contact-.2, cue.Swing, a.Resting(e.From))
	a.Script.Sound(contact, cue.Cleave, soundSource(e.Monster))
	wound := monster.lair().Add(geom.Up.Mul(.8)).Sub(blow.Mul(.1))
	a.jab(e.From, wound, contact, .45, .75)
	a.Impact(wound, contact, .5, theme.Gold)
	return contact
}

// slay has a monster cry out, reel and fall from the island. It leaves its prize in the air.
func (a *action) slay(e league.Event) {
	times := quickSlaying
	if a.grand {
		times = grandSlaying
	}
	slot := slotOf(e.Monster)
	blow := a.Next
	monster := a.paths[slot](blow)
	a.Script.Sound(blow, cue.Slay, soundSource(e.Monster))
	a.animate(slot, blow, times.fallen, func(f *figure, done float32) {
		t := done * times.fallen
		cry := ease.Out(ease.Span(t, 0, times.topples))
		fall := ease.Span(t, times.topples, times.fallen)
		f.gape = max(f.gape, 1.2*cry+.3*geom.Wave(3*fall))
		f.Squash -= .2 * cry * (1 - fall)
		f.Lean = f.Lean.Add(f.outward().Mul(.3*cry + 2.6*fall)).Add(geom.Vec{0, 0, .1 * geom.Wave(3*cry) * (1 - fall)})
		f.At = f.At.Add(f.outward().Mul(2.1 * (2 - fall) * fall)).Add(geom.Up.Mul(fall * (4.2 - 8.2*fall)))
		f.Alpha = 1 - ease.Span(fall, .75, 1)
		f.zone = 1 - ease.Span(fall, 0, .5)
	})
	color := theme.Monsters[e.Monster]
	a.Burst(monster.lair(), 14, .6, blow+times.topples, .6, color, color.Mix(mark.White, .6), theme.Health)
	a.sendPrize(e, monster.lair().Add(geom.Up.Mul(.7)), blow, times)
	a.lairFree = blow + times.arrives
	a.Next = blow + times.prizeFlies
	if a.grand {
		a.Script.Answer = blow
		a.frameSlaying(e, &monster, blow)
	}
}

// owners returns the pieces that will wear a monster's prize.
func (a *action) owners(e league.Event) []rules.Square {
	if e.Monster == league.Herald {
		return []rules.Square{e.From}
	}
	var owners []rules.Square
	a.Each(func(sq rules.Square, p anim.Pose) {
		if e.Monster == league.Baron && p.Piece == (rules.Piece{Color: e.Piece.Color, Kind: rules.Pawn}) {
			owners = append(owners, sq)
		}
	})
	if len(owners) == 0 {
		return []rules.Square{a.Layout.Board.King(e.Piece.Color)}
	}
	return owners
}

// sendPrize raises a gem from where a monster was, and flies it, or a splinter of it, to each of its owners.
func (a *action) sendPrize(e league.Event, from geom.Vec, blow float32, times slaying) {
	color := theme.Monsters[e.Monster]
	appears := blow + times.topples
	flies := blow + times.prizeFlies
	arrives := blow + times.arrives
	for _, sq := range a.owners(e) {
		head := geom.Center(sq).Add(geom.Up.Mul(a.Shape(a.Layout.Board[sq].Kind).Height + .1))
		way := func(t float32) geom.Vec {
			risen := from.Add(geom.Up.Mul(.7 * ease.Out(ease.Span(t, appears, flies))))
			flown := ease.Smooth(ease.Span(t, flies, arrives))
			return geom.Between(risen, head, flown).Add(geom.Up.Mul(1.1 * ease.Arc(flown)))
		}
		a.Script.Visual(appears, arrives+.1-appears, func(done float32) {
			t := ease.Mix(appears, arrives+.1, done)
			alpha := min(ease.Span(t, appears, appears+.15), 1-ease.Span(t, arrives, arrives+.1))
			size := ease.Mix(.3, .16, ease.Span(t, flies, arrives))
			a.view.show(shining(prop(leaguemodels.Gem(), placed(way(t), size).Mul4(mgl32.HomogRotate3DY(5*t)), color.Fade(alpha)), .6))
			a.DrawTrail(way, max(t-.14, min(flies, t)), t, .07, color.Mix(mark.White, .5).Fade(alpha))
		})
		a.Ripple(geom.Center(sq), arrives, color)
		a.Sparkle(geom.Center(sq), arrives-.1, .4, color)
		a.Direct(sq, arrives, .3, func(p *anim.Pose, done float32) { p.Glow = max(p.Glow, .6*ease.Arc(done)) })
	}
	a.Script.Sound(arrives, cue.Prize, a.Resting(a.owners(e)[0]))
	for sq := range a.Parts { // The prize may change others too.
		a.Parts[sq].SignChange = max(a.Parts[sq].SignChange, arrives)
	}
}

// frameSlaying takes the camera down among the pieces on the player's side, to look out at the lair against
// the sky. It draws back as the prize sets off, so that its owner is seen.
func (a *action) frameSlaying(e league.Event, monster *figure, blow float32) {
	behind := 180 * geom.Round(a.Camera.Yaw/180)
	inward := -monster.outward()[0] * camera.Toward(behind)[2]
	focus := monster.lair().Add(geom.Up.Mul(1.05))
	first := camera.CloseUp{Yaw: behind + 38*inward, Pitch: 15, Focus: focus.Sub(monster.outward().Mul(.9)), Span: 3.9}
	last := camera.CloseUp{Yaw: behind + 22*inward, Pitch: 19, Focus: focus.Sub(geom.Up.Mul(.3)), Span: 4.6}
	leave := blow + grandSlaying.prizeFlies - .1
	end := leave + 1.2
	a.Script.Shot = camera.Shot{
		Enter: blow - .3, Leave: leave, End: end, Strength: 1, First: first, Last: last, DriftStart: blow - .4, DriftEnd: leave + .2, Shake: blow,
		Empty: blow + grandSlaying.prizeFlies + .1,
	}
	a.Script.Last(end + .2)
	toCamera := camera.Toward(behind + 30*inward)
	a.Each(func(sq rules.Square, p anim.Pose) {
		offset := geom.Level(p.At.Sub(first.Focus))
		nearer := offset.Dot(toCamera)
		if sq != e.From && nearer > 0 && offset.Cross(toCamera).Len() < 1.5+.1*nearer {
			a.Script.Dimmed.Add(sq)
		}
	})
}
