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
	if s.look.Coordinates && !m.Unlabelled {
		s.markCoordinates(w)
	}
	markMove(w, m.Last, draw.Box, .032, edging(t.LastMove))
	markMove(w, m.Premove, draw.Brackets, .06, mark.White)
	if m.Check != rules.NoSquare && !s.board.Script.Awaits(cue.Check) {
		s.markCheck(w, m.Check)
	}
	if m.Hover != rules.NoSquare && m.Hover != m.Selected {
		s.markHover(w, m.Hover)
	}
	if m.Selected != rules.NoSquare {
		s.markSelected(w, m.Selected)
	}
}

// edging is the dark tone of a mark's colour. Each mark has a pale tone and a dark one, so that one of
// them stands out on any square.
func edging(c draw.Color) draw.Color {
	// Cubing keeps the hue rich, where mixing with black would only muddy it.
	dark := func(v float32) float32 { return .36 * v * v * v }
	return draw.Color{R: dark(c.R), G: dark(c.G), B: dark(c.B), A: 1}
}

// addEdged adds a hollow mark over a dark one that is a little wider on both sides.
func addEdged(w *draw.World, m draw.Mark, dark draw.Color) {
	const margin = .022
	under := m
	under.U = m.U.Add(m.U.Normalize().Mul(margin))
	under.V = m.V.Add(m.V.Normalize().Mul(margin))
	under.Radius += margin
	under.Border += 2 * margin
	under.Color = dark
	w.Marks = append(w.Marks, under, m)
}

// markMove outlines the two squares that squareColor has tinted, so that a move does not rest on colour alone.
func markMove(w *draw.World, move rules.Move, shape draw.Shape, width float32, color draw.Color) {
	if move.From == move.To {
		return
	}
	for _, sq := range [...]rules.Square{move.From, move.To} {
		outline := mark.Hollow(mark.Plate(geom.Center(sq), .5, .03, color), width, 0)
		outline.Shape = shape
		w.Marks = append(w.Marks, outline)
	}
}

func (s *Scene) markCheck(w *draw.World, sq rules.Square) {
	color := s.look.Theme.Check
	at := geom.Center(sq)
	w.Marks = append(w.Marks, mark.Disc(at, .54, .5, color))
	addEdged(w, mark.Hollow(mark.Disc(at, .48, 0, color.Mix(mark.White, .8)), .032, 0), edging(color))
}

// markHover is faint where a click would do nothing.
func (s *Scene) markHover(w *draw.World, sq rules.Square) {
	m := &s.board.Marks
	strength := float32(.3)
	if (m.Selectable | m.Targets).Has(sq) {
		strength = 1
	}
	addEdged(w, mark.Hollow(mark.Plate(geom.Center(sq), .48, .06, mark.White.Fade(strength)), .04, 0), mark.Ink.Fade(.8*strength))
}

func (s *Scene) markSelected(w *draw.World, sq rules.Square) {
	color := s.look.Theme.Highlight
	at := geom.Center(sq)
	w.Marks = append(w.Marks, mark.Hollow(mark.Plate(at, .58, .16, color.Fade(.7)), .16, .22))
	addEdged(w, mark.Hollow(mark.Plate(at, .49, .06, color.Mix(mark.White, .55)), .045, 0), edging(color))
}

// markCoordinates prints files and ranks along the near and left edges, upright for the viewer.
func (s *Scene) markCoordinates(w *draw.World) {
	const (
		half = .155
		line = 4.25
	)
	right := s.camera.Lens.Right()
	near := s.camera.Lens.Near()
	for _, side := range sides {
		shown := ease.Span(side.Dot(near.Sub(right)), -.2, .2)
		for i := 0; i < 8 && shown > 0; i++ {
			at := geom.Vec{float32(i) - 3.5, 0, side[2] * line}
			cell := i
			if side[0] != 0 {
				at = geom.Vec{side[0] * line, 0, 3.5 - float32(i)}
				cell = 8 + i
			}
			label := mark.Plate(at, half, float32(cell), s.labelColor().Fade(shown))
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
	for _, annotation := range m.Annotations {
		markAnnotation(w, annotation)
	}
	for _, sketch := range m.Sketches {
		markArrow(w, sketch, t.Sketch.Fade(.85))
	}
	if m.Hint.From != m.Hint.To {
		markHint(w, m.Hint, t.Hint)
	}
}

// markHint rings a piece and frames its goal, with an arrow between. With no goal it frames the piece.
func markHint(w *draw.World, m rules.Move, color draw.Color) {
	framed := m.To
	if m.To == rules.NoSquare {
		framed = m.From
	}
	markArrow(w, rules.Move{From: m.From, To: m.From}, color)
	w.Marks = append(w.Marks, mark.Hollow(mark.Plate(geom.Center(framed), .47, .08, color), .06, 0))
	if m.To != rules.NoSquare {
		markArrow(w, m, color.Fade(.85))
	}
}

// markTarget is a floating dot, or a ring where the move meets something or is fatal.
func (s *Scene) markTarget(w *draw.World, sq rules.Square) {
	color := s.look.Theme.Target
	at := geom.Center(sq)
	grown := max(ease.Back(s.board.Marks.Eased.Dots), .01)
	from := s.board.Marks.Selected
	enPassant := from != rules.NoSquare && s.board.Layout.Board[from].Kind == rules.Pawn && from.File() != sq.File()
	if s.board.Marks.Danger.Has(sq) {
		color = s.look.Theme.Check
	}
	if s.board.Occupied(sq) || s.board.Layout.Stars.Has(sq) || enPassant || s.board.Marks.Danger.Has(sq) {
		addEdged(w, mark.Hollow(mark.Disc(at, ease.Mix(.36, .475, grown), 0, color.Mix(mark.White, .2)), .065, 0), edging(color))
		return
	}
	radius := .125 * grown
	floating := at.Add(geom.Up.Mul(.15))
	outline := s.board.Spot(floating, radius+.026*grown, edging(color))
	outline.Soft = 0
	bead := s.board.Spot(floating, radius, color.Mix(mark.White, .2))
	bead.Shape = draw.Bead
	bead.Soft = 0
	w.Marks = append(w.Marks, mark.Disc(at, radius*1.1, .16, edging(color).Fade(.35)), outline, bead)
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

// markAnnotation sets an opaque arrow or circle on a dark edge, since any colour may meet its like on a square.
func markAnnotation(w *draw.World, a draw.Annotation) {
	const margin = .022
	markArrow(w, a.Move, a.Color)
	if a.Color.A < 1 {
		return
	}
	last := len(w.Marks) - 1
	m := w.Marks[last]
	w.Marks = w.Marks[:last]
	if m.Shape != draw.Arrow {
		addEdged(w, m, edging(a.Color))
		return
	}
	under := m
	point := m.U.Normalize().Mul(margin / 2)
	under.Center = m.Center.Add(point)
	under.U = m.U.Add(point.Mul(3))
	under.V = m.V.Add(m.V.Normalize().Mul(1.8 * margin))
	under.Border += 2 * margin
	under.Color = edging(a.Color)
	w.Marks = append(w.Marks, under, m)
}
