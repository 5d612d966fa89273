package lowpoly

import (
	"math"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
)

// Lighting is the light that falls on scenery. Its colours multiply linear light.
type Lighting struct {
	Towards      Vec // the sun or the moon
	Sun          Vec
	Above, Below Vec // the sky's light on faces that look up, and down
	Lamps        []Lamp
}

// Lamp is a light that casts no shadows, and has faded to nothing at its reach.
type Lamp struct {
	At, Color Vec
	Reach     float32
}

// Baker lights shapes, in the shadow of a fixed set of blockers.
type Baker struct {
	Lighting
	sun *depthMap
	sky []*depthMap
}

// NewBaker finds the shadows that the blockers cast from the sun, and from four parts of the sky.
func NewBaker(light Lighting, blockers Shape) *Baker {
	b := &Baker{Lighting: light, sun: newDepthMap(light.Towards, blockers)}
	for _, towards := range [...]Vec{{0.6, 1, 0.2}, {-0.2, 1, 0.6}, {-0.6, 1, -0.2}, {0.2, 1, -0.6}} {
		b.sky = append(b.sky, newDepthMap(towards, blockers))
	}
	return b
}

// Unshadowed returns a baker with the same light and no blockers.
func (b *Baker) Unshadowed() *Baker {
	open := &depthMap{towards: b.sun.towards}
	return &Baker{Lighting: b.Lighting, sun: open, sky: []*depthMap{open}}
}

// Mesh returns the shape with its light in its paint. A vertex's accent is how much it takes of the
// lamps' light, so that they can flicker and flare.
func (b *Baker) Mesh(s Shape) *models.Mesh {
	mesh := &models.Mesh{}
	for _, f := range s {
		addFace(mesh, f)
		normal := f.Normal()
		for _, c := range f {
			paint, accent := b.light(c, normal)
			mesh.Paint = append(mesh.Paint, paint)
			mesh.Accent = append(mesh.Accent, accent)
			mesh.Sway = append(mesh.Sway, c.Sway)
			mesh.Haze = append(mesh.Haze, c.Haze)
		}
	}
	return mesh
}

// light returns the sRGB colour of a corner, and its share of the lamps' light.
func (b *Baker) light(c Corner, normal Vec) (paint Vec, accent float32) {
	lifted := c.At.Add(normal.Mul(texelWidth))
	var open float32
	for _, m := range b.sky {
		open += m.reaches(lifted) / float32(len(b.sky))
	}
	// Walls and undersides are always cut off from part of the sky, and their normal already says so.
	up := normal.Y()/2 + 0.5
	light := b.Below.Add(b.Above.Sub(b.Below).Mul(up)).Mul(1 - (0.2+0.3*up)*(1-open))
	sunlit := max(normal.Dot(b.sun.towards), 0) * b.sun.reaches(lifted)
	light = light.Add(b.Sun.Mul(sunlit))
	for _, lamp := range b.Lamps {
		share := lamp.share(c.At, normal)
		light = light.Add(lamp.Color.Mul(share))
		accent += share
	}
	return encode(c.Color, light, c.Shine), min(accent*c.Color.R, 1)
}

func (l Lamp) share(at, normal Vec) float32 {
	towards := l.At.Sub(at)
	distance := towards.Len()
	left := max(1-distance/l.Reach, 0)
	return left * left * max(0.75*normal.Dot(towards)/(distance+1e-3)+0.25, 0)
}

// encode lights an sRGB colour in linear space, which it approaches by a square as the shaders do.
func encode(color draw.Color, light Vec, shine float32) Vec {
	paint := Vec{color.R, color.G, color.B}
	for i := range paint {
		paint[i] = min(paint[i]*float32(math.Sqrt(float64(light[i]+(1-light[i])*shine))), 1)
	}
	return paint
}
