package solid

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Creases, as the cosine of the widest angle between faces that shade as one.
const (
	Faceted = 0.97 // 14 degrees
	Crisp   = 0.64 // 50 degrees
	Soft    = 0.17 // 80 degrees, for living forms with few faces
)

// Ring is a loop of vertices, counter-clockwise seen from the next ring.
// A ring of one vertex is a tip.
type Ring []Vertex

// Skin stretches a surface over runs of rings, one after another. An end that is
// not a tip gets a flat lid.
func Skin(crease float32, parts ...[]Ring) Solid {
	rings := slices.Concat(parts...)
	var wall Solid
	for i := range len(rings) - 1 {
		wall = wall.stitch(rings[i], rings[i+1])
	}
	first, last := rings[0], rings[len(rings)-1]
	lids := Solid{}.stitch(first.centre(), first).stitch(last, last.centre())
	return Join(wall.smooth(crease), lids.smooth(crease))
}

func (r Ring) centre() Ring {
	var c Vertex
	for _, v := range r {
		c.Position = c.Position.Add(v.Position)
		c.Shade += v.Shade
	}
	n := float32(len(r))
	return Ring{{Position: c.Position.Mul(1 / n), Shade: c.Shade / n}}
}

// stitch appends the band between two rings, which may differ in length.
func (s Solid) stitch(a, b Ring) Solid {
	edgesA, edgesB := a.edges(), b.edges()
	for i, j := 0, 0; i < edgesA || j < edgesB; {
		a0, a1, b0, b1 := a[i%len(a)], a[(i+1)%len(a)], b[j%len(b)], b[(j+1)%len(b)]
		// Advance on the ring that lags; on a tie take the shorter diagonal.
		lag := (2*j+1)*edgesA - (2*i+1)*edgesB
		shorter := a1.Position.Sub(b0.Position).LenSqr() < b1.Position.Sub(a0.Position).LenSqr()
		if j == edgesB || i < edgesA && (lag > 0 || lag == 0 && shorter) {
			s = append(s, Triangle{a0, a1, b0})
			i++
		} else {
			s = append(s, Triangle{a0, b1, b0})
			j++
		}
	}
	return s
}

func (r Ring) edges() int {
	if len(r) == 1 {
		return 0
	}
	return len(r)
}

// smooth sets, in place, each corner's normal to the mean of the faces that
// meet there within the crease, weighted by their angles.
func (s Solid) smooth(crease float32) Solid {
	type corner struct {
		vertex *Vertex
		face   mgl32.Vec3
		angle  float32
	}
	meeting := make(map[mgl32.Vec3][]corner, len(s)/2+2)
	for i := range s {
		t := &s[i]
		face := t.normal()
		for j := range t {
			p := t[j].Position
			u := t[(j+1)%3].Position.Sub(p)
			v := t[(j+2)%3].Position.Sub(p)
			angle := math.Atan2(float64(u.Cross(v).Len()), float64(u.Dot(v)))
			meeting[p] = append(meeting[p], corner{&t[j], face, float32(angle)})
		}
	}
	for _, corners := range meeting {
		for _, c := range corners {
			var sum mgl32.Vec3
			for _, other := range corners {
				if c.face.Dot(other.face) >= crease {
					sum = sum.Add(other.face.Mul(other.angle))
				}
			}
			c.vertex.Normal = sum.Normalize()
		}
	}
	return s
}
