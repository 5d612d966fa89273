package models

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/rules"
)

// covers reports whether a line of sight along Z meets one of the faces.
func covers(faces [][3]Vertex, x, y float32) bool {
	left := func(a, b Vertex) bool {
		return (b.Position[0]-a.Position[0])*(y-a.Position[1]) > (b.Position[1]-a.Position[1])*(x-a.Position[0])
	}
	for _, f := range faces {
		if left(f[0], f[1]) && left(f[1], f[2]) && left(f[2], f[0]) {
			return true
		}
	}
	return false
}

// icon is a side silhouette, 20 pixels tall, with row 0 at the bottom.
type icon [20][20]bool

// newIcon scales the piece to the icon's height, so that size gives no clue.
func newIcon(style Style, kind rules.Kind) icon {
	mesh := Piece(style, kind)
	var height float32
	for _, v := range mesh.Vertices {
		height = max(height, v.Position.Y())
	}
	var pixels icon
	all := faces(mesh)
	for row := range pixels {
		for column := range pixels[row] {
			p := mgl32.Vec2{float32(column) - 9.5, float32(row) + 0.5}.Mul(height / 20)
			pixels[row][column] = covers(all, p.X(), p.Y())
		}
	}
	return pixels
}

// difference is the share of the two icons' ink that only one of them has.
func difference(a, b icon) float64 {
	var one, either float64
	for row := range a {
		for column := range a[row] {
			if a[row][column] != b[row][column] {
				one++
			}
			if a[row][column] || b[row][column] {
				either++
			}
		}
	}
	return one / either
}

func TestSmallIconsTellTheKindsApart(t *testing.T) {
	for style, name := range styleNames {
		for i, a := range shapes {
			for _, b := range shapes[:i] {
				d := difference(newIcon(Style(style), a.kind), newIcon(Style(style), b.kind))
				if d < 0.15 {
					t.Errorf("%s %s and %s differ in only %.0f%% of their pixels", name, a.name, b.name, 100*d)
				}
			}
		}
	}
}

func TestBishopsSlitShowsDaylight(t *testing.T) {
	for style, name := range styleNames {
		all := faces(Piece(Style(style), rules.Bishop))
		var gap, widest int
		for y := range 98 {
			if !covers(all, 0.051, 0.005+float32(y)/100) {
				gap++
				continue
			}
			widest = max(widest, gap)
			gap = 0
		}
		if widest < 5 {
			t.Errorf("%s: the slit is %d hundredths of a square tall, want at least 5", name, widest)
		}
	}
}

func TestKnightsFacePositiveX(t *testing.T) {
	for style, name := range styleNames {
		all := faces(Piece(Style(style), rules.Knight))
		muzzle := 0.58 * sizeOf(Piece(Style(style), rules.Knight)).top
		if !covers(all, 0.32, muzzle) || covers(all, -0.32, muzzle) {
			t.Errorf("%s: the muzzle is not on the +X side", name)
		}
	}
}
