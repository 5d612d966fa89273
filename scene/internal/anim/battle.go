package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// A battle's timetable, in seconds. A promotion or a check still fits after it, within 1.8 s.
const (
	armedAt    = .24
	windUpAt   = .38
	strikeAt   = .7
	contactAt  = .8
	recoverAt  = .88 // until then everything hangs on the blow
	advanceAt  = 1.12
	battleTime = 1.62
)

// strike is how a kind of piece attacks.
type strike struct {
	sound    cue.Kind
	eyeLevel float32 // where the camera looks
	hand     float32 // the height of the grip
	aim      float32 // where the blow lands, as a share of the defender's height
	tilt     float32 // of the swing's plane: 0 is overhead, a quarter turn is level
	swing    float32 // how far back the weapon turns, in radians
	draw     float32 // how far back the grip goes
	face     float32 // how far the striking face stands out from the weapon's line
	jump     float32
	spin     float32 // of the attacker, through the strike
	glow     float32
	shatters bool
}

var strikes = [...]strike{
	rules.Pawn:   {sound: cue.Thrust, eyeLevel: .55, hand: .42, aim: .5, swing: .12, draw: .6},
	rules.Knight: {sound: cue.Charge, eyeLevel: 1.2, hand: .5, aim: .68, swing: .35, draw: .3},
	rules.Bishop: {sound: cue.Zap, eyeLevel: .8, hand: .72, aim: .72, swing: 2*math.Pi + 1, draw: .12, face: .04, jump: .22, glow: 1, shatters: true},
	rules.Rook:   {sound: cue.Crush, eyeLevel: 1, hand: .8, aim: 1, swing: 2.2, draw: .1, face: .22, jump: .5, shatters: true},
	rules.Queen:  {sound: cue.Slash, eyeLevel: .7, hand: .75, aim: .58, tilt: 1.4, swing: 3.4, face: .06, jump: .12, spin: 2 * math.Pi, shatters: true},
	rules.King:   {sound: cue.Cleave, eyeLevel: .9, hand: .85, aim: .72, tilt: .2, swing: 2.1, draw: .15, face: .07},
}

// wound says how far back a blow is drawn: 1 at the top of the wind-up, and 0 on contact.
func wound(t float32) float32 {
	switch {
	case t < strikeAt:
		return ease.Mix(.45, 1, ease.Smooth(ease.Span(t, windUpAt, strikeAt-.05)))
	case t < recoverAt:
		done := ease.Span(t, strikeAt, contactAt)
		return 1 - done*done
	}
	return .22 * ease.Out(ease.Span(t, recoverAt, advanceAt))
}

// battle stages the capture of the piece on a square. It returns the attacker's part, and its landing.
func (b *Board) battle(m rules.Move, sq rules.Square, was Taken, before *[64]Pose) (Actor, float32) {
	from := before[m.From]
	victim := before[sq]
	k := strikes[from.Piece.Kind]
	blow := geom.Heading(geom.Center(m.From), victim.At)
	stage := b.frame(victim, from.Piece, blow, m.From, sq)

	attacker, landing := b.closeIn(from, Standing(from.Piece, m.To), victim, blow, before)
	if from.Piece.Kind == rules.Knight {
		attacker, landing = b.charge(from, Standing(from.Piece, m.To), blow, before)
	}
	point := b.wield(k, attacker, victim, blow, stage)
	b.Script.Sound(strikeAt-.06, cue.Swing, from)
	b.Script.Sound(contactAt, k.sound, victim)
	b.Flash(point, contactAt, .16+.16*k.glow)
	b.Ripple(victim.At, contactAt, b.Theme.Highlight)

	place := b.Reseat(was, victim.Piece, advanceAt, battleTime)
	b.Script.Add(battleTime, Blend(place.Shrunk(), place, advanceAt+.25, battleTime))
	defender := brace(victim, blow, k.aim == 1)
	if k.shatters {
		b.Script.Sound(recoverAt, cue.Shatter, victim)
		b.Shatter(victim, blow.Mul(min(1, 3*(1-k.aim))), recoverAt, .6)
		defender = defender.Then(recoverAt, Blend(victim.Shrunk(), victim.Shrunk(), 0, 0))
	} else {
		const down = advanceAt + .06
		way := b.findFall(sq, m.From, blow)
		way.slide = way.slide.Mul(-.6) // it is knocked off the square, and so out of the attacker's way
		fall := topple(defender(recoverAt), way, recoverAt, down)
		b.Script.Sound(ease.Mix(recoverAt, down, .7), cue.Topple, victim)
		defender = defender.Then(recoverAt, fall).Then(down, Blend(fall(down), fall(down).Shrunk(), down, down+.16))
	}
	b.Script.Add(battleTime, defender)
	return attacker, landing
}

