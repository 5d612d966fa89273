package solid

import "github.com/go-gl/mathgl/mgl32"

// Notch saws a wedge out of the solid, right through along Z. The wedge has its
// point at (x, y), inside the solid, and opens between two directions, in degrees
// counter-clockwise from +X and at most 180 apart; at 180 it is a plain slice.
// Both sawn faces must be convex. Their shade runs from deep at the point to lip.
func (s Solid) Notch(x, y, from, to, deep, lip float32) Solid {
	return s.notch(x, y, from, to, Vertex{Shade: deep}, Vertex{Shade: lip})
}

// Slit is a Notch whose sawn faces are in the accent colour.
func (s Solid) Slit(x, y, from, to float32) Solid {
	return s.notch(x, y, from, to, Vertex{Shade: 0.6, Accent: 1}, Vertex{Shade: 1, Accent: 1})
}

// notch takes the shade and the accent of the sawn faces from deep and lip.
func (s Solid) notch(x, y, from, to float32, deep, lip Vertex) Solid {
	point := mgl32.Vec3{x, y, 0}
	sinFrom, cosFrom := sincos(from)
	sinTo, cosTo := sincos(to)
	first := plane{point, mgl32.Vec3{-sinFrom, cosFrom, 0}}
	second := plane{point, mgl32.Vec3{sinTo, -cosTo, 0}}

	var kept Solid
	for _, t := range s.split(first).split(second) {
		middle := t.middle()
		if first.height(middle) < 0 || second.height(middle) < 0 {
			kept = append(kept, t)
		}
	}
	for _, e := range kept.openEdges() {
		wall := first
		middle := e[0].Add(e[1]).Mul(0.5)
		if second.height(middle) < first.height(middle) {
			wall = second
		}
		face := Triangle{lip, lip, deep}
		for i, position := range [...]mgl32.Vec3{e[1], e[0], point} {
			face[i].Position = position
			face[i].Normal = wall.normal
		}
		kept = append(kept, face)
	}
	return kept
}

type plane struct{ point, normal mgl32.Vec3 }

func (p plane) height(q mgl32.Vec3) float32 { return q.Sub(p.point).Dot(p.normal) }

// side is -1 or 1, or 0 for a vertex so near that a cut would leave a sliver.
func (p plane) side(v Vertex) int {
	const near = 2e-4
	h := p.height(v.Position)
	switch {
	case h > near:
		return 1
	case h < -near:
		return -1
	}
	return 0
}

// crossing gives the same bits for either order, so that neighbours stay welded.
func (p plane) crossing(a, b Vertex) Vertex {
	if p.side(a) > 0 {
		a, b = b, a
	}
	t := p.height(a.Position) / (p.height(a.Position) - p.height(b.Position))
	return Vertex{
		Position: a.Position.Add(b.Position.Sub(a.Position).Mul(t)),
		Normal:   a.Normal.Add(b.Normal.Sub(a.Normal).Mul(t)).Normalize(),
		Shade:    mix(a.Shade, b.Shade, t),
		Accent:   a.Accent,
	}
}

// split divides every triangle that straddles the plane.
func (s Solid) split(p plane) Solid {
	parts := make(Solid, 0, len(s)*3/2)
	for _, t := range s {
		parts = parts.appendSplit(t, p)
	}
	return parts
}

func (s Solid) appendSplit(t Triangle, p plane) Solid {
	for i := range t {
		a, b, c := t[i], t[(i+1)%3], t[(i+2)%3]
		if p.side(a)*p.side(b) < 0 {
			m := p.crossing(a, b)
			return s.appendSplit(Triangle{a, m, c}, p).appendSplit(Triangle{m, b, c}, p)
		}
	}
	return append(s, t)
}

// openEdges lists the edges that have a triangle on one side only.
func (s Solid) openEdges() [][2]mgl32.Vec3 {
	all := make([][2]mgl32.Vec3, 0, 3*len(s))
	present := make(map[[2]mgl32.Vec3]bool, 3*len(s))
	for _, t := range s {
		for i := range t {
			e := [2]mgl32.Vec3{t[i].Position, t[(i+1)%3].Position}
			all = append(all, e)
			present[e] = true
		}
	}
	var open [][2]mgl32.Vec3
	for _, e := range all {
		if !present[[2]mgl32.Vec3{e[1], e[0]}] {
			open = append(open, e)
		}
	}
	return open
}
