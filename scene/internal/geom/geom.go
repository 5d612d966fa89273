// Package geom holds the geometry of the scene: points on the board, rays, and the shapes that rays hit.
package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/rules"
)

// Vec is a point or a direction. The world is measured in squares: x towards the h-file, y up, z towards White.
type Vec = mgl32.Vec3

// Up points away from the board.
var Up = Vec{0, 1, 0}

// Center returns the middle of a square.
func Center(s rules.Square) Vec { return Vec{float32(s.File()) - 3.5, 0, 3.5 - float32(s.Rank())} }

// SquareUnder returns NoSquare off the board.
func SquareUnder(p Vec) rules.Square {
	if max(Abs(p[0]), Abs(p[2])) >= 4 {
		return rules.NoSquare
	}
	return rules.SquareAt(min(int(p[0]+4), 7), min(int(4-p[2]), 7))
}

// Between returns the point that lies the share t of the way from a to b.
func Between(a, b Vec, t float32) Vec { return a.Add(b.Sub(a).Mul(t)) }

// Heading is the level direction from one point to another, or any if they are one above the other.
func Heading(from, to Vec) Vec {
	d := Vec{to[0] - from[0], 0, to[2] - from[2]}
	if d.Len() < 1e-4 {
		return Vec{0, 0, -1}
	}
	return d.Normalize()
}

// Abs is math.Abs for float32.
func Abs(v float32) float32 { return max(v, -v) }

// OneIf returns 1 for true and 0 for false.
func OneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// SinCos is math.Sincos for float32.
func SinCos(radians float32) (sin, cos float32) {
	s, c := math.Sincos(float64(radians))
	return float32(s), float32(c)
}

// Wrap returns the equivalent of an angle that is nearest to zero.
func Wrap(angle, period float32) float32 {
	return float32(math.Remainder(float64(angle), float64(period)))
}

// Sqrt is 0 for a negative number, so that rounding never gives NaN.
func Sqrt(v float32) float32 { return float32(math.Sqrt(float64(max(v, 0)))) }

// Floor is math.Floor for float32.
func Floor(v float32) float32 { return float32(math.Floor(float64(v))) }

// Round returns the nearest whole number.
func Round(v float32) float32 { return Floor(v + .5) }

// Wave is one period of a sine as t goes from 0 to 1.
func Wave(t float32) float32 { return float32(math.Sin(2 * math.Pi * float64(t))) }

// Level drops the height of a point or a direction.
func Level(v Vec) Vec { return Vec{v[0], 0, v[2]} }

// Bearing is the turn that makes a knight face a level direction.
func Bearing(way Vec) float32 { return float32(math.Atan2(float64(-way[2]), float64(way[0]))) }
