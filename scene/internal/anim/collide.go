package anim

import (
	"slices"

	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// bodyBalls is how many balls stand in for a piece's body when paths are planned.
const bodyBalls = 5

// body is a posed piece as a row of balls.
type body struct {
	centers [bodyBalls]geom.Vec
	radii   [bodyBalls]float32
}

func (p *Painter) body(pose Pose) body {
	shape := p.Shape(pose.Piece.Kind)
	in := p.Instance(pose)
	const thinnest = .19 // The balls of a slender piece must still leave no gaps between them.
	var b body
	for i := range bodyBalls {
		share := (float32(i) + .5) / bodyBalls
		b.centers[i] = in.Point(geom.Up.Mul(share * shape.Height))
		b.radii[i] = max(.9*shape.Girth(share), thinnest) * pose.Size
	}
	return b
}

// Collide reports whether two posed pieces reach into one another.
func (p *Painter) Collide(a, b Pose) bool {
	const farApart = 2.6
	if a.Piece.Kind == rules.NoKind || b.Piece.Kind == rules.NoKind || min(a.Alpha, b.Alpha) == 0 || a.At.Sub(b.At).Len() > farApart {
		return false
	}
	first := p.body(a)
	second := p.body(b)
	for i, center := range first.centers {
		for j, other := range second.centers {
			if center.Sub(other).Len() < first.radii[i]+second.radii[j] {
				return true
			}
		}
	}
	return false
}

// Touches reports whether any of some balls of one radius reaches a posed piece.
func (p *Painter) Touches(pose Pose, centers []geom.Vec, radius float32) bool {
	body := p.body(pose)
	for i, center := range body.centers {
		reach := body.radii[i] + radius
		if slices.ContainsFunc(centers, func(other geom.Vec) bool { return center.Sub(other).LenSqr() < reach*reach }) {
			return true
		}
	}
	return false
}

// Collisions counts the moments of a stretch of time at which an actor reaches into one of the others.
func (p *Painter) Collisions(actor Actor, start, end float32, others []Actor) int {
	const step = .01
	count := 0
	for t := start; t < end; t += step {
		pose := actor(t)
		if slices.ContainsFunc(others, func(other Actor) bool { return p.Collide(pose, other(t)) }) {
			count++
		}
	}
	return count
}
