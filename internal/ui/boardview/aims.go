package boardview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// aims keeps the points to aim at. They are costly to find, so they are kept while only a clock or
// the hover changes.
type aims struct {
	camera mgl32.Mat4 // of the last frame drawn
	basis  aimBasis
	points [64]draw.Point
}

// aimBasis is all that the points depend on.
type aimBasis struct {
	camera              mgl32.Mat4
	layout              draw.Layout
	style               models.Style
	selected            rules.Square
	selectable, targets draw.Squares
	moving              bool
}

// findAim is replaced in the soak test's build.
var findAim = (*scene.Scene).Aim

// Aims returns, for each square, the point that a person would aim at.
func (v *View) Aims() *[64]draw.Point {
	s := &v.selection
	basis := aimBasis{
		camera: v.aims.camera, layout: v.scene.Layout(), style: v.env.PieceStyle,
		selected: s.selected, selectable: s.selectable, targets: s.targets, moving: v.scene.Moving(),
	}
	if basis != v.aims.basis || basis.moving {
		v.aims.basis = basis
		for sq := range rules.Square(64) {
			v.aims.points[sq] = findAim(v.scene, sq)
		}
	}
	return &v.aims.points
}