// closeIn brings an attacker within reach, leans it into its blow, and steps it onto the square.
func (b *Board) closeIn(from, to, victim Pose, blow geom.Vec, others *[64]Pose) (Actor, float32) {
	k := strikes[from.Piece.Kind]
	stance := to
	stance.At = victim.At.Sub(blow.Mul(min(1.12, geom.Level(victim.At.Sub(from.At)).Len())))
	approach, _ := b.Travel(from, stance, 0, others)
	advance, landing := b.Travel(stance, to, advanceAt, others)
	return approach.Then(windUpAt+.03, func(t float32) Pose {
		p := approach(t)
		back := ease.Smooth(ease.Span(t, windUpAt+.03, strikeAt-.05))
		through := ease.Span(t, strikeAt, contactAt)
		over := ease.Smooth(ease.Span(t, recoverAt, advanceAt))
		p.Lean = blow.Mul(ease.Mix(-.17*back, .2, through) * (1 - over))
		p.At = p.At.Add(blow.Mul(.1 * through * (1 - over))).Add(geom.Up.Mul(k.jump * back * (1 - through*through)))
		p.Turn += k.spin * ease.Smooth(ease.Span(t, strikeAt-.08, recoverAt))
		p.Squash = .2 * k.jump * Settle(t, contactAt)
		return p
	}).Then(advanceAt, advance), landing
}

// charge is the knight's way: it rears, leaps, strikes from the air and comes down on the square.
func (b *Board) charge(from, to Pose, blow geom.Vec, others *[64]Pose) (Actor, float32) {
	const (
		leaving    = windUpAt + .08
		landing    = advanceAt + .26
		strikeFrom = .54
	)
	height := b.clearing(from.At, to.At, others)
	return func(t float32) Pose {
		hang := .05 * ease.Span(t, recoverAt, advanceAt)
		done := strikeFrom*ease.Span(t, leaving, contactAt) + hang + (1-strikeFrom-.05)*ease.Span(t, advanceAt, landing)
		p := from.Toward(to, ease.Smooth(done))
		rear := ease.Smooth(ease.Span(t, .1, leaving))
		down := ease.Smooth(ease.Span(t, advanceAt-.1, landing))
		p.At[1] = ease.Mix(from.At[1], 0, rear) + height*leap(done)
		p.Turn = from.Turn + geom.Wrap(geom.Bearing(blow)-from.Turn, 2*math.Pi)*ease.Smooth(ease.Span(t, 0, .3))
		p.Turn += geom.Wrap(to.Turn-geom.Bearing(blow), 2*math.Pi) * down
		p.Lean = blow.Mul(ease.Mix(-.35*rear, .3, ease.Smooth(ease.Span(t, leaving+.1, contactAt))) * (1 - down))
		p.Squash = .16*ease.Arc(ease.Span(t, leaving-.16, leaving+.03)) + gaits[rules.Knight].thud*Settle(t, landing)
		return p
	}, landing
}

// brace is the defender: it trembles under the raised weapon, and lights up as the blow lands.
func brace(victim Pose, blow geom.Vec, crushed bool) Actor {
	return func(t float32) Pose {
		p := victim
		fear := ease.Arc(ease.Span(t, windUpAt-.1, contactAt))
		hit := ease.Out(ease.Span(t, contactAt, recoverAt))
		p.Lean = blow.Mul(.13 * fear).Add(blow.Cross(geom.Up).Mul(.035 * fear * geom.Wave(t*14)))
		p.Squash = .07 * fear
		if t >= contactAt {
			p.Glow = 1 - .5*hit
		}
		if crushed {
			p.Squash += .3 * hit
		} else {
			p.Lean = p.Lean.Add(blow.Mul(.2 * hit))
		}
		return p
	}
}

