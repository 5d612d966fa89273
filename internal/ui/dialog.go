package ui

import (
	"context"
	"slices"
	"strings"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// The dialogs that other code asks about.
const (
	newGameDialog   = "new-game"
	promotionDialog = "promotion"
	endingDialog    = "game-over"
	menuDialog      = "pause"
	reviewDialog    = "review"
	bookDialog      = "book"
	editorDialog    = "editor"
)

// place is where a dialog stands.
type place uint8

const (
	centered  place = iota // over the dimmed window
	docked                 // instead of the panel, with the board in view
	beside                 // docked where there is room, and otherwise centred
	overBoard              // over the middle of the board, dimming nothing
	atSquare               // next to the square where a pawn promotes
)

// dialog is a card with a title, a fixed head, a body and a row of buttons. Only the topmost shows.
type dialog struct {
	name, title string
	says        string // announced after the title
	place       place
	width       float32
	tall        bool // keeps one height, whatever it holds
	gentle      bool // leaves the panel usable by pointer

	head    func(*draw.Rect) // cuts what it needs off the top
	body    func(*draw.Rect) // likewise, and scrolls
	list    func(draw.Rect)  // instead of a body: takes all the height there is
	buttons func(draw.Rect)

	focus  string
	accept func()          // what Enter does when no button has the focus
	letter func(rune) bool // takes a typed letter
	closed func()
	board  *rules.Board // shown instead of the game's
	editor *editor
	study  *study
	arrows []rules.Move      // drawn on the board
	work   task.Task[func()] // ends with the dialog; its answer runs on the main thread

	opened      time.Time
	focusBefore string
	headHeight  float32 // as last laid out
}

func (u *UI) top() *dialog {
	if len(u.dialogs) == 0 {
		return nil
	}
	return u.dialogs[len(u.dialogs)-1]
}

// atBoard reports whether the board takes moves and keys, as it does with no dialog and in a review.
func (u *UI) atBoard() bool { return u.top() == nil || u.study() != nil }

func (u *UI) opened(name string) bool {
	return slices.ContainsFunc(u.dialogs, func(d *dialog) bool { return d.name == name })
}

func (u *UI) open(d *dialog) {
	u.closeNamed(promotionDialog)
	u.closeNamed(endingDialog)
	u.closeNamed(d.name)
	u.withdraw(u.notices.reply)
	d.opened, d.focusBefore = u.now, u.c.Focus()
	u.dialogs = append(u.dialogs, d)
	u.entry.open, u.entry.text, u.hand.gesture = false, nil, idle
	u.c.SetFocus(d.focus)
	u.c.Rewind(d.name)
	if d.name != endingDialog {
		u.announce(strings.TrimSpace(words.Sentence(d.title) + " " + d.says))
	}
}

func (u *UI) close() {
	d := u.top()
	u.dialogs = u.dialogs[:len(u.dialogs)-1]
	d.work.Stop()
	u.c.SetFocus(d.focusBefore)
	if d.closed != nil {
		d.closed()
	}
}

// closeNamed closes a dialog and any above it.
func (u *UI) closeNamed(name string) {
	for u.opened(name) {
		u.close()
	}
}

func (u *UI) closeAll() {
	for u.top() != nil {
		u.close()
	}
}

// chore is a dialog's work on the player's files. Closing the dialog drops the answer, but the work
// goes on, and Close waits for it.
func (u *UI) chore(d *dialog, work func() (answer func())) {
	u.chores.Add(1)
	d.work.Start(u.host.Wake, func(context.Context) func() {
		defer u.chores.Done()
		return work()
	})
}

// holdForDialogs derives the pause from what is open, so that no way out of a dialog can forget it.
func (u *UI) holdForDialogs() {
	t := u.table
	if t.Phase() != play.Promotion {
		u.closeNamed(promotionDialog)
	}
	switch d := u.top(); {
	case t.Game().Remote(): // the friend's game cannot be paused
		t.Resume(u.now)
	case u.opened(newGameDialog):
		if t.Phase() != play.Menu {
			t.Hold(play.Menu, u.now)
		}
	case d != nil && d.name != promotionDialog && d.name != endingDialog:
		if t.Phase() == play.Menu && (t.Game().Mode == play.Replay || t.Game().Outcome().Over()) {
			t.Resume(u.now)
		}
		if t.Phase() != play.Paused {
			t.Hold(play.Paused, u.now)
		}
	default:
		t.Resume(u.now)
	}
}

// entrance says how far a dialog has appeared, from 0 to 1.
func (u *UI) entrance(d *dialog) float32 {
	if u.reducedMotion() {
		return 1
	}
	return ease.Span(float32(u.now.Sub(d.opened).Seconds()), 0, .15)
}

func (u *UI) docks(d *dialog) bool {
	return d.place == docked || d.place == beside && (!u.portrait() || u.c.Size[1]-u.boardHeight() >= dockHeight)
}

const dialogPadding, dialogHeader = 16, 60

func (u *UI) layoutDialog(d *dialog, window, stage draw.Rect) {
	c, shown := u.c, ease.Out(u.entrance(d))
	if !u.docks(d) && d.place != overBoard && d.place != atSquare {
		c.Opacity = shown
		if len(u.dialogs) > 1 {
			c.Opacity = 1
		}
		c.Fill(c.Window(), 0, c.Theme.Outer.Mix(draw.Hex(0), .6).Fade(.5))
	}
	c.Opacity = shown
	r, toast := u.dialogBox(d, window, stage), u.toastBox(stage)
	if d.gentle {
		toast = draw.Rect{} // the panel shows notices
	} else if !u.docks(d) {
		toast = u.toastBox(window)
	}
	if !toast.Intersect(r).Empty() {
		window.CutTop(toast.Bottom()-window.Y, gap)
		r = u.dialogBox(d, window, stage)
	}
	r.Y += (1 - shown) * gap
	c.Card(r)

	r = r.Inset(dialogPadding, 0)
	r.CutBottom(dialogPadding, 0)
	header := r.CutTop(dialogHeader, 0)
	header.W += gap
	closer := header.CutRight(touch, 0).Middle(touch, touch)
	c.Text(header, d.title, widget.Title)
	top := r.Y
	if d.head != nil {
		d.head(&r)
	}
	if d.headHeight != round(r.Y-top) {
		d.headHeight, c.Stale = round(r.Y-top), true
	}
	var buttons draw.Rect
	if d.buttons != nil {
		buttons = r.CutBottom(touch+4, 12)
	}
	if d.list != nil {
		d.list(r)
	} else {
		c.Scroll(d.name, r, d.body)
	}
	if d.buttons != nil {
		d.buttons(buttons)
	}
	u.button(closer, widget.Button{ID: "close", Label: "Close", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}, func() { u.closeNamed(d.name) })
	c.Opacity = 1
	u.toast(toast)
}

func round(v float32) float32 { return float32(int(v + .5)) }

func (u *UI) dialogBox(d *dialog, window, stage draw.Rect) draw.Rect {
	height := dialogHeader + d.headHeight + u.c.Content(d.name) + dialogPadding
	if d.buttons != nil {
		height += touch + 16
	}
	switch {
	case u.docks(d) && (d.buttons != nil || d.list != nil || u.portrait()):
		return window
	case u.docks(d):
		return window.CutTop(min(height, window.H), 0)
	case d.tall || d.list != nil:
		height = 720
	}
	width, height := min(d.width, window.W), min(height, window.H)
	r := window.Middle(width, height)
	switch d.place {
	case overBoard:
		r = stage.Middle(min(width, stage.W), height)
	case atSquare:
		at := u.scene.Locate(u.table.Promoting().To)
		if r.X, r.Y = at[0]-width/2, at[1]+touch; at[1] > stage.Center()[1] {
			r.Y = at[1] - touch - height
		}
	}
	r.X, r.Y = max(window.X, min(r.X, window.Right()-r.W)), max(window.Y, min(r.Y, window.Bottom()-r.H))
	return r
}

// row cuts a row of controls off a dialog's body.
func row(r *draw.Rect) draw.Rect { return r.CutTop(touch, gap) }

// wideRow has room for a line of detail.
func wideRow(r *draw.Rect) draw.Rect { return r.CutTop(touch+gap, gap) }

// heading names the rows below it.
func (u *UI) heading(r *draw.Rect, text string) { u.c.Text(r.CutTop(20, 4), text, u.c.Quiet()) }

// confirm asks before something that cannot be taken back lightly.
func (u *UI) confirm(title, question string, yes widget.Button, action func()) {
	const name = "confirm"
	yes.ID = "confirm"
	u.open(&dialog{
		name: name, title: title, says: question, width: 400, focus: "cancel",
		body: func(r *draw.Rect) { u.c.Paragraph(r, question, widget.Body) },
		buttons: func(r draw.Rect) {
			u.button(r.Column(0, 2, gap), widget.Button{ID: "cancel", Label: "Cancel"}, func() { u.closeNamed(name) })
			u.button(r.Column(1, 2, gap), yes, func() {
				u.closeNamed(name)
				action()
			})
		},
	})
}
