package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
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
func (s *Scene) battle(m rules.Move, sq rules.Square, was taken, before *[64]pose) (actor, float32) {
	from, victim := before[m.From], before[sq]
	k, blow := strikes[from.piece.Kind], heading(center(m.From), victim.at)
	stage := s.frame(victim, from.piece, blow, m.From, sq)

	attacker, landing := s.closeIn(from, standing(from.piece, m.To), victim, blow, before)
	if from.piece.Kind == rules.Knight {
		attacker, landing = s.charge(from, standing(from.piece, m.To), blow, before)
	}
	point := s.wield(k, attacker, victim, blow, stage)
	s.script.sound(strikeAt-.06, cue.Swing, from)
	s.script.sound(contactAt, k.sound, victim)
	s.flash(point, contactAt, .16+.16*k.glow)
	s.ripple(victim.at, contactAt, s.look.Theme.Highlight)

	place := s.reseat(was, victim.piece, advanceAt, battleTime)
	s.script.add(battleTime, blend(place.shrunk(), place, advanceAt+.25, battleTime))
	defender := brace(victim, blow, k.aim == 1)
	if k.shatters {
		s.script.sound(recoverAt, cue.Shatter, victim)
		s.shatter(victim, blow.Mul(min(1, 3*(1-k.aim))), recoverAt, .6)
		defender = defender.then(recoverAt, blend(victim.shrunk(), victim.shrunk(), 0, 0))
	} else {
		const down = advanceAt + .06
		way := s.findFall(sq, m.From, blow)
		way.slide = way.slide.Mul(-.6) // it is knocked off the square, and so out of the attacker's way
		fall := topple(defender(recoverAt), way, recoverAt, down)
		s.script.sound(ease.Mix(recoverAt, down, .7), cue.Topple, victim)
		defender = defender.then(recoverAt, fall).then(down, blend(fall(down), fall(down).shrunk(), down, down+.16))
	}
	s.script.add(battleTime, defender)
	return attacker, landing
}

// closeIn brings an attacker within reach, leans it into its blow, and steps it onto the square.
func (s *Scene) closeIn(from, to, victim pose, blow vec, others *[64]pose) (actor, float32) {
	k, stance := strikes[from.piece.Kind], to
	stance.at = victim.at.Sub(blow.Mul(min(1.12, level(victim.at.Sub(from.at)).Len())))
	approach, _ := s.travel(from, stance, 0, others)
	advance, landing := s.travel(stance, to, advanceAt, others)
	return approach.then(windUpAt+.03, func(t float32) pose {
		p, back := approach(t), ease.Smooth(ease.Span(t, windUpAt+.03, strikeAt-.05))
		through, over := ease.Span(t, strikeAt, contactAt), ease.Smooth(ease.Span(t, recoverAt, advanceAt))
		p.lean = blow.Mul(ease.Mix(-.17*back, .2, through) * (1 - over))
		p.at = p.at.Add(blow.Mul(.1 * through * (1 - over))).Add(up.Mul(k.jump * back * (1 - through*through)))
		p.turn += k.spin * ease.Smooth(ease.Span(t, strikeAt-.08, recoverAt))
		p.squash = .2 * k.jump * settle(t, contactAt)
		return p
	}).then(advanceAt, advance), landing
}

// charge is the knight's way: it rears, leaps, strikes from the air and comes down on the square.
func (s *Scene) charge(from, to pose, blow vec, others *[64]pose) (actor, float32) {
	const leaving, landing, strikeFrom = windUpAt + .08, advanceAt + .26, .54
	height := s.clearing(from.at, to.at, others)
	return func(t float32) pose {
		hang := .05 * ease.Span(t, recoverAt, advanceAt)
		done := strikeFrom*ease.Span(t, leaving, contactAt) + hang + (1-strikeFrom-.05)*ease.Span(t, advanceAt, landing)
		p, rear := from.toward(to, ease.Smooth(done)), ease.Smooth(ease.Span(t, .1, leaving))
		down := ease.Smooth(ease.Span(t, advanceAt-.1, landing))
		p.at[1] = ease.Mix(from.at[1], 0, rear) + height*leap(done)
		p.turn = from.turn + wrap(bearing(blow)-from.turn, 2*math.Pi)*ease.Smooth(ease.Span(t, 0, .3))
		p.turn += wrap(to.turn-bearing(blow), 2*math.Pi) * down
		p.lean = blow.Mul(ease.Mix(-.35*rear, .3, ease.Smooth(ease.Span(t, leaving+.1, contactAt))) * (1 - down))
		p.squash = .16*ease.Arc(ease.Span(t, leaving-.16, leaving+.03)) + gaits[rules.Knight].thud*settle(t, landing)
		return p
	}, landing
}

