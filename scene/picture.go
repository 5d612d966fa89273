package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/rules"
)

var black, white = draw.Hex(0), draw.Hex(0xffffff)

// Draw fills w with the picture of this moment, reusing its storage.
func (s *Scene) Draw(w *draw.World) {
	w.Reset(s.setting())
	if s.layout.League != nil {
		s.drawLeague(w)
	}
	s.markBoard(w)
	for sq := range rules.Square(64) {
		if s.layout.Board[sq].Kind == rules.NoKind || s.script.acted.Has(sq) {
			continue
		}
		p, faintest := s.posed(sq, &s.eased), float32(.42)
		if sq == s.marks.Selected {
			p.glow, faintest = .12*s.eased.lift[sq], .7
		}
		p.alpha = s.solidity(sq, faintest)
		s.drawPiece(w, p, s.eased.lift[sq] != s.wanted.lift[sq] || sq == s.handSquare && s.eased.hand > 0)
	}
	for _, actor := range s.script.actors {
		s.drawPiece(w, actor(s.script.elapsed), true)
	}
	s.drawCourts(w)
	for _, e := range s.script.effects {
		if t := s.script.elapsed; t >= e.start && t < e.end {
			e.draw(w, ease.Span(t, e.start, e.end))
		}
	}
	s.markAbove(w)
	s.drawBoard(w)
}

// solidity is the alpha of what stands on a square, which fades while it hides something that matters.
func (s *Scene) solidity(sq rules.Square, faintest float32) float32 {
	if s.script.shot.dimmed.Has(sq) {
		return ease.Mix(1, .2, s.script.shotWeight())
	}
	return ease.Mix(1, faintest, s.eased.fade[sq])
}

func (s *Scene) setting() draw.Setting {
	t, l, mood, flat := &s.look.Theme, &s.lens, s.eased.mood, s.camera.flat()
	burst := s.stage.Center()
	// The key light comes from where the shadows say, and leans towards the viewer to model the faces seen.
	key := vec{-.6, .8, 0}.Add(l.near().Mul(ease.Mix(.7, -.2, flat)))
	light := draw.Daylight()
	light.Key = key.Normalize()
	light.Fill = vec{1, .15, 0}.Add(l.near().Mul(.2)).Normalize()
	light.Tint = white.Mix(s.eased.lamp, s.eased.lamp.A)
	light.Shadow = 1 - flat
	return draw.Setting{
		ViewProjection: l.matrix(),
		Eye:            l.eye(),
		Light:          light,
		Sky: draw.Sky{
			Inner:   t.Inner.Mix(mood, mood.A),
			Outer:   t.Outer.Mix(deepen(mood), mood.A),
			Center:  draw.Point{burst[0] / s.window[0], (burst[1] - s.stage.H*.12) / s.window[1]},
			Angle:   mgl32.DegToRad(s.camera.yaw) / 8,
			Covered: mgl32.Vec2{4.35, 4.35},
		},
		CloseUp:    l.focal/l.distance > min(s.stage.W, s.stage.H)/6,
		Outline:    .0125 * l.focal / l.distance / s.window[1] * ease.Mix(1, 1.5, flat),
		LabelSheet: glyph.Coordinates(),
	}
}

// deepen darkens a colour and makes it richer, where mixing with black would only muddy it.
func deepen(c draw.Color) draw.Color {
	deep := func(v float32) float32 { return .04 + .27*v*v*v*v }
	return draw.Color{R: deep(c.R), G: deep(c.G), B: deep(c.B), A: 1}
}

func (s *Scene) drawPiece(w *draw.World, p pose, moving bool) {
	if p.size*(1-s.camera.flat()*p.court) <= .01 || p.alpha <= 0 { // even a piece of no size has an outline
		return
	}
	t, shape, model := &s.look.Theme, s.shape(p.piece.Kind), s.matrix(p)
	w.Instances = append(w.Instances, draw.Instance{
		Mesh: shape.mesh, Model: model, Moving: moving, Shadowless: p.court == 1 || p.alpha < .4,
		Color: t.Pieces[p.piece.Color].Fade(p.alpha), Edge: t.Edges[p.piece.Color], Glow: t.Highlight.Fade(p.glow),
	})
	s.markContact(w, p, shape.radius)
	if p.signs != (signs{}) {
		s.drawSigns(w, &p, model)
	}
}

// markContact is the shadow under a base of that radius. It spreads and pales as the base rises.
func (s *Scene) markContact(w *draw.World, p pose, base float32) {
	height, radius := max(p.at[1], 0)+p.lean.Len()/2, (base+.025)*p.size
	if strength := p.alpha * p.alpha * (1 - s.camera.flat()) / (1 + 3*height); strength > 0 && max(abs(p.at[0]), abs(p.at[2])) < 4.3 {
		w.Marks = append(w.Marks, disc(vec{p.at[0] + .02, 0, p.at[2]}, radius, .16+.4*height, draw.Hex(0x06141c).Fade(.55*strength)))
	}
}
