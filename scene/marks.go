package scene

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

var sides = [...]vec{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}}

// plate is a square that lies just clear of the board.
func plate(at vec, half, radius float32, color draw.Color) draw.Mark {
	return draw.Mark{Center: at.Add(up.Mul(.006)), U: vec{half, 0, 0}, V: vec{0, 0, -half}, Radius: radius, Color: color}
}

func disc(at vec, radius, soft float32, color draw.Color) draw.Mark {
	m := plate(at, radius, radius, color)
	m.Soft = soft
	return m
}

func hollow(m draw.Mark, border, soft float32) draw.Mark {
	m.Border, m.Soft = border, soft
	return m
}

// markBoard adds what lies on the board, under the pieces' shadows.
func (s *Scene) markBoard(w *draw.World) {
	t, m := &s.look.Theme, &s.marks
	add := func(marks ...draw.Mark) { w.Marks = append(w.Marks, marks...) }

	// The board's own shadow shows only below its near edges, and the rest would cost pixels unseen.
	for _, side := range sides {
		if shown := ease.Span(side.Dot(s.lens.near()), .01, .5); shown > 0 {
			add(draw.Mark{
				Center: side.Mul(3.95).Sub(up.Mul(.6)), U: up.Cross(side).Mul(4.35), V: side.Mul(-.6),
				Radius: .5, Soft: .9, Color: t.Outer.Mix(black, .6).Fade(.5 * shown),
			})
		}
	}
	if s.look.Coordinates {
		s.markCoordinates(w)
	}
	if m.Check != rules.NoSquare && !s.script.awaits(cue.Check) {
		add(disc(center(m.Check), .52, .5, t.Check), hollow(disc(center(m.Check), .48, 0, t.Check.Mix(white, .55)), .025, 0))
	}
	if m.Hover != rules.NoSquare && m.Hover != m.Selected {
		strength := float32(.3)
		if (m.Selectable | m.Targets).Has(m.Hover) {
			strength = 1
		}
		edge := plate(center(m.Hover), .485, .06, white.Fade(.95*strength))
		add(hollow(plate(center(m.Hover), .5, .07, t.Frame.Fade(.45*strength)), .075, 0), hollow(edge, .045, 0))
	}
	if m.Selected != rules.NoSquare {
		at := center(m.Selected)
		add(hollow(plate(at, .57, .14, t.Highlight.Fade(.85)), .18, .2), hollow(plate(at, .5, .07, t.Highlight.Mix(white, .45)), .045, 0))
	}
}

// markCoordinates prints files and ranks along the near and left edges, upright for the viewer.
// In League the right edge has them too, since each monster hides some.
func (s *Scene) markCoordinates(w *draw.World) {
	const half, line = .155, 4.25
	right, near := s.lens.right(), s.lens.near()
	for _, side := range sides {
		shown := ease.Span(side.Dot(near.Sub(right)), -.2, .2)
		if s.layout.League != nil {
			shown = max(shown, ease.Span(side.Dot(near.Add(right)), -.2, .2))
		}
		for i := 0; i < 8 && shown > 0; i++ {
			at, cell := vec{float32(i) - 3.5, 0, side[2] * line}, i
			if side[0] != 0 {
				at, cell = vec{side[0] * line, 0, 3.5 - float32(i)}, 8+i
			}
			label := plate(at, half, float32(cell), s.look.Theme.Label.Fade(shown))
			label.U, label.V = right.Mul(half), near.Mul(-half*ease.Mix(1.2, 1, s.camera.flat()))
			w.Labels = append(w.Labels, label)
		}
	}
}

// markAbove adds what floats over the board.
func (s *Scene) markAbove(w *draw.World) {
	t, m := &s.look.Theme, &s.marks
	if s.look.Dots {
		for sq := range rules.Square(64) {
			if m.Targets.Has(sq) {
				s.markTarget(w, sq)
			}
		}
	}
	if s.layout.League != nil {
		s.markChoices(w)
	}
	if m.Cursor != rules.NoSquare {
		outer, inner := hollow(plate(center(m.Cursor), .52, .08, black), .13, 0), hollow(plate(center(m.Cursor), .49, .05, t.Highlight), .07, 0)
		outer.Shape, inner.Shape, outer.OnTop, inner.OnTop = draw.Brackets, draw.Brackets, 1, 1
		w.Marks = append(w.Marks, outer, inner)
	}
	for _, sketch := range m.Sketches {
		markArrow(w, sketch, t.Sketch.Fade(.85))
	}
	if m.Hint.From != m.Hint.To {
		markArrow(w, rules.Move{From: m.Hint.From, To: m.Hint.From}, t.Hint)
		w.Marks = append(w.Marks, hollow(plate(center(m.Hint.To), .47, .08, t.Hint), .06, 0))
		markArrow(w, m.Hint, t.Hint.Fade(.85))
	}
}

// markTarget is a floating dot, or a ring where the move meets something or is fatal.
func (s *Scene) markTarget(w *draw.World, sq rules.Square) {
	color, at, grown := s.look.Theme.Target, center(sq), max(ease.Back(s.eased.dots), .01)
	shade, from := color.Mix(black, .55), s.marks.Selected
	enPassant := from != rules.NoSquare && s.layout.Board[from].Kind == rules.Pawn && from.File() != sq.File()
	if s.marks.Danger.Has(sq) {
		color, shade = s.look.Theme.Check, ink
	}
	if s.occupied(sq) || enPassant || s.marks.Danger.Has(sq) {
		radius := ease.Mix(.36, .48, grown)
		w.Marks = append(w.Marks, hollow(disc(at, radius+.015, 0, shade.Fade(.6)), .105, 0), hollow(disc(at, radius, 0, color), .075, 0))
		return
	}
	radius := .125 * grown
	w.Marks = append(w.Marks, disc(at, radius*1.1, .14, shade.Fade(.5)), draw.Mark{
		Shape: draw.Bead, Center: at.Add(up.Mul(.15)), U: s.lens.right().Mul(radius), V: s.lens.upward().Mul(radius),
		Radius: radius, Color: color.Fade(.88),
	})
}

// markArrow draws a circle for a move that goes nowhere.
func markArrow(w *draw.World, m rules.Move, color draw.Color) {
	from, to := center(m.From), center(m.To)
	if m.From == m.To {
		w.Marks = append(w.Marks, hollow(disc(from, .48, 0, color), .075, 0))
		return
	}
	along := heading(from, to)
	from = from.Add(along.Mul(.3))
	w.Marks = append(w.Marks, draw.Mark{
		Shape: draw.Arrow, Center: between(from, to, .5), U: to.Sub(from).Mul(.5), V: up.Cross(along).Mul(.25),
		Border: .16, Color: color, OnTop: 1,
	})
}
