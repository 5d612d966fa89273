package solid

import "github.com/go-gl/mathgl/mgl32"

// Path is the middle of a limb. Each row is x, y, z and the radius there; a radius of 0 is a tip.
type Path [][4]float32

// Flow returns count rows, evenly spread along a smooth curve through the path.
func (p Path) Flow(count int) Path {
	ribs := make([]Rib, len(p))
	for i := range p {
		copy(ribs[i][:], p[i][:])
	}
	flow := make(Path, count)
	for i, rib := range Flow(count, ribs) {
		flow[i] = [4]float32(rib[:4])
	}
	flow[count-1] = p[len(p)-1] // exactly, so that a tip stays one
	return flow
}

// At returns the place of a row, and the direction of the path there.
func (p Path) At(row int) (place, along mgl32.Vec3) {
	at := func(i int) mgl32.Vec3 { return mgl32.Vec4(p[max(0, min(i, len(p)-1))]).Vec3() }
	return at(row), at(row + 1).Sub(at(row - 1)).Normalize()
}

// Tube skins a path with rings that do not twist.
func Tube(crease float32, sides int, p Path) Solid {
	rings := make([]Ring, len(p))
	across := mgl32.Vec3{.01, .02, 1}
	for i, row := range p {
		place, along := p.At(i)
		across = across.Sub(along.Mul(across.Dot(along))).Normalize()
		for side := range sides {
			sin, cos := sincos(360 * float32(side) / float32(sides))
			out := across.Mul(cos).Add(along.Cross(across).Mul(sin))
			rings[i] = append(rings[i], Vertex{Position: place.Add(out.Mul(row[3])), Shade: 1})
			if row[3] == 0 {
				break
			}
		}
	}
	return Skin(crease, rings)
}
