// Package figures models League's monsters, which face +X, and its sword.
package figures

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// PaintedSolid is a solid in one colour, 0xRRGGBB.
type PaintedSolid struct {
	Solid solid.Solid
	Color uint32
}

// Part is what moves as one. In a roused monster it turns about Pivot by Swing, an axis times an angle.
type Part struct {
	Solids       []PaintedSolid
	Pivot, Swing mgl32.Vec3
}

const ivory, ink, gullet = 0xfff3dc, 0x2a2030, 0x7a1630

// place moves a part with its joint.
func (p Part) place(m mgl32.Mat4) Part {
	placed := Part{Pivot: mgl32.TransformCoordinate(p.Pivot, m), Swing: mgl32.TransformNormal(p.Swing, m).Mul(m.Det())}
	for _, c := range p.Solids {
		placed.Solids = append(placed.Solids, PaintedSolid{c.Solid.Place(m), c.Color})
	}
	return placed
}

// placement tilts a part by pitch radians in the side view, and moves it to (x, y).
func placement(x, y, pitch float32) mgl32.Mat4 {
	return mgl32.Translate3D(x, y, 0).Mul4(mgl32.HomogRotate3DZ(pitch))
}

func limb(sides, rings int, p solid.Path) solid.Solid {
	return solid.Tube(solid.Soft, sides, p.Flow(rings))
}

// spike is a straight horn, tooth or claw.
func spike(radius float32, root, tip mgl32.Vec3) solid.Solid {
	return solid.Tube(solid.Soft, 4, solid.Path{root.Vec4(radius), tip.Vec4(0)})
}

// fins stands a row of plates on the back of a path that climbs in the side view.
func fins(spine solid.Path, width, height float32) (row solid.Solid) {
	for i := range spine {
		at, along := spine.At(i)
		out := mgl32.Vec3{0, 0, 1}.Cross(along).Normalize()
		root := at.Add(out.Mul(spine[i][3] * .8))
		ahead := root.Add(along.Mul(width))
		tip := root.Add(out.Mul(height)).Sub(along.Mul(width * .7))
		behind := root.Sub(along.Mul(width))
		row = append(row, solid.Slab(solid.Outline{ahead.Vec2(), tip.Vec2(), behind.Vec2()}, .022, .014, solid.Faceted).Move(0, 0, at[2])...)
	}
	return row
}

// belly lays a paler band down the front of such a path.
func belly(spine solid.Path) solid.Solid {
	var plates solid.Path
	for i := range spine {
		at, along := spine.At(i)
		r := spine[i][3]
		at = at.Add(along.Cross(mgl32.Vec3{0, 0, 1}).Mul(r * .36))
		plates = append(plates, at.Vec4(r*.78))
	}
	return solid.Tube(solid.Crisp, 6, plates)
}

// eyes sets a slanted pair, with slit pupils, into a skull.
func eyes(skull solid.Solid, x, y, size float32, color uint32) []PaintedSolid {
	shape := func(o solid.Outline) solid.Outline {
		for i := range o {
			o[i] = o[i].Mul(size).Add(mgl32.Vec2{x, y})
		}
		return o
	}
	iris := skull.Inlay(shape(solid.Outline{{-1.1, .6}, {-.7, -.35}, {.1, -.6}, {1.1, -.35}, {.3, .4}}), .014, 1)
	pupil := solid.Join(skull, iris).Inlay(shape(solid.Outline{{.05, .42}, {-.18, 0}, {.05, -.5}, {.3, -.05}}), .004, 1)
	return []PaintedSolid{{iris, color}, {pupil, ink}}
}