// wield gives the attacker its weapon, on the side towards the camera. The weapon is sized and turned
// so that on contact it touches the defender's real surface, at the point returned.
func (b *Board) wield(k strike, attacker Actor, victim Pose, blow, side geom.Vec) geom.Vec {
	grip := func(t float32) geom.Vec {
		p := attacker(t)
		return p.At.Add(geom.Up.Mul(k.hand)).Add(side.Mul(.3)).Add(p.Lean.Mul(k.hand)).Sub(blow.Mul(.2 + k.draw*wound(t)))
	}
	sin, cos := geom.SinCos(k.tilt)
	back := geom.Up.Mul(cos).Add(side.Mul(sin)) // where the weapon comes from
	shape := b.Shape(victim.Piece.Kind)
	point := victim.At.Add(geom.Up.Mul(shape.Height * k.aim))
	if k.aim < 1 {
		r := geom.Ray{From: grip(contactAt), Along: point.Sub(grip(contactAt)).Normalize()}
		d := shape.Hit(r, b.Matrix(victim))
		if d != geom.Miss {
			point = r.From.Add(r.Along.Mul(d))
		}
	}
	line := point.Add(back.Mul(k.face)).Sub(grip(contactAt))
	axis := line.Cross(back).Normalize()

	kind := attacker(0).Piece.Kind
	pose := func(t, alpha float32) draw.Instance {
		size := line.Len() * ease.Back(ease.Span(t, armedAt, windUpAt+.04)) * (1 - ease.Smooth(ease.Span(t, advanceAt-.1, advanceAt+.04)))
		along := mgl32.QuatRotate(k.swing*wound(t), axis).Rotate(line.Normalize()).Mul(max(size, .001))
		model := mgl32.Mat4FromCols(along.Cross(axis).Vec4(0), along.Vec4(0), axis.Mul(along.Len()).Vec4(0), grip(t).Vec4(1))
		colors := b.Theme
		return draw.Instance{
			Mesh: models.Weapon(kind), Model: model, Moving: true, Color: colors.Accent.Mix(mark.White, .25).Fade(alpha),
			Edge: colors.Edges[rules.Black].Fade(geom.Floor(alpha)), Glow: mark.White.Fade(k.glow * .6 * ease.Span(t, windUpAt, strikeAt)),
		}
	}
	const length = advanceAt + .04 - armedAt
	b.Script.Visual(armedAt, length, func(done float32) {
		t := armedAt + done*length
		b.AddInstance(pose(t, 1))
		for i := float32(1); i < 4 && t > strikeAt+.02 && t < contactAt+.02; i++ { // its trail
			b.AddInstance(pose(t-.012*i, .45/i))
		}
	})
	return point
}

// frame moves the camera in on a battle, turning towards its flank. It returns that flank.
func (b *Board) frame(victim Pose, attacker rules.Piece, blow geom.Vec, from, sq rules.Square) geom.Vec {
	const (
		mostTurn  = 62
		leastTurn = 8
		pitch     = 32
	)
	near := b.Camera.Lens.Near()
	side := blow.Cross(geom.Up)
	if side.Dot(near)-victim.At.Dot(side)*.001 < 0 {
		side = side.Mul(-1)
	}
	turn := mgl32.RadToDeg(geom.Wrap(geom.Bearing(side)-geom.Bearing(near), 2*math.Pi))
	b.Script.Fighters = [2]rules.Piece{attacker, victim.Piece}
	b.Script.Shot = camera.Shot{
		Weight:  closeUp,
		Yaw:     float32(math.Copysign(float64(max(leastTurn, min(geom.Abs(turn), mostTurn))), float64(turn))),
		Pitch:   min(0, pitch-b.Camera.Pitch),
		Magnify: 2.7 * b.Camera.Zoom,
		Focus:   victim.At.Sub(blow.Mul(.5)).Add(geom.Up.Mul(strikes[attacker.Kind].eyeLevel)),
	}
	closest := *b.Camera
	closest.Update(&b.Script.Shot, 1)
	for other := range rules.Square(64) {
		offset := geom.Center(other).Sub(geom.Level(b.Script.Shot.Focus))
		ahead := offset.Dot(closest.Lens.Near())
		if other != from && other != sq && ahead > -2.2 && ahead < 2.9 && geom.Abs(offset.Dot(closest.Lens.Right())) < 1.6 {
			b.Script.Dimmed.Add(other)
		}
	}
	return side
}

func closeUp(t float32) float32 {
	return ease.Smooth(ease.Span(t, 0, .5)) * (1 - ease.Smooth(ease.Span(t, advanceAt+.04, battleTime)))
}
