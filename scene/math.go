package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/rules"
)

// The world is measured in squares: x towards the h-file, y up, z towards White.
type vec = mgl32.Vec3

var up = vec{0, 1, 0}

func center(s rules.Square) vec { return vec{float32(s.File()) - 3.5, 0, 3.5 - float32(s.Rank())} }

// squareUnder returns NoSquare off the board.
func squareUnder(p vec) rules.Square {
	if max(abs(p[0]), abs(p[2])) >= 4 {
		return rules.NoSquare
	}
	return rules.SquareAt(min(int(p[0]+4), 7), min(int(4-p[2]), 7))
}

func between(a, b vec, t float32) vec { return a.Add(b.Sub(a).Mul(t)) }

// heading is the level direction from one point to another, or any if they are one above the other.
func heading(from, to vec) vec {
	d := vec{to[0] - from[0], 0, to[2] - from[2]}
	if d.Len() < 1e-4 {
		return vec{0, 0, -1}
	}
	return d.Normalize()
}

func abs(v float32) float32 { return max(v, -v) }

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

func sincos(radians float32) (sin, cos float32) {
	s, c := math.Sincos(float64(radians))
	return float32(s), float32(c)
}

// wrap returns the equivalent of an angle that is nearest to zero.
func wrap(angle, period float32) float32 {
	return float32(math.Remainder(float64(angle), float64(period)))
}

func sqrt(v float32) float32  { return float32(math.Sqrt(float64(max(v, 0)))) }
func floor(v float32) float32 { return float32(math.Floor(float64(v))) }
func round(v float32) float32 { return floor(v + .5) }

// wave is one period of a sine as t goes from 0 to 1.
func wave(t float32) float32 { return float32(math.Sin(2 * math.Pi * float64(t))) }

func level(v vec) vec { return vec{v[0], 0, v[2]} }

// bearing is the turn that makes a knight face a level direction.
func bearing(way vec) float32 { return float32(math.Atan2(float64(-way[2]), float64(way[0]))) }
