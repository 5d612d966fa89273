package fight

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// stance is how a fighter stands at one moment, in its own terms: ahead is towards the opponent, and
// aside is towards the camera. Lengths are squares and angles are radians.
type stance struct {
	ahead, up, aside float32
	lean, bend, tilt float32 // the tilt is a bend aside
	squash           float32
	turn             float32 // from ahead towards aside; the weapon goes round with it
	glow, haze       float32
	tremble          float32

	hand       geom.Vec // ahead, up and aside, from beside the shoulder
	pitch, yaw float32  // of the weapon: up from level, and from ahead towards aside
	roll       float32  // 0 leads with the edge downwards, and a quarter turn sweeps it in from aside
}

// plus adds a share of another stance.
func (s stance) plus(o stance, share float32) stance {
	return stance{
		ahead:   s.ahead + o.ahead*share,
		up:      s.up + o.up*share,
		aside:   s.aside + o.aside*share,
		lean:    s.lean + o.lean*share,
		bend:    s.bend + o.bend*share,
		tilt:    s.tilt + o.tilt*share,
		squash:  s.squash + o.squash*share,
		turn:    s.turn + o.turn*share,
		glow:    s.glow + o.glow*share,
		haze:    s.haze + o.haze*share,
		tremble: s.tremble + o.tremble*share,
		hand:    s.hand.Add(o.hand.Mul(share)),
		pitch:   s.pitch + o.pitch*share,
		yaw:     s.yaw + o.yaw*share,
		roll:    s.roll + o.roll*share,
	}
}

func (s stance) toward(to stance, t float32) stance { return s.plus(to.plus(s, -1), t) }

// key is a stance, when it is reached, and the curve that leads to it.
type key struct {
	time   float32
	curve  func(float32) float32
	stance stance
}

// accelerate is the curve of a blow, and of a fall.
func accelerate(t float32) float32 { return t * t }

func steady(t float32) float32 { return t }

// fighter is a piece that moves through a list of keys.
type fighter struct {
	board         *anim.Board
	piece         rules.Piece
	way           anim.Actor // where it would stand with no stance
	forward, side geom.Vec
	keys          []key
	armedUntil    float32 // or 0, if it has no weapon
}

func (f *fighter) add(time float32, curve func(float32) float32, s stance) {
	f.keys = append(f.keys, key{time, curve, s})
}

// hold keeps the last stance until a time.
func (f *fighter) hold(until float32) { f.add(until, ease.Smooth, f.last()) }

func (f *fighter) last() stance { return f.keys[len(f.keys)-1].stance }

func (f *fighter) stanceAt(t float32) stance {
	previous := f.keys[0]
	for _, next := range f.keys[1:] {
		if t < next.time {
			return previous.stance.toward(next.stance, next.curve(ease.Span(t, previous.time, next.time)))
		}
		previous = next
	}
	return previous.stance
}

// world turns ahead, up and aside into a direction in the world.
func (f *fighter) world(v geom.Vec) geom.Vec {
	return f.forward.Mul(v[0]).Add(geom.Up.Mul(v[1])).Add(f.side.Mul(v[2]))
}

// own is the reverse of world.
func (f *fighter) own(v geom.Vec) geom.Vec { return geom.Vec{v.Dot(f.forward), v[1], v.Dot(f.side)} }

// pose is the fighter as an anim.Actor.
func (f *fighter) pose(t float32) anim.Pose {
	s := f.stanceAt(t)
	s.bend += .12 * s.tremble * geom.Wave(16*t)
	s.ahead += .012 * s.tremble * geom.Wave(21*t)
	return f.posed(s, t)
}

func (f *fighter) posed(s stance, t float32) anim.Pose {
	p := f.way(t)
	p.At = p.At.Add(f.world(geom.Vec{s.ahead, s.up, s.aside}))
	p.Lean = p.Lean.Add(f.forward.Mul(s.lean))
	p.Bend = p.Bend.Add(f.world(geom.Vec{s.bend, 0, s.tilt}))
	p.Squash += s.squash
	p.Turn += s.turn * f.side.Dot(geom.Up.Cross(f.forward))
	p.Glow = max(p.Glow, s.glow)
	p.Haze = s.haze
	return p
}

func (f *fighter) shape() *geom.Shape { return f.board.Shape(f.piece.Kind) }

// axis returns the point that is a share of the way up a posed fighter.
func (f *fighter) axis(p anim.Pose, share float32) geom.Vec {
	in := f.board.Instance(p)
	return in.Point(geom.Up.Mul(share * f.shape().Height))
}

// grip is how the fighter holds its weapon in a stance. Neither end of the weapon goes into the board.
func (f *fighter) grip(s stance, t float32) anim.Grip {
	const floor = .05
	w := &weapons[f.piece.Kind]
	sinPitch, cosPitch := geom.SinCos(s.pitch)
	sinYaw, cosYaw := geom.SinCos(s.yaw + s.turn)
	sinRoll, cosRoll := geom.SinCos(s.roll)
	sinTurn, cosTurn := geom.SinCos(s.turn)
	downwards := geom.Vec{sinPitch * cosYaw, -cosPitch, sinPitch * sinYaw}
	inwards := geom.Vec{sinYaw, 0, -cosYaw}
	aside := s.hand[2] + f.shape().Girth(anim.ShoulderShare) + .15

	g := anim.Grip{
		Shoulder: f.board.Shoulder(f.posed(s, t)),
		Along:    f.world(geom.Vec{cosPitch * cosYaw, sinPitch, cosPitch * sinYaw}),
		Edge:     f.world(downwards.Mul(cosRoll).Add(inwards.Mul(sinRoll))),
		Size:     w.size,
		Grown:    1,
	}
	g.Hand = g.Shoulder.Add(f.world(geom.Vec{s.hand[0]*cosTurn - aside*sinTurn, s.hand[1], s.hand[0]*sinTurn + aside*cosTurn}))
	g.Hand[1] = max(g.Hand[1], floor-sinPitch*w.size*w.tip[1], floor+sinPitch*w.size*w.butt)
	return g
}

// reach changes a stance so that a point of the weapon is on a target. The body goes as far ahead as it
// may, and jumps if the target is high; the arm does the rest.
func (f *fighter) reach(s stance, t float32, point, target geom.Vec, leastAhead, mostAhead float32) stance {
	const armUp = .14
	const mostAside = .16
	miss := func() geom.Vec {
		g := f.grip(s, t)
		return f.own(target.Sub(g.Point(point)))
	}
	gap := miss()
	s.ahead = mgl32.Clamp(s.ahead+gap[0], leastAhead, mostAhead)
	s.aside = mgl32.Clamp(s.aside+gap[2], -mostAside, mostAside)
	s.up = max(s.up+gap[1]-armUp, 0)
	for range 3 { // The floor can hold the hand back, and so one step may not be enough.
		s.hand = s.hand.Add(miss())
	}
	return s
}