// brace is the defender: it trembles under the raised weapon, and lights up as the blow lands.
func brace(victim pose, blow vec, crushed bool) actor {
	return func(t float32) pose {
		p, fear, hit := victim, ease.Arc(ease.Span(t, windUpAt-.1, contactAt)), ease.Out(ease.Span(t, contactAt, recoverAt))
		p.lean, p.squash = blow.Mul(.13*fear).Add(blow.Cross(up).Mul(.035*fear*wave(t*14))), .07*fear
		if t >= contactAt {
			p.glow = 1 - .5*hit
		}
		if crushed {
			p.squash += .3 * hit
		} else {
			p.lean = p.lean.Add(blow.Mul(.2 * hit))
		}
		return p
	}
}

// wield gives the attacker its weapon, on the side towards the camera. The weapon is sized and turned
// so that on contact it touches the defender's real surface, at the point returned.
func (s *Scene) wield(k strike, attacker actor, victim pose, blow, side vec) vec {
	grip := func(t float32) vec {
		p := attacker(t)
		return p.at.Add(up.Mul(k.hand)).Add(side.Mul(.3)).Add(p.lean.Mul(k.hand)).Sub(blow.Mul(.2 + k.draw*wound(t)))
	}
	sin, cos := sincos(k.tilt)
	back := up.Mul(cos).Add(side.Mul(sin)) // where the weapon comes from
	shape := s.shape(victim.piece.Kind)
	point := victim.at.Add(up.Mul(shape.height * k.aim))
	if k.aim < 1 {
		r := ray{grip(contactAt), point.Sub(grip(contactAt)).Normalize()}
		if d := shape.hit(r, s.matrix(victim)); d != miss {
			point = r.from.Add(r.along.Mul(d))
		}
	}
	line := point.Add(back.Mul(k.face)).Sub(grip(contactAt))
	axis := line.Cross(back).Normalize()

	kind := attacker(0).piece.Kind
	pose := func(t, alpha float32) draw.Instance {
		size := line.Len() * ease.Back(ease.Span(t, armedAt, windUpAt+.04)) * (1 - ease.Smooth(ease.Span(t, advanceAt-.1, advanceAt+.04)))
		along := mgl32.QuatRotate(k.swing*wound(t), axis).Rotate(line.Normalize()).Mul(max(size, .001))
		model := mgl32.Mat4FromCols(along.Cross(axis).Vec4(0), along.Vec4(0), axis.Mul(along.Len()).Vec4(0), grip(t).Vec4(1))
		theme := &s.look.Theme
		return draw.Instance{
			Mesh: models.Weapon(kind), Model: model, Moving: true, Color: theme.Accent.Mix(white, .25).Fade(alpha),
			Edge: theme.Edges[rules.Black].Fade(floor(alpha)), Glow: white.Fade(k.glow * .6 * ease.Span(t, windUpAt, strikeAt)),
		}
	}
	const length = advanceAt + .04 - armedAt
	s.script.effect(armedAt, length, func(w *draw.World, done float32) {
		t := armedAt + done*length
		w.Instances = append(w.Instances, pose(t, 1))
		for i := float32(1); i < 4 && t > strikeAt+.02 && t < contactAt+.02; i++ { // its trail
			w.Instances = append(w.Instances, pose(t-.012*i, .45/i))
		}
	})
	return point
}
