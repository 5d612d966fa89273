package scene

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
	"grandmastergrid/rules"
)

const miss = math.MaxFloat32

type ray struct{ from, along vec }

// level returns where the ray comes down to a height.
func (r ray) level(y float32) (vec, bool) {
	if r.along[1] > -1e-4 {
		return vec{}, false
	}
	return r.from.Add(r.along.Mul((y - r.from[1]) / r.along[1])), true
}

// shape is a mesh prepared for rays: its triangles in level bands, each with a box around it.
type shape struct {
	mesh           *models.Mesh
	height, radius float32 // the radius is the base's
	bands          [16]band
}

type band struct {
	low, high vec
	triangles [][3]vec
}

var shapes = func() (all [3][rules.King + 1]func() *shape) {
	for style := range all {
		for kind := range all[style] {
			all[style][kind] = sync.OnceValue(func() *shape { return newShape(models.Piece(models.Style(style), rules.Kind(kind))) })
		}
	}
	return all
}()

func (s *Scene) shape(kind rules.Kind) *shape { return shapes[s.look.Style][kind]() }

func newShape(mesh *models.Mesh) *shape {
	s := &shape{mesh: mesh}
	for _, v := range mesh.Vertices {
		s.height = max(s.height, v.Position[1])
		if v.Position[1] < .1 {
			s.radius = max(s.radius, v.Position[0])
		}
	}
	for i := range slices.Chunk(mesh.Indices, 3) {
		t := [3]vec{mesh.Vertices[i[0]].Position, mesh.Vertices[i[1]].Position, mesh.Vertices[i[2]].Position}
		s.bands[int(max(0, t[0][1])/s.height*float32(len(s.bands)-1))].add(t)
	}
	return s
}

func (b *band) add(triangle [3]vec) {
	if len(b.triangles) == 0 {
		b.low, b.high = triangle[0], triangle[0]
	}
	b.triangles = append(b.triangles, triangle)
	for _, p := range triangle {
		for axis := range p {
			b.low[axis], b.high[axis] = min(b.low[axis], p[axis]), max(b.high[axis], p[axis])
		}
	}
}

// topBeyond returns the height of the highest point that lies at least that far from the axis.
func (s *shape) topBeyond(distance float32) (top float32) {
	for _, v := range s.mesh.Vertices {
		if p := v.Position; p[1] > top && level(p).Len() >= distance {
			top = p[1]
		}
	}
	return top
}

// hit returns how far along the ray it meets the placed shape, or miss.
func (s *shape) hit(r ray, model mgl32.Mat4) float32 {
	inverse := model.Inv()
	r = ray{inverse.Mul4x1(r.from.Vec4(1)).Vec3(), inverse.Mul4x1(r.along.Vec4(0)).Vec3()}
	nearest := float32(miss)
	for i := range s.bands {
		if b := &s.bands[i]; r.crosses(b.low, b.high) {
			for j := range b.triangles {
				nearest = min(nearest, r.triangle(&b.triangles[j]))
			}
		}
	}
	return nearest
}

func (r ray) crosses(low, high vec) bool {
	enter, leave := float32(0), float32(miss)
	for axis := range low {
		a, b := (low[axis]-r.from[axis])/r.along[axis], (high[axis]-r.from[axis])/r.along[axis]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	return !(enter > leave) // a ray that grazes a face gives NaN, and counts
}

// triangle is the Möller–Trumbore test, for faces turned towards the ray. The margin closes the
// cracks that rounding would leave along shared edges.
func (r ray) triangle(t *[3]vec) float32 {
	const margin = 1e-3
	a, b := t[1].Sub(t[0]), t[2].Sub(t[0])
	p := r.along.Cross(b)
	area := a.Dot(p)
	if area <= 0 {
		return miss
	}
	offset := r.from.Sub(t[0])
	u := offset.Dot(p) / area
	if u < -margin || u > 1+margin {
		return miss
	}
	q := offset.Cross(a)
	if v := r.along.Dot(q) / area; v < -margin || u+v > 1+margin {
		return miss
	}
	return b.Dot(q) / area
}
