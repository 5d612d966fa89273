package ui

import (
	"context"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/draw"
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
	confirmDialog   = "confirm"
	editorDialog    = "editor"
)

// dialog is a card with a title, a fixed head, a body and a row of buttons. Only the topmost shows.
type dialog struct {
	name, title string
	says        string // announced after the title
	place       place
	width       float32
	tall        bool    // keeps one height, whatever it holds
	shift       float32 // over the board: -1 for its top, 1 for its bottom
	gentle      bool    // leaves the panel usable by pointer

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
	u.closeNamed(confirmDialog) // a question left behind could outlive what it asks about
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

// confirm asks before something that cannot be taken back lightly.
func (u *UI) confirm(title, question string, yes widget.Button, action func()) {
	yes.ID = "confirm"
	u.open(&dialog{
		name: confirmDialog, title: title, says: question, width: 400, focus: "cancel",
		body: func(r *draw.Rect) { u.c.Paragraph(r, question, widget.Body) },
		buttons: func(r draw.Rect) {
			u.button(r.Column(0, 2, gap), widget.Button{ID: "cancel", Label: "Cancel"}, func() { u.closeNamed(confirmDialog) })
			u.button(r.Column(1, 2, gap), yes, func() {
				u.closeNamed(confirmDialog)
				action()
			})
		},
	})
}
