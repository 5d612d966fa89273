package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// The sides between which the sheet of pictures grows. OpenGL 4.1 promises textures of 16384.
const firstSheetSide, lastSheetSide = 256, 8192

// pictureSheet is one texture with every picture that the interface shows, so that one call draws them all.
type pictureSheet struct {
	target
	places map[*draw.Picture]image.Rectangle
	rows   rowPacker
}

// restart empties the sheet and gives it a side.
func (s *pictureSheet) restart(side int) {
	if side != s.size.X {
		s.release()
		s.target = newTextureTarget(image.Pt(side, side), gl.RGBA)
	}
	s.places = map[*draw.Picture]image.Rectangle{}
	s.rows = rowPacker{side: side}
}

// hasRoom reports whether those of the pictures that the sheet lacks would fit.
func (s *pictureSheet) hasRoom(pictures []*draw.Picture) bool {
	rows := s.rows
	for _, p := range pictures {
		if _, drawn := s.places[p]; drawn {
			continue
		}
		if _, fits := rows.take(p.Size); !fits {
			return false
		}
	}
	return true
}

// textureBox returns where a picture is, in texture coordinates from its top left corner.
func (s *pictureSheet) textureBox(p *draw.Picture) draw.Rect {
	place := s.places[p]
	box := draw.Rect{X: float32(place.Min.X), Y: float32(place.Max.Y), W: float32(place.Dx()), H: -float32(place.Dy())}
	return box.Scale(1 / float32(s.size.X))
}

// drawPictures draws those that are not in the sheet yet. When it is full it starts again with only
// these, and grows if it must.
func (r *Renderer) drawPictures(pictures []*draw.Picture) {
	// A mesh that only a picture needs is not worth its memory.
	defer r.meshes.releaseFrom(len(r.meshes))
	sheet := &r.pictures
	for side := max(sheet.size.X, firstSheetSide); side <= lastSheetSide && !sheet.hasRoom(pictures); side *= 2 {
		sheet.restart(side)
	}
	for _, p := range pictures {
		if _, drawn := sheet.places[p]; drawn || min(p.Size.X, p.Size.Y) <= 0 {
			continue
		}
		place, fits := sheet.rows.take(p.Size)
		if !fits {
			continue
		}
		c := newCanvas(p.Size, Full)
		r.drawWorld(&p.World, c.target, Full)
		r.show(&c, sheet.target, place.Inset(-1)) // fills the margin, which shows in a stretched picture
		r.show(&c, sheet.target, place)
		c.release()
		sheet.places[p] = place
	}
}

// rowPacker hands out boxes of a square, row by row, each with a margin of one pixel.
type rowPacker struct {
	side   int
	next   image.Point
	rowEnd int
}

func (p *rowPacker) take(size image.Point) (box image.Rectangle, fits bool) {
	outer := size.Add(image.Pt(2, 2))
	at := p.next
	if at.X+outer.X > p.side {
		at = image.Pt(0, p.rowEnd)
	}
	if at.X+outer.X > p.side || at.Y+outer.Y > p.side {
		return image.Rectangle{}, false
	}
	p.next = image.Pt(at.X+outer.X, at.Y)
	p.rowEnd = max(p.rowEnd, at.Y+outer.Y)
	return image.Rectangle{Min: at, Max: at.Add(outer)}.Inset(1), true
}
