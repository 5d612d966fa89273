// Package lowpoly is a kit for flat-shaded scenery: it builds shapes from a few large faces, paints
// them, and bakes light and shadow into a mesh. Units are squares, +Y is up, and angles are degrees.
package lowpoly

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// Vec is a place or a direction.
type Vec = mgl32.Vec3

// Corner is a corner of a face.
type Corner struct {
	At    Vec
	Color draw.Color
	Shine float32 // 1 where the surface gives its own light, and so is neither lit nor shadowed
	Sway  float32 // how far the wind moves it
	Haze  float32 // the share of the sky in its colour
}

// Face is a convex polygon, counter-clockwise seen from outside, which is lit as if it were flat.
type Face []Corner

// Shape is any number of faces. Its methods return new shapes and leave the receiver as it was.
type Shape []Face

// Join gathers parts into one shape.
func Join(parts ...Shape) Shape { return slices.Concat(parts...) }

// Normal is the direction that the face looks in.
func (f Face) Normal() Vec {
	var sum Vec
	for i := 2; i < len(f); i++ {
		sum = sum.Add(f[i-1].At.Sub(f[0].At).Cross(f[i].At.Sub(f[0].At)))
	}
	return sum.Normalize()
}

// Middle is the mean of the corners.
func (f Face) Middle() Vec {
	var sum Vec
	for _, c := range f {
		sum = sum.Add(c.At)
	}
	return sum.Mul(1 / float32(len(f)))
}

// Each returns the shape with change applied to every corner. It is also given the corner's face as it was.
func (s Shape) Each(change func(c *Corner, f Face)) Shape {
	changed := make(Shape, len(s))
	for i, f := range s {
		changed[i] = slices.Clone(f)
		for j := range f {
			change(&changed[i][j], f)
		}
	}
	return changed
}

// Without returns the shape less the faces that are unwanted.
func (s Shape) Without(unwanted func(Face) bool) Shape {
	return slices.DeleteFunc(slices.Clone(s), unwanted)
}

// Above returns the shape less the faces that lie wholly at or below a height.
func (s Shape) Above(y float32) Shape {
	return s.Without(func(f Face) bool {
		return !slices.ContainsFunc(f, func(c Corner) bool { return c.At.Y() > y })
	})
}

// TwoSided adds the back of every face, for a sheet that is seen from both sides.
func (s Shape) TwoSided() Shape {
	backs := s.Each(func(*Corner, Face) {})
	for _, f := range backs {
		slices.Reverse(f)
	}
	return Join(s, backs)
}

func (s Shape) transform(m mgl32.Mat4) Shape {
	return s.Each(func(c *Corner, _ Face) { c.At = m.Mul4x1(c.At.Vec4(1)).Vec3() })
}

// Move shifts the shape.
func (s Shape) Move(x, y, z float32) Shape { return s.transform(mgl32.Translate3D(x, y, z)) }

// MoveTo shifts the shape's origin to a place.
func (s Shape) MoveTo(at Vec) Shape { return s.Move(at.Elem()) }

// Turn rotates the shape about the Y axis, counter-clockwise seen from above.
func (s Shape) Turn(degrees float32) Shape {
	return s.transform(mgl32.HomogRotate3DY(mgl32.DegToRad(degrees)))
}

// Tilt rotates the shape about the Z axis, counter-clockwise seen from +Z.
func (s Shape) Tilt(degrees float32) Shape {
	return s.transform(mgl32.HomogRotate3DZ(mgl32.DegToRad(degrees)))
}

// Tip rotates the shape about the X axis, its top towards +Z.
func (s Shape) Tip(degrees float32) Shape {
	return s.transform(mgl32.HomogRotate3DX(mgl32.DegToRad(degrees)))
}

// Stretch scales the shape along each axis by a positive factor.
func (s Shape) Stretch(x, y, z float32) Shape { return s.transform(mgl32.Scale3D(x, y, z)) }

// Scale enlarges the shape about its origin.
func (s Shape) Scale(factor float32) Shape { return s.Stretch(factor, factor, factor) }

// Around repeats the shape at even steps about the Y axis.
func (s Shape) Around(count int) Shape {
	var all Shape
	for i := range count {
		all = append(all, s.Turn(360*float32(i)/float32(count))...)
	}
	return all
}

// Rough moves each corner by up to reach along each axis. Corners that were together stay together,
// and another seed gives another result.
func (s Shape) Rough(reach Vec, seed int) Shape {
	return s.Each(func(c *Corner, _ Face) {
		key := hashOf(c.At) + seed
		for axis := range c.At {
			c.At[axis] += reach[axis] * (2*Random(key, axis) - 1)
		}
	})
}

// Random returns a number from 0 to 1 that depends on nothing but its arguments.
func Random(index, channel int) float32 {
	h := uint32(index)*0x9e3779b1 + uint32(channel)*0x85ebca6b + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// hashOf is the same for places that differ only by rounding, so that every processor builds the same scenery.
func hashOf(at Vec) int {
	cell := func(v float32) int { return int(math.Floor(float64(v)*37 + 0.3183)) }
	return cell(at.X())*7919 + cell(at.Y())*104729 + cell(at.Z())*613
}

// Sincos returns the sine and the cosine of an angle in degrees.
func Sincos(degrees float32) (sin, cos float32) {
	s, c := math.Sincos(float64(degrees) * math.Pi / 180)
	return float32(s), float32(c)
}
