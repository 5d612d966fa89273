package analysis

import (
	"cmp"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/widget"
)

const (
	toolHeight = 50
	toolCount  = 6
)

var toolStyle = widget.Style{Size: 12, Align: .5}

// tools is the two rows of buttons at the foot of the panel.
type tools struct {
	env    *ui.Env
	screen *Screen
	study  *study

	pen game.Color // zero unless the player is drawing
}

func (t *tools) layoutSteps(r draw.Rect) {
	c := t.env.Widgets
	node := t.study.cursor()
	playOn := r.CutRight(max(112, r.W/3), gap/2)
	step := func(column int, id, label string, icon []byte, to *game.Node) {
		if c.Button(r.Column(column, 4, 0), iconButton(id, label, icon, to != nil && to != node)) {
			t.study.look(to)
		}
	}
	step(0, "first", "First position", icons.NavigationFirstPage, t.study.game.Tree.Root())
	step(1, "previous", "Previous move", icons.NavigationChevronLeft, node.Parent())
	step(2, "next", "Next move", icons.NavigationChevronRight, node.Next())
	step(3, "last", "End of this line", icons.NavigationLastPage, node.End())
	over := t.screen.positions.Outcome(node).Over()
	button := widget.Button{ID: "play-on", Label: "Play on", Says: "Play on from here", Icon: icons.AVPlayArrow, Tone: widget.Flat, Disabled: over}
	if c.Button(playOn, button) {
		t.screen.playOn()
	}
}

func (t *tools) layout(r draw.Rect) {
	if t.pen != 0 {
		t.layoutPens(r)
		return
	}
	s := t.screen
	node := t.study.cursor()
	if t.tool(r, 0, widget.Button{ID: "comment", Label: "Comment", Icon: icons.CommunicationComment}) {
		s.openComment()
	}
	if t.tool(r, 1, widget.Button{ID: "pen", Label: "Draw", Icon: icons.CommunicationCallMade}) {
		t.togglePen()
	}
	if t.tool(r, 2, widget.Button{ID: "promote", Label: "Promote", Icon: icons.NavigationArrowUpward, Disabled: node.OnMainLine()}) {
		t.study.promote()
	}
	if t.tool(r, 3, widget.Button{ID: "delete", Label: "Delete", Says: "Delete from here", Icon: icons.ActionDelete, Disabled: node.Parent() == nil}) {
		t.study.delete()
	}
	explore := widget.Button{ID: "explorer", Label: "Explore", Icon: icons.ActionExplore}
	if s.config.Explorer.Options.Shown {
		explore.Tone = widget.Primary
		explore.Says = "Explore, shown"
	}
	if t.tool(r, 4, explore) {
		s.explorer.Toggle()
	}
	if t.tool(r, 5, widget.Button{ID: "more", Label: "More", Icon: icons.NavigationMoreHoriz}) {
		s.openMore()
	}
}

// tool is an icon over a small label, in one column of a row. It reports whether it has been pressed.
func (t *tools) tool(row draw.Rect, column int, b widget.Button) (pressed bool) {
	c := t.env.Widgets
	r := row.Column(column, toolCount, 0)
	color := c.Theme.Text
	if b.Tone == widget.Plain {
		b.Tone = widget.Flat
	}
	if b.Disabled {
		color = color.Fade(.32)
	} else {
		pressed = c.Cell(r, b.ID, cmp.Or(b.Says, b.Label), b.Tone)
	}
	r = r.Middle(r.W, 42)
	picture := r.CutTop(26, 0)
	if b.Icon != nil {
		c.Icon(picture, b.Icon, 22, color)
	}
	c.Text(r, b.Label, toolStyle.In(color))
	return pressed
}

func (t *tools) layoutPens(r draw.Rect) {
	c := t.env.Widgets
	for i, ink := range boardview.Inks {
		b := widget.Button{ID: ink.ID, Label: ink.Name}
		if t.tool(r, i, b) {
			t.pen = ink.Color
			t.env.Notices.Announce("Drawing in " + ink.Name)
		}
		swatch := r.Column(i, toolCount, 0).Middle(18, 18)
		swatch.Y -= gap
		c.Fill(swatch, 9, ink.Shade)
		if ink.Color == t.pen {
			c.Stroke(swatch.Inset(-4, -4), 13, 2, c.Theme.Text)
		}
	}
	if t.tool(r, 4, widget.Button{ID: "clear", Label: "Clear", Icon: icons.ContentClear, Disabled: len(t.study.cursor().Shapes) == 0}) {
		t.study.clearShapes()
	}
	if t.tool(r, 5, widget.Button{ID: "pen", Label: "Done", Icon: icons.NavigationCheck, Tone: widget.Primary}) {
		t.putPenDown()
	}
}

func (t *tools) togglePen() {
	if t.pen != 0 {
		t.putPenDown()
		return
	}
	t.pen = game.Green
	t.env.Notices.Announce("Drawing. On the board, Enter begins and ends an arrow")
}

func (t *tools) putPenDown() {
	t.pen = 0
	t.env.Notices.Announce("Drawing finished")
}
