package lowpoly

import "github.com/go-gl/mathgl/mgl32"

// Ring is a loop of places, counter-clockwise seen from above. A ring of one place is a tip.
type Ring []Vec

// Circle is a regular polygon at a height, with its first corner on +X. A radius of 0 gives a tip.
func Circle(sides int, radius, y float32) Ring {
	if radius == 0 {
		return Ring{{0, y, 0}}
	}
	ring := make(Ring, sides)
	for i := range ring {
		sin, cos := Sincos(360 * float32(i) / float32(sides))
		ring[i] = Vec{radius * cos, y, -radius * sin}
	}
	return ring
}

// Rectangle is a ring of four corners at a height.
func Rectangle(halfX, halfZ, y float32) Ring {
	return Ring{{halfX, y, halfZ}, {halfX, y, -halfZ}, {-halfX, y, -halfZ}, {-halfX, y, halfZ}}
}

// Scaled returns the ring enlarged about the Y axis, and set at a height.
func (r Ring) Scaled(factor, y float32) Ring {
	scaled := make(Ring, len(r))
	for i, p := range r {
		scaled[i] = Vec{p.X() * factor, y, p.Z() * factor}
	}
	return scaled
}

// Polygon is one face.
func Polygon(corners ...Vec) Shape {
	face := make(Face, len(corners))
	for i, at := range corners {
		face[i].At = at
	}
	return Shape{face}
}

// Skin stretches a wall over rings of one length, from the bottom up or, on level ground, from the outside in.
func Skin(rings ...Ring) Shape {
	var wall Shape
	for level := 1; level < len(rings); level++ {
		low, high := rings[level-1], rings[level]
		count := max(len(low), len(high))
		for i := range count {
			next := (i + 1) % count
			switch {
			case len(low) == 1:
				wall = append(wall, Polygon(low[0], high[next], high[i])...)
			case len(high) == 1:
				wall = append(wall, Polygon(low[i], low[next], high[0])...)
			default:
				wall = append(wall, Polygon(low[i], low[next], high[next], high[i])...)
			}
		}
	}
	return wall
}

// Capped is a Skin with a lid on its last ring. Like all the solids here it has no underside.
func Capped(rings ...Ring) Shape {
	last := rings[len(rings)-1]
	if len(last) == 1 {
		return Skin(rings...)
	}
	return Join(Skin(rings...), Polygon(last...))
}

// Box stands on the origin.
func Box(width, height, depth float32) Shape {
	return Capped(Rectangle(width/2, depth/2, 0), Rectangle(width/2, depth/2, height))
}

// Profile is the outline of a turned shape, from the bottom up. Each row is a radius and a height.
type Profile [][2]float32

// Rings returns the profile's circles.
func (p Profile) Rings(sides int) []Ring {
	rings := make([]Ring, len(p))
	for i, row := range p {
		rings[i] = Circle(sides, row[0], row[1])
	}
	return rings
}

// Lathe turns a profile about the Y axis.
func Lathe(sides int, p Profile) Shape { return Capped(p.Rings(sides)...) }

// Gem is a Lathe with every other ring turned by half a side, which cuts each band into triangles.
func Gem(sides int, p Profile) Shape {
	rings := p.Rings(sides)
	for level, ring := range rings {
		turn := mgl32.Rotate3DY(mgl32.DegToRad(180 * float32(level) / float32(sides)))
		for i := range ring {
			ring[i] = turn.Mul3x1(ring[i])
		}
	}
	var faces Shape
	for _, f := range Skin(rings...) {
		if len(f) == 4 {
			faces = append(faces, Face{f[0], f[1], f[3]}, Face{f[1], f[2], f[3]})
		} else {
			faces = append(faces, f)
		}
	}
	last := rings[len(rings)-1]
	if len(last) > 1 {
		faces = append(faces, Polygon(last...)...)
	}
	return faces
}

// Path is the middle of a limb. Each row is x, y, z and the radius there; a radius of 0 is a tip.
type Path []mgl32.Vec4

// Tube skins a path with rings that do not twist. Its ends are open.
func Tube(sides int, p Path) Shape {
	rings := make([]Ring, len(p))
	across := Vec{0.31, 0.02, 0.95}
	for level, row := range p {
		along := p[min(level+1, len(p)-1)].Sub(p[max(level-1, 0)]).Vec3().Normalize()
		across = across.Sub(along.Mul(across.Dot(along))).Normalize()
		for _, out := range Circle(sides, row.W(), 0) {
			offset := across.Mul(out.X()).Add(across.Cross(along).Mul(out.Z()))
			rings[level] = append(rings[level], row.Vec3().Add(offset))
		}
	}
	return Skin(rings...)
}
