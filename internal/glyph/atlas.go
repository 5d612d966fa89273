// Package glyph rasterises letters, icons and piece silhouettes into one atlas, at the exact size
// at which they are shown, so that they are crisp at any display scale.
package glyph

import (
	"image"
	imagedraw "image/draw"

	"github.com/go-text/typesetting/font"

	"grandmastergrid/internal/draw"
)

const side = 2048

// Glyph is a picture in the atlas. Its measures are pixels.
type Glyph struct {
	Texels image.Rectangle
	Offset image.Point // from the pen, on the baseline, to its top left
}

// Atlas rasterises each glyph on first use.
type Atlas struct {
	draw.Atlas
	faces     map[faceKey]*Face
	figures   map[figureKey]Glyph
	shaper    shaper
	next      image.Point // where the next glyph goes, if it fits in the row
	rowHeight int
	full      bool
}

// NewAtlas returns an empty atlas.
func NewAtlas() *Atlas {
	return &Atlas{
		Atlas:   draw.Atlas{Image: image.NewAlpha(image.Rect(0, 0, side, side))},
		faces:   map[faceKey]*Face{},
		figures: map[figureKey]Glyph{},
		shaper:  shaper{faces: map[*font.Font]*font.Face{}},
	}
}

// Recycle empties the atlas if a glyph did not fit, and reports whether it did so: every Glyph and
// Face handed out before is then void.
func (a *Atlas) Recycle() bool {
	if !a.full {
		return false
	}
	clear(a.faces)
	clear(a.figures)
	a.next = image.Point{}
	a.rowHeight = 0
	a.full = false
	return true
}

// store copies part of a mask into the next free place.
func (a *Atlas) store(mask image.Image, from, size image.Point) image.Rectangle {
	if a.next.X+size.X > side {
		a.next = image.Pt(0, a.next.Y+a.rowHeight)
		a.rowHeight = 0
	}
	place := image.Rectangle{a.next, a.next.Add(size)}
	if !place.In(a.Image.Rect) {
		a.full = true
		return image.Rectangle{}
	}
	imagedraw.Draw(a.Image, place, mask, from, imagedraw.Src)
	a.next.X = place.Max.X
	a.rowHeight = max(a.rowHeight, size.Y)
	a.Dirty = a.Dirty.Union(place)
	return place
}
