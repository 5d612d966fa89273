package glyph

import (
	"image"
	imagedraw "image/draw"
	"slices"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/image/vector"

	"grandmastergrid/models"
)

// figureKey identifies an icon by its first byte's address, a mesh, or a drawing.
type figureKey struct {
	icon    *byte
	mesh    *models.Mesh
	drawing drawing
	minutes int // of a wedge
	pixels  int // the width
}

// drawing is a figure that this package draws itself.
type drawing uint8

const (
	wedge drawing = iota + 1
	wordmarkLetters
	wordmarkKing
)

// figure paints a glyph on first use. The aspect is its height, for a width of 1.
func (a *Atlas) figure(key figureKey, aspect float32, paint func(*image.Alpha)) Glyph {
	g, known := a.figures[key]
	if !known {
		mask := image.NewAlpha(image.Rect(0, 0, key.pixels, int(float32(key.pixels)*aspect+.5)))
		paint(mask)
		g = Glyph{Texels: a.store(mask, image.Point{}, mask.Rect.Size())}
		a.figures[key] = g
	}
	return g
}

// Icon returns an IconVG picture as a square glyph.
func (a *Atlas) Icon(data []byte, pixels int) Glyph {
	return a.figure(figureKey{icon: &data[0], pixels: max(pixels, 1)}, 1, func(mask *image.Alpha) {
		var r iconvg.Rasterizer
		r.SetDstImage(mask, mask.Rect, imagedraw.Src)
		if err := iconvg.Decode(&r, data, nil); err != nil {
			panic(err) // the icons are embedded
		}
	})
}

// Piece returns a piece's silhouette as a square glyph.
func (a *Atlas) Piece(mesh *models.Mesh, pixels int) Glyph {
	return a.figure(figureKey{mesh: mesh, pixels: max(pixels, 1)}, 1, func(mask *image.Alpha) { silhouette(mask, mesh) })
}

// silhouette paints a piece from the side. Short pieces are enlarged, as in a printed diagram.
// A painted figure keeps its proportions, and is fitted to the square.
func silhouette(mask *image.Alpha, mesh *models.Mesh) {
	var height, back, front float32
	for _, v := range mesh.Vertices {
		height = max(height, v.Position[1])
		back = min(back, v.Position[0])
		front = max(front, v.Position[0])
	}
	size := float32(mask.Rect.Dx())
	tall := min(.5+.41*height, 1) / height
	wide := max(tall, .98) // A tall piece is made stouter, and a low one keeps its proportions.
	var middle float32
	if mesh.Paint != nil {
		tall = 1 / max(height, front-back)
		wide = tall
		middle = (front + back) / 2
	}
	r := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		var x, y [3]float32
		for i, index := range triangle {
			p := mesh.Vertices[index].Position
			x[i], y[i] = size*(.5-(p[0]-middle)*wide), size*(1-p[1]*tall)
		}
		// Front and back faces wind opposite ways and would cancel.
		if (x[1]-x[0])*(y[2]-y[0]) > (x[2]-x[0])*(y[1]-y[0]) {
			r.MoveTo(x[0], y[0])
			r.LineTo(x[1], y[1])
			r.LineTo(x[2], y[2])
			r.ClosePath()
		}
	}
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}
