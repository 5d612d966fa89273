// Package solid is a small modelling kit. Every shape it makes is a closed
// shell of triangles that wind counter-clockwise seen from outside.
package solid

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Vertex is one corner of a triangle.
type Vertex struct {
	Position, Normal mgl32.Vec3
	Shade            float32 // ambient light: 1 open, 0 dark
	Accent           float32 // 1 for a piece's accent colour, 0 for its own
}

// Triangle winds counter-clockwise seen from outside.
type Triangle [3]Vertex

// Solid is one or more closed shells, which may overlap. Its methods return
// new solids and leave the receiver as it was.
type Solid []Triangle

// Join gathers parts into one solid.
func Join(parts ...Solid) Solid { return slices.Concat(parts...) }

// Place applies a rigid motion or a reflection.
func (s Solid) Place(m mgl32.Mat4) Solid {
	turn := m.Mat3()
	placed := s.each(func(v *Vertex) {
		v.Position = m.Mul4x1(v.Position.Vec4(1)).Vec3()
		v.Normal = turn.Mul3x1(v.Normal)
	})
	if turn.Det() < 0 {
		for i := range placed {
			slices.Reverse(placed[i][:])
		}
	}
	return placed
}

// Move shifts the solid.
func (s Solid) Move(x, y, z float32) Solid { return s.Place(mgl32.Translate3D(x, y, z)) }

// Turn rotates the solid about the Y axis, by degrees.
func (s Solid) Turn(degrees float32) Solid {
	return s.Place(mgl32.HomogRotate3DY(mgl32.DegToRad(degrees)))
}

// Tilt rotates the solid about the Z axis, by degrees counter-clockwise in the side view.
func (s Solid) Tilt(degrees float32) Solid {
	return s.Place(mgl32.HomogRotate3DZ(mgl32.DegToRad(degrees)))
}

// Scale stretches the solid along each axis by a positive factor.
func (s Solid) Scale(x, y, z float32) Solid {
	return s.each(func(v *Vertex) {
		v.Position = mgl32.Vec3{v.Position[0] * x, v.Position[1] * y, v.Position[2] * z}
		v.Normal = mgl32.Vec3{v.Normal[0] / x, v.Normal[1] / y, v.Normal[2] / z}.Normalize()
	})
}

// Paired adds the solid's mirror image in the plane z = 0.
func (s Solid) Paired() Solid { return Join(s, s.Place(mgl32.Scale3D(1, 1, -1))) }

// Around repeats the solid at even steps about the Y axis.
func (s Solid) Around(count int) Solid {
	copies := make([]Solid, count)
	for i := range copies {
		copies[i] = s.Place(mgl32.HomogRotate3DY(2 * math.Pi * float32(i) / float32(count)))
	}
	return Join(copies...)
}

// Index returns the distinct vertices and three indices for each triangle.
func (s Solid) Index() ([]Vertex, []uint16) {
	vertices := make([]Vertex, 0, len(s))
	indices := make([]uint16, 0, 3*len(s))
	seen := make(map[Vertex]uint16, len(s))
	for _, t := range s {
		for _, v := range t {
			i, ok := seen[v]
			if !ok {
				i = uint16(len(vertices))
				seen[v] = i
				vertices = append(vertices, v)
			}
			indices = append(indices, i)
		}
	}
	return vertices, indices
}

func (s Solid) each(change func(*Vertex)) Solid {
	s = slices.Clone(s)
	for i := range s {
		for j := range s[i] {
			change(&s[i][j])
		}
	}
	return s
}

func (t *Triangle) normal() mgl32.Vec3 {
	return t[1].Position.Sub(t[0].Position).Cross(t[2].Position.Sub(t[0].Position)).Normalize()
}

func (t *Triangle) middle() mgl32.Vec3 {
	return t[0].Position.Add(t[1].Position).Add(t[2].Position).Mul(1.0 / 3)
}

func mix(a, b, t float32) float32 { return a + (b-a)*t }

func sincos(degrees float32) (sin, cos float32) {
	s, c := math.Sincos(float64(degrees) * math.Pi / 180)
	return float32(s), float32(c)
}
