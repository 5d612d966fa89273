package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
)

// beside moves a point to the right and upwards, as the viewer sees it.
func (s *Scene) beside(at vec, x, y float32) vec {
	return at.Add(s.lens.right().Mul(x)).Add(s.lens.upward().Mul(y))
}

// bar is a box that faces the camera.
func (s *Scene) bar(at vec, half draw.Point, color draw.Color) draw.Mark {
	return draw.Mark{Center: at, U: s.lens.right().Mul(half[0]), V: s.lens.upward().Mul(half[1]), Radius: min(half[0], half[1]), Color: color}
}

// badge is an outlined token that faces the camera.
func (s *Scene) badge(shape draw.Shape, at vec, radius float32, color draw.Color) draw.Mark {
	m := s.bar(at, draw.Point{1, 1}.Mul(max(radius, .001)), color)
	m.Shape, m.Border = shape, min(.024, radius/4)
	m.Soft = 4 * m.Border
	return m
}

// column stacks tokens up one side of a piece, where they cover neither it nor its neighbours.
type column struct {
	*Scene
	world       *draw.World
	foot        vec
	size, alpha float32
}

// put adds a token, grown as far as shown, and makes room for it.
func (c *column) put(shape draw.Shape, radius, shown float32, color draw.Color) {
	if shown <= 0 {
		return
	}
	shown, radius = min(shown, 1), radius*c.size
	c.world.Badges = append(c.world.Badges, c.badge(shape, c.beside(c.foot, 0, radius), radius*ease.Back(shown), color.Fade(c.alpha)))
	c.foot = c.beside(c.foot, 0, 1.7*radius*shown)
}

// gauge adds a bishop's energy: a tube that fills, and a bolt on it once it is full.
func (c *column) gauge(energy float32) {
	if energy <= 0 {
		return
	}
	width, height, alpha := .048*c.size, .2*c.size, c.alpha*min(energy*20, 1)
	tube := c.bar(c.beside(c.foot, 0, height), draw.Point{width + .022, height + .022}, ink.Fade(alpha))
	track := c.bar(tube.Center, draw.Point{width, height}, ink.Mix(theme.Energy, .28).Fade(alpha))
	fill := c.bar(c.beside(c.foot, 0, height*energy), draw.Point{width, height * energy}, theme.Energy.Fade(alpha))
	tube.Radius, track.Radius, fill.Radius = .04, .02, fill.Radius/2
	c.world.Badges = append(c.world.Badges, tube, track, fill)
	if full := ease.Span(energy, .96, 1); full > 0 {
		c.world.Badges = append(c.world.Badges, c.badge(draw.Bolt, c.beside(tube.Center, 0, .02), .25*c.size*full, theme.Energy.Mix(white, .55).Fade(alpha)))
	}
	c.foot = c.beside(c.foot, 0, 2*height+.07)
}
