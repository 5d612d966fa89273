package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// signs are what a piece carries in League. Each is a count, or goes from 0 to 1, and so can ease.
type signs struct{ energy, marks, stunned, exposed, herald, charges, shielded float32 }

func signsOf(state *league.State, sq rules.Square) signs {
	piece, status := state.Board[sq], state.Status[sq]
	g := signs{
		energy: float32(status.Energy) / 100, marks: float32(status.Marks),
		stunned: oneIf(status.Stunned), exposed: oneIf(status.Exposed), herald: oneIf(status.HeraldUntil > 0),
	}
	if piece.Kind == rules.King {
		g.charges, g.shielded = float32(state.Sides[piece.Color].Charges), oneIf(state.Shielded && int(piece.Color) != state.Turn%2)
	}
	return g
}

func (g signs) toward(to signs, t float32) signs {
	mix := func(a, b float32) float32 { return ease.Mix(a, b, t) }
	return signs{
		mix(g.energy, to.energy), mix(g.marks, to.marks), mix(g.stunned, to.stunned), mix(g.exposed, to.exposed),
		mix(g.herald, to.herald), mix(g.charges, to.charges), mix(g.shielded, to.shielded),
	}
}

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
	c.foot = c.beside(c.foot, 0, 1.85*radius*shown)
}

// gauge adds a bishop's energy: a tube that fills, and a bolt on it once it is full.
func (c *column) gauge(energy float32) {
	if energy <= 0 {
		return
	}
	width, height, alpha := .042*c.size, .2*c.size, c.alpha*min(energy*20, 1)
	tube := c.bar(c.beside(c.foot, 0, height), draw.Point{width + .022, height + .022}, ink.Fade(alpha))
	rim := c.bar(tube.Center, draw.Point{width + .034, height + .034}, white.Fade(.6*alpha))
	fill := c.bar(c.beside(c.foot, 0, height*energy), draw.Point{width, height * energy}, theme.Energy.Fade(alpha))
	tube.Radius, rim.Radius, fill.Radius = .04, .05, fill.Radius/2
	c.world.Badges = append(c.world.Badges, rim, tube, fill)
	if full := ease.Span(energy, .96, 1); full > 0 {
		c.world.Badges = append(c.world.Badges, c.badge(draw.Bolt, c.beside(tube.Center, 0, .02), .25*c.size*full, theme.Energy.Mix(white, .55).Fade(alpha)))
	}
	c.foot = c.beside(c.foot, 0, 2*height+.07)
}

// drawSigns shows what a placed piece carries. From a low camera the signs ride higher, clear of the row in front.
func (s *Scene) drawSigns(w *draw.World, p *pose, model mgl32.Mat4) {
	_, _, battle := s.Battle()
	g, flat, height := &p.signs, s.camera.flat(), s.shape(p.piece.Kind).height
	alpha, forward := sqrt(p.alpha)*(1-battle), s.lens.rotation.Row(2).Mul(.4)
	foot := s.beside(model.Col(3).Vec3().Add(forward), 0, .02+.22*(1-ease.Span(s.camera.pitch, 30, 48))*min(height, 1))
	left := column{s, w, s.beside(foot, -.35*p.size, 0), p.size, alpha}
	right := column{s, w, s.beside(foot, .35*p.size, 0), p.size, alpha}
	left.gauge(g.energy)
	left.put(draw.Warning, .15, g.exposed, theme.Peril.Mix(theme.Stun, .3))
	for i := range 3 {
		right.put(draw.Diamond, .115, g.marks-float32(i), theme.Mark)
	}
	for i := float32(0); i < min(g.charges, 4); i++ {
		right.put(draw.Shield, .14, g.charges-i, theme.Gold)
	}
	right.put(draw.Eye, .15, g.herald, theme.Monsters[league.Herald].Mix(white, .45))
	if g.herald > 0 {
		w.Marks = append(w.Marks, hollow(disc(level(p.at), .46*p.size, 0, theme.Monsters[league.Herald].Fade(alpha*g.herald)), .06, 0))
	}

	head := mgl32.TransformCoordinate(up.Mul(height*.86), model).Add(forward)
	for i := float32(-1); i <= 1 && g.stunned > 0; i++ {
		sin, cos := sincos(i*1.25 + math.Pi*(1-g.stunned))
		w.Badges = append(w.Badges, s.badge(draw.Star, s.beside(head, .27*sin*p.size, ease.Mix(.2, .15, flat)*cos*p.size), .115*g.stunned*p.size, theme.Stun.Fade(alpha)))
	}
	if g.shielded > 0 {
		s.markBubble(w, mgl32.TransformCoordinate(up.Mul(height*.45), model), p.size*ease.Back(g.shielded), alpha*g.shielded)
	}
}

// markBubble wraps a king in Divine Right.
func (s *Scene) markBubble(w *draw.World, at vec, size, alpha float32) {
	half := draw.Point{.5, ease.Mix(.5+.4*s.lens.upward()[1], .5, s.camera.flat())}.Mul(size)
	film := s.bar(at.Add(s.lens.rotation.Row(2).Mul(.6)), half, theme.Gold.Mix(white, .4).Fade(.2*alpha))
	glow, edge, line := hollow(film, .12, .14), hollow(film, .06, 0), hollow(film, .04, 0)
	glow.Color, edge.Color, line.Color = theme.Gold.Fade(.5*alpha), ink.Fade(.6*alpha), theme.Gold.Mix(white, .3).Fade(alpha)
	w.Marks = append(w.Marks, film, glow, edge, line)
}

// markChoices adds League's highlights.
func (s *Scene) markChoices(w *draw.World) {
	t, m := &s.look.Theme, &s.marks
	onTop := func(m draw.Mark) {
		m.OnTop = 1
		w.Badges = append(w.Badges, m)
	}
	for sq := range rules.Square(64) {
		if m.Choices.Has(sq) {
			at := center(sq)
			w.Marks = append(w.Marks, hollow(plate(at, .5, .1, ink.Fade(.7)), .115, 0), hollow(plate(at, .48, .08, t.Highlight), .075, 0))
			top := mgl32.TransformCoordinate(up.Mul(s.shape(s.layout.Board[sq].Kind).height), s.matrix(s.resting(sq)))
			onTop(s.badge(draw.Pointer, s.beside(top, 0, ease.Mix(.24, .08, s.camera.flat())), .16, t.Highlight))
		}
		if m.Doomed.Has(sq) {
			onTop(s.badge(draw.Cross, s.heart(sq), .2, t.Check.Mix(white, .12)))
		}
		if m.Danger.Has(sq) {
			onTop(s.badge(draw.Skull, center(sq).Add(up.Mul(.15)), .19*ease.Back(s.eased.dots), theme.Peril.Mix(white, .75)))
		}
	}
	for _, sq := range [...]rules.Square{m.Hover, m.Cursor} {
		if m.Ghost.Kind != rules.NoKind && m.Targets.Has(sq) {
			ghost := standing(m.Ghost, sq)
			ghost.alpha, ghost.glow = .68, .2
			s.drawPiece(w, ghost, true)
			return
		}
	}
}
