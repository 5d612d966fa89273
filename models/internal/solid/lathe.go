package solid

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Profile is the outline of a turned shape, from the bottom up. Each row is a
// circle: radius, height, number of sides, shade. Wide circles get more sides
// than narrow ones, so that triangles go where the silhouette shows them.
type Profile [][4]float32

// Lathe turns the profiles, one after another, about the Y axis and closes both
// ends. Normals follow the true round surface, whatever the number of sides.
func Lathe(profiles ...Profile) Solid {
	p := slices.Concat(profiles...)
	first := p[0]
	if first[0] > 0 {
		p = slices.Insert(p, 0, [4]float32{0, first[1], 1, first[3]})
	}
	last := p[len(p)-1]
	if last[0] > 0 {
		p = append(p, [4]float32{0, last[1], 1, last[3]})
	}
	var s Solid
	for i := range len(p) - 1 {
		s = s.stitch(circle(p[i], p.normal(i, i-1)), circle(p[i+1], p.normal(i, i+1)))
	}
	return s
}

// Dome is the profile of a ball centred at height y, from a latitude in degrees
// up to its pole. Its underside is shaded.
func Dome(radius, y, latitude float32, steps, sides int) Profile {
	p := make(Profile, steps, steps+1)
	for i := range p {
		sin, cos := sincos(mix(latitude, 90, float32(i)/float32(steps)))
		p[i] = [4]float32{radius * cos, y + radius*sin, float32(sides), min(1, 1.1+0.55*sin)}
		if cos < 0.5 {
			p[i][2] = float32(max(sides*2/3, 5))
		}
	}
	return append(p, [4]float32{0, y + radius, 1, 1})
}

// Ball is a sphere centred on the origin.
func Ball(radius float32, steps, sides int) Solid {
	p := Dome(radius, 0, -90, steps, sides)
	p[0][0] = 0
	return Lathe(p).each(func(v *Vertex) { v.Normal = v.Position.Normalize() })
}

// Rings returns the profile's circles, for a Skin that goes on into other shapes.
func (p Profile) Rings() []Ring {
	rings := make([]Ring, len(p))
	for i, row := range p {
		rings[i] = circle(row, mgl32.Vec2{})
	}
	return rings
}

// Gem skins a profile with every other ring turned by half a side, which cuts each band into triangles.
func Gem(p Profile) Solid {
	rings := make([]Ring, len(p))
	for i, row := range p {
		rings[i] = circle(row, mgl32.Vec2{})
		turn := mgl32.Rotate3DY(mgl32.DegToRad(180 * float32(i%2) / row[2]))
		for j := range rings[i] {
			rings[i][j].Position = turn.Mul3x1(rings[i][j].Position)
		}
	}
	return Skin(Faceted, rings)
}

// normal is the outward direction at the end where a band meets its neighbour.
func (p Profile) normal(band, neighbour int) mgl32.Vec2 {
	across := func(i int) mgl32.Vec2 {
		return mgl32.Vec2{p[i+1][1] - p[i][1], p[i][0] - p[i+1][0]}.Normalize()
	}
	own := across(band)
	if neighbour < 0 || neighbour == len(p)-1 {
		return mgl32.Vec2{0, own[1]}.Normalize()
	}
	other := across(neighbour)
	if own.Dot(other) >= Crisp {
		return own.Add(other).Normalize()
	}
	return own
}

func circle(row [4]float32, normal mgl32.Vec2) Ring {
	radius, y, sides, shade := row[0], row[1], row[2], row[3]
	if radius == 0 {
		sides = 1
	}
	ring := make(Ring, int(sides))
	for i := range ring {
		sin, cos := sincos(360 * float32(i) / float32(len(ring)))
		ring[i] = Vertex{
			Position: mgl32.Vec3{radius * cos, y, -radius * sin},
			Normal:   mgl32.Vec3{normal[0] * cos, normal[1], -normal[0] * sin},
			Shade:    shade,
		}
	}
	return ring
}

// Motif is one repeat of a patterned ring such as battlements. Each row is a
// vertex: radius, height, degrees about the Y axis, shade.
type Motif [][4]float32

// Repeat makes a ring of each motif, repeated count times.
func Repeat(count int, motifs ...Motif) []Ring {
	rings := make([]Ring, len(motifs))
	for i, motif := range motifs {
		for repeat := range count {
			for _, row := range motif {
				sin, cos := sincos(row[2] + 360*float32(repeat)/float32(count))
				rings[i] = append(rings[i], Vertex{Position: mgl32.Vec3{row[0] * cos, row[1], -row[0] * sin}, Shade: row[3]})
			}
		}
	}
	return rings
}
