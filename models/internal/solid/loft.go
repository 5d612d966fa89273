package solid

import "github.com/go-gl/mathgl/mgl32"

// Rib is a cross-section of a form that is symmetric about z = 0. It spans two
// points of the side view. Its columns are: the throat's x and y, the crest's x
// and y, the half-width, and the shade. A rib of no width is a tip.
type Rib [6]float32

// Section is one flank of a rib, from the throat to the crest. Each row is how
// far across it lies, 0 to 1, and its share of the half-width.
type Section [][2]float32

// ring gives the rib a shape. Going up, the throat is on the +X side.
func (r Rib) ring(section Section) Ring {
	at := func(across, width float32) Vertex {
		return Vertex{Position: mgl32.Vec3{mix(r[0], r[2], across), mix(r[1], r[3], across), width * r[4]}, Shade: r[5]}
	}
	if r[4] == 0 {
		return Ring{at(0.5, 0)}
	}
	ring := make(Ring, 0, 2*len(section))
	for _, p := range section {
		ring = append(ring, at(p[0], -p[1]))
	}
	for i := len(section) - 1; i >= 0; i-- {
		p := section[i]
		if p[1] > 0 {
			ring = append(ring, at(p[0], p[1]))
		}
	}
	return ring
}

// Rings gives each rib the section's shape.
func (s Section) Rings(ribs []Rib) []Ring {
	rings := make([]Ring, len(ribs))
	for i, rib := range ribs {
		rings[i] = rib.ring(s)
	}
	return rings
}

// Loft skins ribs that share one section.
func Loft(crease float32, section Section, ribs []Rib) Solid {
	return Skin(crease, section.Rings(ribs))
}

// Inlay returns a low boss on each flank of s, such as an eye. The outline is
// convex and lies within the side view of s; the boss's middle stands out by rise.
func (s Solid) Inlay(outline Outline, rise, shade float32) Solid {
	const clearance, root = 0.004, 0.03
	rim := make(Ring, len(outline))
	for i, p := range outline {
		rim[i] = Vertex{Position: p.Vec3(s.flank(p) + clearance), Shade: shade}
	}
	back := rim.centre()
	front := rim.centre()
	back[0].Position[2] -= root
	front[0].Position[2] = s.flank(front[0].Position.Vec2()) + clearance + rise
	return Skin(Crisp, []Ring{back, rim, front}).Paired()
}

// flank is the greatest z of the solid at a point of its side view.
func (s Solid) flank(p mgl32.Vec2) float32 {
	var z float32
	for i := range s {
		a, b, c := s[i][0].Position, s[i][1].Position, s[i][2].Position
		u := turn(b.Vec2(), c.Vec2(), p)
		v := turn(c.Vec2(), a.Vec2(), p)
		w := turn(a.Vec2(), b.Vec2(), p)
		if min(u, v, w) >= 0 && u+v+w > 0 {
			z = max(z, (u*a[2]+v*b[2]+w*c[2])/(u+v+w))
		}
	}
	return z
}
