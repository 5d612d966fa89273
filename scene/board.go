package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// drawBoard adds the squares and the island or the bare slab around them.
func (s *Scene) drawBoard(w *draw.World) {
	t := &s.look.Theme
	seam := t.Light.Mix(t.Dark, .6)
	for sq := range rules.Square(64) {
		w.Instances = append(w.Instances, draw.Instance{
			Mesh:     models.Tile(),
			Model:    mgl32.Translate3D(geom.Center(sq).Elem()),
			Material: draw.Tile,
			Color:    s.squareColor(sq),
			Edge:     seam,
		})
	}
	if s.camera.Island {
		s.drawPlace(w)
		return
	}
	w.Instances = append(w.Instances, draw.Instance{
		Mesh:     models.Board(),
		Model:    mgl32.Ident4(),
		Material: draw.Satin,
		Color:    t.Frame,
	})
	s.drawSlabShadow(w)
}

// drawSlabShadow darkens the sky below the slab's near edges. From higher up the slab would hide nearly
// all of it, and it would only cost pixels.
func (s *Scene) drawSlabShadow(w *draw.World) {
	color := s.look.Theme.Outer.Mix(mark.Black, .6).Fade(.5 * s.camera.Shown.Low())
	for _, side := range sides {
		faded := color.Fade(ease.Span(side.Dot(s.camera.Lens.Near()), .01, .5))
		if faded.A > 0 {
			w.Glows = append(w.Glows, draw.Mark{
				Center: side.Mul(3.95).Sub(geom.Up.Mul(.6)),
				U:      geom.Up.Cross(side).Mul(4.35),
				V:      side.Mul(-.6),
				Radius: .5,
				Soft:   .9,
				Color:  faded,
			})
		}
	}
}

// markEdges draws the inlay around the squares, which also smooths their outer edge. Its sides are separate
// lines, since one hollow mark would cost all its inside.
func (s *Scene) markEdges(w *draw.World) {
	const half, width = 4.008, .03
	for _, side := range sides {
		w.Marks = append(w.Marks, draw.Mark{
			Center: side.Mul(half).Add(geom.Up.Mul(.006)),
			U:      geom.Up.Cross(side).Mul(half + width/2),
			V:      side.Mul(-width / 2),
			Color:  s.look.Theme.Inlay,
		})
	}
}

func (s *Scene) squareColor(sq rules.Square) draw.Color {
	t := &s.look.Theme
	m := &s.board.Marks
	c := t.Light
	last := t.LastMove.Mix(mark.White, .3)
	if (sq.File()+sq.Rank())%2 == 0 {
		c = t.Dark
		last = t.LastMove
	}
	c = s.league.Tint(sq, c)
	touches := func(move rules.Move) bool { return move.From != move.To && (sq == move.From || sq == move.To) }
	switch {
	case sq == m.Selected, m.Lit.Has(sq):
		return c.Mix(t.Highlight, .85)
	case touches(m.Premove):
		return c.Mix(t.Hint, .5)
	case sq == m.Hover && m.Targets.Has(sq):
		return c.Mix(t.Target, .4)
	case touches(m.Last):
		return c.Mix(last, .88)
	}
	return c
}
