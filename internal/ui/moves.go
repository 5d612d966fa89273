package ui

import (
	"math"
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// history fills a panel with the move list, its buttons, and the note below it. Where room is
// short, the list shrinks to one row between two arrows.
func (u *UI) history(r draw.Rect) {
	r = r.Inset(gap, gap/2)
	if r.H < 5*touch {
		strip := r.CutTop(touch, 0)
		if n := u.note(); n.urgent || n.text != "" && r.H < touch-4 && n.action != nil {
			r.Y, r.H = strip.Y, r.H+touch
		} else {
			u.stepButton(strip.CutLeft(touch, 0), previousStep)
			u.stepButton(strip.CutRight(touch, gap), nextStep)
			u.moveList(strip)
		}
		if r.H >= touch-4 {
			u.layoutNote(r.Middle(r.W, max(r.H, touch)))
		}
		return
	}
	buttons := r.CutBottom(touch, gap/2)
	note := r.CutBottom(min(u.noteHeight(r.W), r.H-2*touch), 0)
	u.moveList(r.Inset(0, 2))
	u.layoutNote(note)
	u.c.Rule(draw.Rect{X: r.X + gap, Y: note.Bottom() + 1, W: r.W - 2*gap})
	steps := []step{firstStep, previousStep, nextStep, lastStep}
	if u.table.Game().Mode == play.Replay {
		steps = []step{firstStep, previousStep, autoStep, nextStep, lastStep}
	}
	for i, s := range steps {
		u.stepButton(buttons.Column(i, len(steps), 0), s)
	}
}

// step is a button that moves through the history.
type step struct {
	id, label string
	icon      []byte
	by        int
}

var (
	firstStep    = step{"first", "First position", icons.NavigationFirstPage, -math.MaxInt32}
	previousStep = step{"previous", "Previous move", icons.NavigationChevronLeft, -1}
	autoStep     = step{"autoplay", "Replay the moves", icons.AVPlayArrow, 0}
	nextStep     = step{"next", "Next move", icons.NavigationChevronRight, 1}
	lastStep     = step{"last", "Latest position", icons.NavigationLastPage, math.MaxInt32}
)

func (u *UI) stepButton(r draw.Rect, s step) {
	t := u.table
	b := widget.Button{ID: s.id, Label: s.label, Icon: s.icon, Terse: true, Tone: widget.Flat, Disabled: s.by < 0 && t.View() == 0 || s.by > 0 && t.Live()}
	if s.by != 0 {
		u.button(r, b, func() { u.browse(t.View() + s.by) })
		return
	}
	if !u.autoplayAt.IsZero() {
		b.Label, b.Icon = "Stop replaying", icons.AVPause
	}
	u.button(r, b, u.toggleAutoplay)
}

func (u *UI) toggleAutoplay() {
	starting := u.autoplayAt.IsZero()
	if starting && u.table.Live() {
		u.browse(0)
	} else if starting {
		u.browse(u.table.View() + 1)
	}
	u.autoplay(starting && !u.table.Live())
}

func (u *UI) moveList(r draw.Rect) {
	c, g := u.c, u.table.Game()
	moves, skip := g.Moves(), int(g.Start.Turn()) // a game that Black starts has an empty first cell
	if len(moves) == 0 {
		c.Text(r.CutTop(min(r.H, 2*touch), 0), "No moves yet", widget.Body.In(c.Theme.Quiet).Centered())
		return
	}
	pairs := max(1, int(r.W/300))
	rows := widget.Rows{ID: "moves", Count: (len(moves)+skip-1)/(2*pairs) + 1, Height: touch, Reveal: -1}
	if shown := int(r.H / touch); u.followMoves || shown != u.movesShown {
		rows.Reveal, u.followMoves, u.movesShown = max(u.table.View()+skip-1, 0)/(2*pairs), false, shown
	}
	reach := c.Reach
	c.Reach = max(reach, widget.PointerOnly) // the arrow keys do this job
	c.List(r, rows, func(row int, r draw.Rect) {
		for column := range pairs {
			pair, cell := row*pairs+column, r.Column(column, pairs, gap)
			if 2*pair-skip >= len(moves) {
				break
			}
			c.Text(cell.CutLeft(touch, 0).Inset(6, 0), strconv.Itoa(g.Start.MoveNumber()+pair)+".", c.Quiet())
			for side := range 2 {
				if i := 2*pair + side - skip; i >= 0 && i < len(moves) {
					u.moveCell(cell.Column(side, 2, 0), i+1, &moves[i])
				}
			}
		}
	})
	c.Reach = reach
}

func (u *UI) moveCell(r draw.Rect, ply int, m *pgn.Move) {
	c, style, label := u.c, widget.Body, annotated(m)
	if ply == u.table.View() {
		style = widget.Strong
		c.Fill(r.Inset(0, 3), widget.Radius, c.Theme.Action)
	}
	if c.Cell(r, "move-"+strconv.Itoa(ply), label, widget.Flat) {
		u.browse(ply)
	}
	r = r.Inset(10, 0)
	if m.Comment != "" || len(m.Variations) > 0 {
		c.Fill(r.CutRight(5, 2).Middle(5, 5), 3, c.Theme.Accent)
	}
	c.Text(r, label, style)
}

// annotated is a move with its "!" or "?".
func annotated(m *pgn.Move) string {
	for _, nag := range m.NAGs {
		if marks := [...]string{"", "!", "?", "!!", "??", "!?", "?!"}; int(nag) < len(marks) {
			return m.SAN + marks[nag]
		}
	}
	return m.SAN
}

// numbered writes a line of moves from a position, with their numbers.
func numbered(from *rules.Position, line pgn.Line) (text string) {
	for i := range line {
		switch number := strconv.Itoa(from.MoveNumber()); {
		case from.Turn() == rules.White:
			text += " " + number + ". "
		case i == 0:
			text += " " + number + "… "
		default:
			text += " "
		}
		if text += annotated(&line[i]); line[i].Comment != "" {
			text += " (" + line[i].Comment + ")"
		}
		from = line[i].Position
	}
	return text
}
