package ui

import (
	"math"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
)

// scrolling is what keeps the move list and the note scrolled to the right place between layouts.
type scrolling struct {
	followMoves bool // the move list should show the move in view
	movesShown  int  // the rows that it has room for
	noteShown   string
}

// history fills a panel with the move list, its buttons, and the note below it.
func (u *UI) history(r draw.Rect) {
	// In a small window, a question needs the room of League's strip.
	if u.arena.on() && (r.H >= 4*touch || u.arena.question().text == "") {
		u.arena.panel(&r)
	}
	if r.H < touch {
		return
	}
	if r.H < 5*touch+gap {
		u.compactHistory(r.Inset(gap, 2))
		return
	}
	r = r.Inset(gap, gap/2)
	if u.hasOpening() {
		u.openingRow(r.CutTop(touch, 0))
	}
	buttons := r.CutBottom(touch, gap/2)
	note := r.CutBottom(min(u.noteHeight(r.W), max(r.H-2*touch, min(r.H-touch, 2*touch))), 0)
	u.moveList(r.Inset(0, 2), false)
	u.layoutNote(note)
	u.c.Rule(draw.Rect{X: r.X + gap, Y: note.Bottom() + 1, W: r.W - 2*gap})
	steps := []step{firstStep, previousStep, nextStep, lastStep}
	if u.table.Game().Mode == play.Replay && u.study() == nil {
		steps = []step{firstStep, previousStep, autoStep, nextStep, lastStep}
	}
	for i, s := range steps {
		u.stepButton(buttons.Column(i, len(steps), 0), s)
	}
}

// compactHistory sets the list between arrows, in the rows that the note leaves. Only an urgent note
// may leave none.
func (u *UI) compactHistory(r draw.Rect) {
	need := max(0, u.noteHeight(r.W)-gap/2)
	rows := int((r.H-need)/touch + .01)
	if n := u.note(); rows < 1 && (n.urgent || n.pressing) {
		u.layoutNote(draw.Rect{X: r.X, Y: r.Y + 6, W: r.W, H: r.H - gap})
		return
	}
	if rows > 1 && u.hasOpening() {
		u.openingRow(r.CutTop(touch, 0))
		rows--
	}
	list := r.CutTop(float32(max(rows, 1))*touch, 0)
	previous, next := list.CutLeft(touch, 0), list.CutRight(touch, 0)
	// The arrows keep to the top row, so that they stay under the pointer when a note comes.
	u.stepButton(previous.CutTop(touch, 0), previousStep)
	u.stepButton(next.CutTop(touch, 0), nextStep)
	if rows > 1 {
		u.stepButton(previous.CutTop(touch, 0), firstStep)
		u.stepButton(next.CutTop(touch, 0), lastStep)
	}
	u.moveList(list, true)
	if need > 0 {
		u.layoutNote(r)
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
	b := widget.Button{ID: s.id, Label: s.label, Icon: s.icon, Terse: true, Tone: widget.Flat, Disabled: s.by < 0 && u.shown() == t.Game().Start || s.by > 0 && t.Live()}
	if s.by != 0 {
		u.button(r, b, func() { u.browse(t.View() + s.by) })
		return
	}
	if !u.autoplayAt.IsZero() {
		b.Label, b.Icon = "Stop replaying", icons.AVPause
	}
	u.button(r, b, u.toggleAutoplay)
}

func (u *UI) moveList(r draw.Rect, compact bool) {
	c, g := u.c, u.table.Game()
	moves, skip := u.digested().cells, int(g.Start.Turn()) // a game that Black starts has an empty first cell
	if len(moves) == 0 {
		c.Text(r.CutTop(min(r.H, 2*touch), 0), "No moves yet", widget.Body.In(c.Theme.Quiet).Centered())
		return
	}
	pairs := max(1, int(r.W/300))
	rows := widget.Rows{ID: "moves", Count: (len(moves)+skip-1)/(2*pairs) + 1, Height: touch, Reveal: -1, Bare: compact}
	if shown := int(r.H/touch + .01); u.followMoves || shown != u.movesShown {
		rows.Reveal, u.followMoves, u.movesShown = max(u.digested().cell+skip, 0)/(2*pairs), false, shown
	}
	reach := c.Reach
	c.Reach = max(reach, widget.PointerOnly) // the arrow keys do this job
	c.List(r, rows, func(row int, r draw.Rect) {
		for column := range pairs {
			pair, cell := row*pairs+column, r.Column(column, pairs, gap)
			if 2*pair-skip >= len(moves) {
				break
			}
			c.Text(cell.CutLeft(touch, 0).Inset(4, 0), moves[max(2*pair-skip, 0)].number, c.Quiet().Centered())
			for side := range 2 {
				if i := 2*pair + side - skip; i >= 0 && i < len(moves) {
					u.moveCell(cell.Column(side, 2, 0), i)
				}
			}
		}
	})
	c.Reach = reach
}

func (u *UI) moveCell(r draw.Rect, turn int) {
	caption := u.digested().cells[turn]
	c, style, label, ply := u.c, widget.Body, caption.label, caption.plies
	if turn == u.digested().cell {
		style = widget.Strong
		c.Fill(r.Inset(0, 3), widget.Radius, c.Theme.Action)
	}
	if c.Cell(r, caption.id, label, widget.Flat) {
		u.browse(ply)
	}
	r = r.Inset(10, 0)
	if s := u.study(); s != nil && ply <= len(s.verdicts) {
		label = u.digested().moves[ply-1]
		badge := r.CutRight(20, 2).Middle(20, 20)
		badge.X = min(badge.X, r.X+c.Width(label, style)+gap)
		u.badge(badge, s.verdicts[ply-1].Label)
	} else if caption.noted {
		dot := r.CutRight(5, 2).Middle(5, 5)
		dot.X = min(dot.X, r.X+c.Width(label, style)+6)
		c.Fill(dot, 3, c.Theme.Accent)
	}
	c.Text(r, label, style)
}
