package leagueview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// bar is a box that faces the camera.
func (v *View) bar(at geom.Vec, half draw.Point, color draw.Color) draw.Mark {
	return draw.Mark{Center: at, U: v.Camera.Lens.Right().Mul(half[0]), V: v.Camera.Lens.Upward().Mul(half[1]), Radius: min(half[0], half[1]), Color: color}
}

// badge is an outlined token that faces the camera.
func (v *View) badge(shape draw.Shape, at geom.Vec, radius float32, color draw.Color) draw.Mark {
	m := v.bar(at, draw.Point{1, 1}.Mul(max(radius, .001)), color)
	m.Shape = shape
	m.Border = min(.024, radius/4)
	m.Soft = 4 * m.Border
	return m
}

// column stacks tokens up one side of a piece, where they cover neither it nor its neighbours.
type column struct {
	*View
	foot        geom.Vec
	size, alpha float32
}

// put adds a token, grown as far as shown, and makes room for it.
func (c *column) put(shape draw.Shape, radius, shown float32, color draw.Color) {
	if shown <= 0 {
		return
	}
	shown = min(shown, 1)
	radius *= c.size
	c.AddBadge(c.badge(shape, c.Camera.Lens.Beside(c.foot, 0, radius), radius*ease.Back(shown), color.Fade(c.alpha)))
	c.foot = c.Camera.Lens.Beside(c.foot, 0, 1.7*radius*shown)
}

// gauge adds a bishop's energy: a tube that fills, and a bolt on it once it is full.
func (c *column) gauge(energy float32) {
	if energy <= 0 {
		return
	}
	width := .048 * c.size
	height := .2 * c.size
	alpha := c.alpha * min(energy*20, 1)
	tube := c.bar(c.Camera.Lens.Beside(c.foot, 0, height), draw.Point{width + .022, height + .022}, mark.Ink.Fade(alpha))
	track := c.bar(tube.Center, draw.Point{width, height}, mark.Ink.Mix(theme.Energy, .28).Fade(alpha))
	fill := c.bar(c.Camera.Lens.Beside(c.foot, 0, height*energy), draw.Point{width, height * energy}, theme.Energy.Fade(alpha))
	tube.Radius = .04
	track.Radius = .02
	fill.Radius /= 2
	c.AddBadge(tube, track, fill)
	full := ease.Span(energy, .96, 1)
	if full > 0 {
		c.AddBadge(c.badge(draw.Bolt, c.Camera.Lens.Beside(tube.Center, 0, .02), .25*c.size*full, theme.Energy.Mix(mark.White, .55).Fade(alpha)))
	}
	c.foot = c.Camera.Lens.Beside(c.foot, 0, 2*height+.07)
}
