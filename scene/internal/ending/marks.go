package ending

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// markKind is one part of the explanation that stays on the board.
type markKind uint8

const (
	tinted    markKind = iota // a tint on every square beside the king, even one that his own piece fills
	guardLine                 // from an enemy to a square that it seals, or to a piece that it pins
	checkLine                 // from a checker to the king
	sealed                    // a cross on a square that the king may not enter
	protected                 // a ring round an enemy that he may not take
	barred                    // a bar along the edge between from and to, in front of a blocked pawn
	unharmed                  // a calm ring round a king who is not in check
)

// reasonMark is such a part, and when the ending's script begins to draw it.
type reasonMark struct {
	kind markKind
	line
	time float32
}

// growTime is how long a mark takes to appear.
const growTime = .16

// marksOf lays out the explanation, in the order of the kinds, since each lies over those before it.
func marksOf(r *reason, board *rules.Board, times *timetable) []reasonMark {
	var marks []reasonMark
	for _, e := range r.escapes {
		time := times.sealedAt(e.square)
		marks = append(marks, reasonMark{tinted, line{e.square, e.square}, time})
		switch {
		case e.own:
		case board[e.square].Kind != rules.NoKind:
			marks = append(marks, reasonMark{protected, line{e.square, e.square}, time})
		default:
			marks = append(marks, reasonMark{sealed, line{e.square, e.square}, time})
		}
		if e.guard != rules.NoSquare {
			marks = append(marks, reasonMark{guardLine, line{e.guard, e.square}, time - growTime})
		}
	}
	for _, pin := range r.pins {
		marks = append(marks, reasonMark{guardLine, pin, linesAt}, reasonMark{protected, line{pin.to, pin.to}, linesAt + growTime})
	}
	for _, pawn := range r.blocked {
		ahead := pawn + 8 - 16*rules.Square(board[pawn].Color)
		marks = append(marks, reasonMark{barred, line{pawn, ahead}, times.triedAll})
	}
	for _, checker := range r.checkers {
		marks = append(marks, reasonMark{checkLine, line{checker, r.king}, linesAt})
	}
	if len(r.checkers) == 0 {
		marks = append(marks, reasonMark{unharmed, line{r.king, r.king}, linesAt})
	}
	slices.SortStableFunc(marks, func(a, b reasonMark) int { return cmp.Compare(a.kind, b.kind) })
	return marks
}

// Draw adds the marks that explain a mate or a stalemate. An ending draws them one by one, and any other
// script as it closes.
func (v *View) Draw() {
	script := &v.board.Script
	for i := range v.marks {
		m := &v.marks[i]
		grown := ease.Span(script.Elapsed, script.Length-growTime, script.Length)
		switch {
		case script.Climax > 0 && m.kind == checkLine:
			grown = ease.Span(script.Elapsed, m.time, checkAt)
		case script.Climax > 0:
			grown = ease.Span(script.Elapsed, m.time, m.time+growTime)
		}
		if grown > 0 {
			v.drawMark(m, grown)
		}
	}
}

func (v *View) drawMark(m *reasonMark, grown float32) {
	b := v.board
	from := geom.Center(m.from)
	to := geom.Center(m.to)
	way := geom.Heading(from, to)
	alarm := b.Theme.Check
	if len(v.reason.checkers) == 0 {
		alarm = b.Theme.Sketch.Mix(mark.Black, .12) // A stalemate is no defeat, and so is not red.
	}
	tint := alarm.Mix(mark.White, .62).Fade(.72 * grown)
	stamp := ease.Back(grown)
	switch m.kind {
	case tinted:
		b.AddMark(mark.Plate(to, .46, .08, tint))
	case guardLine:
		b.AddMark(mark.Hollow(mark.Disc(from, .44, 0, b.Theme.Sketch.Fade(grown)), .055, 0))
		start := from.Add(way.Mul(.44))
		v.outlined(start, geom.Between(start, to.Sub(way.Mul(.12)), grown), .046, b.Theme.Sketch)
	case checkLine:
		start := from.Add(way.Mul(.3))
		end := geom.Between(start.Add(way.Mul(.02)), to.Sub(way.Mul(.3)), ease.Smooth(grown))
		b.AddMark(mark.Disc(to, .5*grown, .3, alarm.Fade(.85)), mark.Arrow(start, end, .15, alarm))
		b.AddMark(mark.Hollow(mark.Disc(from, .46, 0, alarm.Fade(grown)), .08, 0))
	case sealed:
		arms := [...]geom.Vec{{.19 * stamp, 0, .19 * stamp}, {.19 * stamp, 0, -.19 * stamp}}
		for _, arm := range arms {
			b.AddMark(mark.Line(to.Sub(arm), to.Add(arm), .078*stamp, mark.White))
		}
		for _, arm := range arms {
			b.AddMark(mark.Line(to.Sub(arm), to.Add(arm), .052*stamp, alarm))
		}
	case protected:
		b.AddMark(mark.Hollow(mark.Disc(to, .48*stamp, 0, mark.White), .11, 0), mark.Hollow(mark.Disc(to, .46*stamp, 0, alarm), .07, 0))
	case barred:
		middle := geom.Between(from, to, .5)
		half := way.Cross(geom.Up).Mul(.2 * stamp)
		v.outlined(middle.Sub(half), middle.Add(half), .035, mark.Ink.Mix(mark.White, .25))
	case unharmed:
		b.AddMark(mark.Disc(to, .5, .25, mark.White.Fade(.7*grown)), mark.Hollow(mark.Disc(to, .47*stamp, 0, b.Theme.Hint), .06, 0))
	}
}

// outlined adds a line with a pale edge, which shows on squares of both colours.
func (v *View) outlined(from, to geom.Vec, radius float32, color draw.Color) {
	v.board.AddMark(mark.Line(from, to, radius+.018, mark.White.Fade(.8)), mark.Line(from, to, radius, color))
}
