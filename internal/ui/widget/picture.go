package widget

import (
	"cmp"
	"image"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/glyph"
)

// PixelSize returns how large a picture must be to fill a box, wherever that stands.
func (c *Canvas) PixelSize(r draw.Rect) image.Point {
	return image.Pt(int(round(r.W*c.Scale)), int(round(r.H*c.Scale)))
}

// Picture paints a picture in a rounded box, but only where that overlaps part.
func (c *Canvas) Picture(r, part draw.Rect, radius float32, picture *draw.Picture) {
	if part.Intersect(c.clip).Empty() {
		return
	}
	if !slices.Contains(c.Pictures, picture) {
		c.Pictures = append(c.Pictures, picture)
	}
	white := draw.Hex(0xffffff)
	c.push(draw.Quad{
		Area: c.pixels(part), Box: c.pixels(r), Left: white, Right: white, Radius: radius * c.Scale,
		Picture: float32(slices.Index(c.Pictures, picture) + 1),
	})
}

// Wordmark paints the game's name as wide as r, from its top left corner.
func (c *Canvas) Wordmark(r draw.Rect) {
	at := c.pixels(r)
	letters, king := c.Atlas.Wordmark(int(at.W))
	at.X += round(max(0, at.W-glyph.LargestWordmark) / 2)
	shadow := c.Theme.Outer.Mix(draw.Hex(0), .4).Fade(.45)
	drop := max(1, round(at.W/130))
	c.stamp(letters, at.X, at.Y+drop, shadow)
	c.stamp(king, at.X, at.Y+drop, shadow)
	c.stamp(letters, at.X, at.Y, c.Theme.Pieces[0])
	c.stamp(king, at.X, at.Y, c.Gold())
}

// Dial paints a stopwatch in the middle of r, with some minutes marked on its face. With none it shows an endless loop.
func (c *Canvas) Dial(r draw.Rect, size float32, minutes int) {
	t := &c.Theme
	face := r.Middle(size, size)
	face.Y += 2
	c.Fill(draw.Rect{X: face.Center()[0] - 5, Y: face.Y - 5, W: 10, H: 3}, 1.5, t.Text)
	c.Fill(face, size/2, t.Pieces[0])
	if minutes == 0 {
		c.Icon(face, icons.PlacesAllInclusive, size*.66, t.Action)
		return
	}
	c.Pie(face.Inset(3, 3), float32(minutes)/60, t.Action)
	c.Fill(face.Middle(4, 4), 2, t.Panel)
}

// Pie paints a share of the disc in a square, clockwise from the top.
func (c *Canvas) Pie(r draw.Rect, share float32, color draw.Color) {
	at := c.pixels(r)
	c.stamp(c.Atlas.Wedge(int(round(60*share)), int(at.W)), at.X, at.Y, color)
}

const tileInset = 4

// TileFace returns the part of a tile that its picture fills.
func TileFace(r draw.Rect) draw.Rect {
	r = r.Inset(tileInset, tileInset)
	r.CutBottom(24, 0)
	return r
}

// Tile is an option with a picture above its label. The caller paints that afterwards, in TileFace.
func (c *Context) Tile(r draw.Rect, b Button, chosen bool) (pressed bool) {
	says := cmp.Or(b.Says, b.Label)
	tone := Plain
	if chosen {
		says = c.chosen.of(says)
		tone = Primary
	}
	pressed = c.Cell(r, b.ID, says, tone)
	label := r.CutBottom(24+tileInset, 0).Inset(tileInset, 0)
	if chosen { // so that the choice does not rest on colour alone
		const mark = 16
		label = label.Middle(min(label.W, c.Width(b.Label, Caption)+mark+3), label.H)
		c.Icon(label.CutLeft(mark, 2), icons.NavigationCheck, mark, c.Theme.Text)
	}
	c.Text(label, b.Label, Caption)
	return pressed
}
