package fight

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// bystander reports whether a piece that takes no part in the battle stands on a square.
func (b *battle) bystander(sq rules.Square) bool {
	return b.Parts[sq].Actor != nil && b.Before.Poses[sq].Piece.Kind != rules.NoKind
}

// makeRoom has the bystanders that stand too near the ground of the fight hop back from it, lean away as
// they watch, and return. It gives where all of them stand meanwhile.
func (b *battle) makeRoom(post, blow geom.Vec) *[64]anim.Pose {
	const (
		room     = .76
		watching = 1.3
		mostStep = .33 // Any more and it would tread on its other neighbour.
		hopTime  = .22
	)
	var standing [64]anim.Pose
	for sq := range rules.Square(64) {
		if !b.bystander(sq) {
			continue
		}
		standing[sq] = b.Before.Poses[sq]
		at := geom.Center(sq)
		along := mgl32.Clamp(at.Sub(post).Dot(blow), -.2, b.distance+.5)
		nearest := post.Add(blow.Mul(along))
		distance := at.Sub(nearest).Len()
		if distance > watching {
			continue
		}
		away := geom.Heading(nearest, at)
		step := mgl32.Clamp(room-distance, 0, mostStep)
		standing[sq].At = at.Add(away.Mul(step))
		b.Direct(sq, 0, length, func(p *anim.Pose, done float32) {
			t := done * length
			out := ease.Span(t, 0, hopTime)
			home := ease.Span(t, length-hopTime, length)
			gone := ease.Smooth(out) * (1 - ease.Smooth(home))
			startled := ease.Arc(ease.Span(t, contactAt, contactAt+.25))
			p.At = p.At.Add(away.Mul(step * gone)).Add(geom.Up.Mul(.4 * step * (ease.Arc(out) + ease.Arc(home))))
			p.Lean = p.Lean.Add(away.Mul(.06*gone + .08*startled))
		})
	}
	return &standing
}

// clearWay fades away the bystanders that a weapon would touch, however far they have stepped back.
func (b *battle) clearWay() {
	const (
		step      = .012 // seconds
		near      = 2.8  // No weapon reaches a piece that is farther from its owner.
		thickness = .14
	)
	var points [9]geom.Vec
	for _, f := range [...]*fighter{&b.attacker, &b.defender} {
		w := &weapons[f.piece.Kind]
		for t := float32(drawnAt + .1); t < f.armedUntil-.04; t += step {
			g := f.grip(f.stanceAt(t), t)
			for i := range points {
				along := ease.Mix(-w.butt, w.tip[1], float32(i)/float32(len(points)-1))
				points[i] = g.Hand.Add(g.Along.Mul(along * w.size))
			}
			for sq := range rules.Square(64) {
				inReach := geom.Center(sq).Sub(g.Shoulder).Len() < near
				if inReach && !b.Script.Cleared.Has(sq) && b.bystander(sq) && b.Touches(b.Parts[sq].Actor(t), points[:], thickness) {
					b.Script.Cleared.Add(sq)
				}
			}
		}
	}
}

// placeCamera frames the fight from low down. It fades the bystanders that are still in the way, and
// pales the rest. It returns the side of the fight that is seen.
func (b *battle) placeCamera(post, blow geom.Vec, standing *[64]anim.Pose) geom.Vec {
	const pitch = 16
	middle := geom.Between(post, b.victim.At, .38)
	yaw := b.clearestYaw(middle, blow, standing)
	tallest := max(b.Shape(b.from.Piece.Kind).Height, b.Shape(b.victim.Piece.Kind).Height)
	span := 2.05 + .7*tallest
	first := camera.CloseUp{Yaw: yaw, Pitch: min(pitch, b.Camera.Pitch), Focus: middle.Add(geom.Up.Mul(.35 + .42*tallest)), Span: span + .15}
	last := first
	last.Span = span - .15
	drift := float32(.4) // from the wind-up towards the fall
	if b.defeat == batted || b.defeat.collapse == anim.Bowled {
		drift = .85
		last.Span = span + .3
	}
	last.Focus = first.Focus.Add(blow.Mul(drift))
	b.Script.Shot = camera.Shot{Enter: .56, Leave: 1.38, End: length - .04, Strength: 1, First: first, Last: last, DriftEnd: length}

	toCamera := camera.Toward(yaw)
	for sq, p := range standing {
		switch {
		case p.Piece.Kind == rules.NoKind:
		case hindrance(p.At.Sub(middle), toCamera) == 1:
			b.Script.Dimmed.Add(rules.Square(sq))
		default:
			b.Script.Hazed.Add(rules.Square(sq))
		}
	}
	side := blow.Cross(geom.Up)
	if side.Dot(toCamera) < 0 {
		return side.Mul(-1)
	}
	return side
}

// clearestYaw weighs the views that show the fight from the side: how many pieces are in the way, what is
// behind it, and how far the camera has to turn. It takes none from which the way on to the other player's view would make
// more than mostTravel degrees in all.
func (b *battle) clearestYaw(middle, blow geom.Vec, standing *[64]anim.Pose) float32 {
	const (
		mostTravel = 200
		mostTurn   = mostTravel / 2
		mostSkew   = .58 // the sine of the angle off side-on
	)
	now := b.Camera.Yaw
	next := camera.Behind(b.from.Piece.Color.Other())
	best := now
	least := float32(geom.Miss)
	for turn := float32(-mostTurn); turn <= mostTurn; turn += 5 {
		toCamera := camera.Toward(now + turn)
		skew := geom.Abs(toCamera.Dot(blow))
		if skew > mostSkew || geom.Abs(turn)+geom.Abs(geom.Wrap(next-now-turn, 360)) > mostTravel {
			continue
		}
		cost := geom.Abs(turn)/70 + 3*skew*skew + 1.5*bareness(middle, toCamera)
		for _, p := range standing {
			if p.Piece.Kind != rules.NoKind {
				cost += hindrance(p.At.Sub(middle), toCamera)
			}
		}
		if cost < least {
			best = now + turn
			least = cost
		}
	}
	return best
}

// bareness is 0 if a corner of the place, where its props stand, is behind the fight, and up to 1 if only sky is.
func bareness(middle, toCamera geom.Vec) float32 {
	const corner = 5.5
	aligned := float32(-1)
	for _, at := range [...]geom.Vec{{corner, 0, corner}, {corner, 0, -corner}, {-corner, 0, corner}, {-corner, 0, -corner}} {
		aligned = max(aligned, geom.Heading(at, middle).Dot(toCamera))
	}
	return 1 - ease.Span(aligned, .8, .96) // These are the cosines of 37 and 16 degrees.
}

// hindrance says how much a piece at an offset from the middle of a fight spoils the view of it: 1 if it
// hides the fighters, less if it only merges with them, and otherwise 0.
func hindrance(offset, toCamera geom.Vec) float32 {
	nearer := offset.Dot(toCamera)
	across := geom.Abs(offset.Dot(toCamera.Cross(geom.Up)))
	switch {
	case nearer > -.5 && across < 1.9 && nearer < 4.6:
		return 1
	case nearer > -1.7 && nearer < 0 && across < 1.5:
		return .3
	}
	return 0
}
