package scene

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

var sides = [...]geom.Vec{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}}

// markBoard adds what lies on the board, under the pieces' shadows.
func (s *Scene) markBoard(w *draw.World) {
	t := &s.look.Theme
	m := &s.board.Marks
	add := func(marks ...draw.Mark) { w.Marks = append(w.Marks, marks...) }

	// The board's own shadow shows only below its near edges, and the rest would cost pixels unseen.
	for _, side := range sides {
		shown := ease.Span(side.Dot(s.camera.Lens.Near()), .01, .5)
		if shown > 0 {
			add(draw.Mark{
				Center: side.Mul(3.95).Sub(geom.Up.Mul(.6)), U: geom.Up.Cross(side).Mul(4.35), V: side.Mul(-.6),
				Radius: .5, Soft: .9, Color: t.Outer.Mix(mark.Black, .6).Fade(.5 * shown),
			})
		}
	}
	if s.look.Coordinates {
		s.markCoordinates(w)
	}
	if m.Check != rules.NoSquare && !s.board.Script.Awaits(cue.Check) {
		add(mark.Disc(geom.Center(m.Check), .52, .5, t.Check), mark.Hollow(mark.Disc(geom.Center(m.Check), .48, 0, t.Check.Mix(mark.White, .55)), .025, 0))
	}
	if m.Hover != rules.NoSquare && m.Hover != m.Selected {
		strength := float32(.3)
		if (m.Selectable | m.Targets).Has(m.Hover) {
			strength = 1
		}
		edge := mark.Plate(geom.Center(m.Hover), .485, .06, mark.White.Fade(.95*strength))
		add(mark.Hollow(mark.Plate(geom.Center(m.Hover), .5, .07, t.Frame.Fade(.45*strength)), .075, 0), mark.Hollow(edge, .045, 0))
	}
	if m.Selected != rules.NoSquare {
		at := geom.Center(m.Selected)
		add(mark.Hollow(mark.Plate(at, .57, .14, t.Highlight.Fade(.85)), .18, .2), mark.Hollow(mark.Plate(at, .5, .07, t.Highlight.Mix(mark.White, .45)), .045, 0))
	}
}

// markCoordinates prints files and ranks along the near and left edges, upright for the viewer.
// In League the right edge has them too, since each monster hides some.
func (s *Scene) markCoordinates(w *draw.World) {
	const (
		half = .155
		line = 4.25
	)
	right := s.camera.Lens.Right()
	near := s.camera.Lens.Near()
	for _, side := range sides {
		shown := ease.Span(side.Dot(near.Sub(right)), -.2, .2)
		if s.board.Layout.League != nil {
			shown = max(shown, ease.Span(side.Dot(near.Add(right)), -.2, .2))
		}
		for i := 0; i < 8 && shown > 0; i++ {
			at := geom.Vec{float32(i) - 3.5, 0, side[2] * line}
			cell := i
			if side[0] != 0 {
				at = geom.Vec{side[0] * line, 0, 3.5 - float32(i)}
				cell = 8 + i
			}
			label := mark.Plate(at, half, float32(cell), s.look.Theme.Label.Fade(shown))
			label.U = right.Mul(half)
			label.V = near.Mul(-half * ease.Mix(1.2, 1, s.camera.Flat()))
			w.Labels = append(w.Labels, label)
		}
	}
}

// markAbove adds what floats over the board.
func (s *Scene) markAbove(w *draw.World) {
	t := &s.look.Theme
	m := &s.board.Marks
	if s.look.Dots {
		for sq := range rules.Square(64) {
			if m.Targets.Has(sq) {
				s.markTarget(w, sq)
			}
		}
	}
	if s.board.Layout.League != nil {
		s.league.DrawChoices()
	}
	if m.Cursor != rules.NoSquare {
		outer := mark.Hollow(mark.Plate(geom.Center(m.Cursor), .52, .08, mark.Black), .13, 0)
		inner := mark.Hollow(mark.Plate(geom.Center(m.Cursor), .49, .05, t.Highlight), .07, 0)
		outer.Shape = draw.Brackets
		inner.Shape = draw.Brackets
		outer.OnTop = 1
		inner.OnTop = 1
		w.Marks = append(w.Marks, outer, inner)
	}
	for _, sketch := range m.Sketches {
		markArrow(w, sketch, t.Sketch.Fade(.85))
	}
	if m.Hint.From != m.Hint.To {
		markArrow(w, rules.Move{From: m.Hint.From, To: m.Hint.From}, t.Hint)
		w.Marks = append(w.Marks, mark.Hollow(mark.Plate(geom.Center(m.Hint.To), .47, .08, t.Hint), .06, 0))
		markArrow(w, m.Hint, t.Hint.Fade(.85))
	}
}

// markTarget is a floating dot, or a ring where the move meets something or is fatal.
func (s *Scene) markTarget(w *draw.World, sq rules.Square) {
	color := s.look.Theme.Target
	at := geom.Center(sq)
	grown := max(ease.Back(s.board.Marks.Eased.Dots), .01)
	shade := color.Mix(mark.Black, .55)
	from := s.board.Marks.Selected
	enPassant := from != rules.NoSquare && s.board.Layout.Board[from].Kind == rules.Pawn && from.File() != sq.File()
	if s.board.Marks.Danger.Has(sq) {
		color = s.look.Theme.Check
		shade = mark.Ink
	}
	if s.board.Occupied(sq) || enPassant || s.board.Marks.Danger.Has(sq) {
		radius := ease.Mix(.36, .48, grown)
		w.Marks = append(w.Marks, mark.Hollow(mark.Disc(at, radius+.015, 0, shade.Fade(.6)), .105, 0), mark.Hollow(mark.Disc(at, radius, 0, color), .075, 0))
		return
	}
	radius := .125 * grown
	w.Marks = append(w.Marks, mark.Disc(at, radius*1.1, .14, shade.Fade(.5)), draw.Mark{
		Shape: draw.Bead, Center: at.Add(geom.Up.Mul(.15)), U: s.camera.Lens.Right().Mul(radius), V: s.camera.Lens.Upward().Mul(radius),
		Radius: radius, Color: color.Fade(.88),
	})
}

// markArrow draws a circle for a move that goes nowhere.
func markArrow(w *draw.World, m rules.Move, color draw.Color) {
	from := geom.Center(m.From)
	to := geom.Center(m.To)
	if m.From == m.To {
		w.Marks = append(w.Marks, mark.Hollow(mark.Disc(from, .48, 0, color), .075, 0))
		return
	}
	along := geom.Heading(from, to)
	from = from.Add(along.Mul(.3))
	w.Marks = append(w.Marks, draw.Mark{
		Shape: draw.Arrow, Center: geom.Between(from, to, .5), U: to.Sub(from).Mul(.5), V: geom.Up.Cross(along).Mul(.25),
		Border: .16, Color: color, OnTop: 1,
	})
}
