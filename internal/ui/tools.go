package ui

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
)

// tool is a button that stands on the backdrop.
func (u *UI) tool(r draw.Rect, b widget.Button, action func()) {
	if b.Tone == widget.Plain {
		b.Tone = widget.Floating
	}
	u.button(r, b, action)
}

func (u *UI) button(r draw.Rect, b widget.Button, action func()) {
	if u.c.Button(r, b) {
		action()
	}
}

func (u *UI) undoButtons(r draw.Rect) {
	redo := r.CutRight(max(touch, r.W-140), gap/2)
	u.tool(r, widget.Button{ID: "undo", Label: "Undo", Icon: icons.ContentUndo, Disabled: !u.table.CanUndo()}, u.undo)
	u.tool(redo, widget.Button{ID: "redo", Label: "Redo", Icon: icons.ContentRedo, Terse: redo.W < 80, Disabled: !u.table.CanRedo()}, u.redo)
}

func (u *UI) hintButton(r draw.Rect) {
	b := widget.Button{ID: "hint", Label: "Hint", Icon: icons.ActionLightbulbOutline, Disabled: !u.table.CanHint()}
	if u.reviewable() && u.endingAt.IsZero() && !u.opened(endingDialog) {
		b = reviewButton
	}
	u.tool(r, b, u.advise)
}

var reviewButton = widget.Button{ID: "review", Label: "Review", Icon: icons.EditorShowChart}

func (u *UI) flipButton(r draw.Rect) {
	u.tool(r, widget.Button{ID: "flip", Label: "Flip", Icon: icons.ActionSwapVert}, u.flip)
}

func (u *UI) viewButton(r draw.Rect) {
	u.tool(r, widget.Button{ID: "view", Label: "View", Says: views[u.settings.View].says, Icon: icons.AVVideocam}, u.nextView)
}

func (u *UI) pauseButton(r draw.Rect, terse bool) {
	b := widget.Button{ID: "pause", Label: "Pause", Icon: icons.AVPause, Terse: terse}
	if u.table.Phase() == play.Over || u.table.Game().Remote() {
		b.Label, b.Icon = "Menu", icons.NavigationMenu
	}
	u.tool(r, b, u.openMenu)
}

func (u *UI) newButton(r draw.Rect) {
	u.tool(r, widget.Button{ID: "new", Label: "New Game", Icon: icons.ContentAdd, Tone: widget.Primary}, func() { u.openNewGame(nil) })
}
