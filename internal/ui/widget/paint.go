package widget

import (
	"math"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
)

// Canvas records the quads of shapes and text. It knows nothing of controls or input.
type Canvas struct {
	Theme   theme.Theme
	Atlas   *glyph.Atlas
	Scale   float32 // pixels to a unit
	Opacity float32

	Quads    []draw.Quad
	Pictures []*draw.Picture // those that the quads show
	Cut      []string        // the texts that did not fit

	clip     draw.Rect
	elisions map[string]string // by what precedes the ellipsis, so that a frame need not make them again
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

// pixels snaps a box to the pixel grid.
func (c *Canvas) pixels(r draw.Rect) draw.Rect {
	x, y := round(r.X*c.Scale), round(r.Y*c.Scale)
	return draw.Rect{X: x, Y: y, W: round(r.Right()*c.Scale) - x, H: round(r.Bottom()*c.Scale) - y}
}

func (c *Canvas) push(q draw.Quad) {
	q.Area = q.Area.Intersect(c.pixels(c.clip))
	q.Left, q.Right = q.Left.Fade(c.Opacity), q.Right.Fade(c.Opacity)
	if !q.Area.Empty() && max(q.Left.A, q.Right.A) > 0 {
		c.Quads = append(c.Quads, q)
	}
}

func (c *Canvas) box(r draw.Rect, radius, border, soft float32, left, right draw.Color) {
	box := c.pixels(r)
	soft *= c.Scale
	if border > 0 {
		border = max(round(border*c.Scale), 1)
	}
	spread := round(soft / 2)
	c.push(draw.Quad{
		Area: box.Inset(-spread, -spread), Box: box, Left: left, Right: right,
		Radius: max(0, min(radius*c.Scale, box.W/2, box.H/2)), Border: border, Soft: soft,
	})
}

// Fill paints a rounded box.
func (c *Canvas) Fill(r draw.Rect, radius float32, color draw.Color) {
	c.box(r, radius, 0, 0, color, color)
}

// Blend paints a box whose colour changes from left to right.
func (c *Canvas) Blend(r draw.Rect, radius float32, left, right draw.Color) {
	c.box(r, radius, 0, 0, left, right)
}

// Stroke paints the border of a rounded box, inside it.
func (c *Canvas) Stroke(r draw.Rect, radius, width float32, color draw.Color) {
	c.box(r, radius, width, 0, color, color)
}

// Panel paints a surface that keeps the pointer from the board.
func (c *Context) Panel(r draw.Rect, opacity float32) {
	c.Fill(r, 14, c.Theme.Panel.Mix(c.Theme.Outer, .25).Fade(opacity)) // tinted by the sky, to belong to the place
	c.surfaces = append(c.surfaces, r)
}

// Card is a Panel that floats over the rest.
func (c *Context) Card(r draw.Rect) {
	shadow := draw.Color{A: .35}
	c.box(draw.Rect{X: r.X, Y: r.Y + 6, W: r.W, H: r.H}, 22, 0, 32, shadow, shadow)
	c.Panel(r, 1)
	c.Stroke(r, 14, 1, c.Theme.Text.Fade(.1))
}

// Rule paints a hairline along the top of r.
func (c *Canvas) Rule(r draw.Rect) { c.Fill(r.CutTop(1, 0), 0, c.Theme.Text.Fade(.09)) }

// stamp paints a glyph with its pen on a pixel.
func (c *Canvas) stamp(g glyph.Glyph, x, y float32, color draw.Color) {
	x, y = x+float32(g.Offset.X), y+float32(g.Offset.Y)
	c.push(draw.Quad{
		Area: draw.Rect{X: x, Y: y, W: float32(g.Texels.Dx()), H: float32(g.Texels.Dy())},
		Box:  draw.Rect{X: float32(g.Texels.Min.X) - x, Y: float32(g.Texels.Min.Y) - y},
		Left: color, Right: color, Radius: -1,
	})
}

// Icon paints an IconVG picture, if there is one, in the middle of r.
func (c *Canvas) Icon(r draw.Rect, data []byte, size float32, color draw.Color) {
	if len(data) == 0 {
		return
	}
	at := c.pixels(r.Middle(size, size))
	c.stamp(c.Atlas.Icon(data, int(round(size*c.Scale))), at.X, at.Y, color)
}

// Figure is a piece as an icon.
type Figure struct {
	Mesh        *models.Mesh
	Color, Edge draw.Color
}

// Figure paints an outlined piece in the middle of r.
func (c *Canvas) Figure(r draw.Rect, f Figure, size float32) {
	at := c.pixels(r.Middle(size, size))
	g := c.Atlas.Piece(f.Mesh, int(round(size*c.Scale)))
	step := max(round(c.Scale), 1)
	for _, d := range [...]draw.Point{{step, 0}, {-step, 0}, {0, step}, {0, -step}} {
		c.stamp(g, at.X+d[0], at.Y+d[1], f.Edge)
	}
	c.stamp(g, at.X, at.Y, f.Color)
}
