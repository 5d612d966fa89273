package ui

import (
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/rules"
)

// Update moves everything on to now.
func (u *UI) Update(now time.Time) {
	u.now = now
	u.advanceScene()
	wasPaused := u.table.Phase() == play.Paused
	if u.table.Update(now); u.table.Phase() == play.Paused && !wasPaused {
		u.openMenu() // the computer has failed, and with nothing open it would be asked again at once
	}
	if u.table.RematchAgreed() {
		u.replace(func() { u.table.Rematch(u.now) })
	}
	u.runTimers()
	u.updateAdviser()
	for _, d := range slices.Clone(u.dialogs) {
		if d.study != nil {
			d.study.update()
		}
		if done, ok := d.work.Poll(); ok {
			done()
		}
	}
	u.refresh()
}

// Handle acts on one event.
func (u *UI) Handle(e event.Event) {
	if e.Kind == event.Press || e.Kind == event.KeyDown {
		u.dropHeld()
	}
	typed := u.entry.open && e.Key == event.Enter // ends the move, whatever has the focus
	skips := e.Key == event.Space && u.skippable()
	switch taken := !typed && !skips && u.c.Feed(e); {
	case skips:
		u.scene.Finish()
	case taken:
		if u.hand.hover = rules.NoSquare; e.Kind == event.Press {
			u.scene.Finish()
		}
		if u.c.Clicked() {
			u.sound(cue.Button)
		}
	case e.Kind == event.KeyDown:
		u.key(e)
	case e.Repeat && !u.entry.open && !strings.ContainsRune("uy+=-", e.Rune):
	case e.Kind == event.Text:
		u.text(e.Rune)
	case e.Kind == event.Paste:
		u.paste(e.Text)
	case e.Kind == event.Drop:
		u.OpenFile(e.Path)
	default:
		u.point(e)
	}
	if e.Kind == event.Press || e.Kind == event.KeyDown || e.Kind == event.Text {
		u.table.Arrive(u.now)
		u.withdraw(welcomeBack)
	}
	u.refresh()
}

// refresh lays the screen out until it agrees with the state that laying it out may have changed.
func (u *UI) refresh() {
	for range 6 {
		u.applySettings()
		u.react()
		u.c.Begin()
		u.layout()
		if u.c.End(); !u.c.Stale {
			break
		}
	}
	u.scene.Highlight(u.highlights())
	u.announceFocus()
}
