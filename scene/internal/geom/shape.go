package geom

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Miss is the distance along a ray to what it does not hit.
const Miss = math.MaxFloat32

// Ray is a half line.
type Ray struct{ From, Along Vec }

// AtHeight returns where the ray comes down to a height.
func (r Ray) AtHeight(y float32) (Vec, bool) {
	if r.Along[1] > -1e-4 {
		return Vec{}, false
	}
	return r.From.Add(r.Along.Mul((y - r.From[1]) / r.Along[1])), true
}

// Shape is a mesh prepared for rays: its triangles in level bands, each with a box around it.
type Shape struct {
	Mesh           *models.Mesh
	Height, Radius float32 // the radius is the base's
	girths         [girthLevels]float32
	bands          [16]band
}

type band struct {
	low, high Vec
	triangles [][3]Vec
}

// pieceShapes prepares each piece's shape when it is first used, by style and kind.
var pieceShapes = func() (all [3][rules.King + 1]func() *Shape) {
	for style := range all {
		for kind := range all[style] {
			all[style][kind] = sync.OnceValue(func() *Shape { return NewShape(models.Piece(models.Style(style), rules.Kind(kind))) })
		}
	}
	return all
}()

// PieceShape returns the shape of a kind of piece.
func PieceShape(style models.Style, kind rules.Kind) *Shape { return pieceShapes[style][kind]() }

// NewShape prepares a mesh that stands on y = 0.
func NewShape(mesh *models.Mesh) *Shape {
	s := &Shape{Mesh: mesh}
	for _, v := range mesh.Vertices {
		s.Height = max(s.Height, v.Position[1])
		if v.Position[1] < .1 {
			s.Radius = max(s.Radius, v.Position[0])
		}
	}
	for i := range slices.Chunk(mesh.Indices, 3) {
		t := [3]Vec{mesh.Vertices[i[0]].Position, mesh.Vertices[i[1]].Position, mesh.Vertices[i[2]].Position}
		s.bands[int(max(0, t[0][1])/s.Height*float32(len(s.bands)-1))].add(t)
	}
	s.measureGirths()
	return s
}

func (b *band) add(triangle [3]Vec) {
	if len(b.triangles) == 0 {
		b.low = triangle[0]
		b.high = triangle[0]
	}
	b.triangles = append(b.triangles, triangle)
	for _, p := range triangle {
		for axis := range p {
			b.low[axis] = min(b.low[axis], p[axis])
			b.high[axis] = max(b.high[axis], p[axis])
		}
	}
}

// TopBeyond returns the height of the highest point that lies at least that far from the axis.
func (s *Shape) TopBeyond(distance float32) (top float32) {
	for _, v := range s.Mesh.Vertices {
		p := v.Position
		if p[1] > top && Level(p).Len() >= distance {
			top = p[1]
		}
	}
	return top
}

// Hit returns how far along the ray it meets the placed shape, or miss.
func (s *Shape) Hit(r Ray, model mgl32.Mat4) float32 {
	inverse := model.Inv()
	r = Ray{inverse.Mul4x1(r.From.Vec4(1)).Vec3(), inverse.Mul4x1(r.Along.Vec4(0)).Vec3()}
	nearest := float32(Miss)
	for i := range s.bands {
		b := &s.bands[i]
		if r.crosses(b.low, b.high) {
			for j := range b.triangles {
				nearest = min(nearest, r.triangle(&b.triangles[j]))
			}
		}
	}
	return nearest
}

func (r Ray) crosses(low, high Vec) bool {
	enter := float32(0)
	leave := float32(Miss)
	for axis := range low {
		a := (low[axis] - r.From[axis]) / r.Along[axis]
		b := (high[axis] - r.From[axis]) / r.Along[axis]
		enter = max(enter, min(a, b))
		leave = min(leave, max(a, b))
	}
	return !(enter > leave) // a ray that grazes a face gives NaN, and counts
}

// triangle is the Möller–Trumbore test, for faces turned towards the ray. The margin closes the
// cracks that rounding would leave along shared edges.
func (r Ray) triangle(t *[3]Vec) float32 {
	const margin = 1e-3
	a := t[1].Sub(t[0])
	b := t[2].Sub(t[0])
	p := r.Along.Cross(b)
	area := a.Dot(p)
	if area <= 0 {
		return Miss
	}
	offset := r.From.Sub(t[0])
	u := offset.Dot(p) / area
	if u < -margin || u > 1+margin {
		return Miss
	}
	q := offset.Cross(a)
	v := r.Along.Dot(q) / area
	if v < -margin || u+v > 1+margin {
		return Miss
	}
	return b.Dot(q) / area
}

const girthLevels = 12

// Girth returns how far the shape reaches from its axis, at a share of its height.
func (s *Shape) Girth(share float32) float32 {
	return s.girths[min(int(share*girthLevels), girthLevels-1)]
}

// measureGirths finds where the edges cross each level, since a plain solid has no vertices half way up.
func (s *Shape) measureGirths() {
	for level := range s.girths {
		y := s.Height * (float32(level) + .5) / girthLevels
		for corners := range slices.Chunk(s.Mesh.Indices, 3) {
			for i, corner := range corners {
				a := s.Mesh.Vertices[corner].Position
				b := s.Mesh.Vertices[corners[(i+1)%3]].Position
				if a[1] < y && b[1] >= y {
					s.girths[level] = max(s.girths[level], Level(Between(a, b, (y-a[1])/(b[1]-a[1]))).Len())
				}
			}
		}
	}
}

// Placed is the triangles of an instance as they lie in the world, bend included.
type Placed [][3]Vec

// PlaceMesh returns the triangles of an instance.
func PlaceMesh(in draw.Instance) Placed {
	points := make([]Vec, len(in.Mesh.Vertices))
	for i, v := range in.Mesh.Vertices {
		points[i] = in.Point(v.Position)
	}
	var placed Placed
	for i := range slices.Chunk(in.Mesh.Indices, 3) {
		placed = append(placed, [3]Vec{points[i[0]], points[i[1]], points[i[2]]})
	}
	return placed
}

// Hit returns how far along the ray it meets a triangle, or Miss.
func (p Placed) Hit(r Ray) float32 {
	nearest := float32(Miss)
	for i := range p {
		nearest = min(nearest, r.triangle(&p[i]))
	}
	return nearest
}
