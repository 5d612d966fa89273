package ui

import (
	"math"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// key handles a key that no control has taken.
func (u *UI) key(e event.Event) {
	way := widget.Arrow(e.Key)
	way[1] = -way[1] // up the screen is up the board
	isArrow := way != draw.Point{}
	if e.Repeat && (e.Key == event.Escape || e.Key == event.Enter || e.Key == event.Space || e.Key > 0 && e.Key != 'z' && e.Key != 'y') {
		return
	}
	onBoard := u.c.Focus() == boardStop
	switch d := u.top(); {
	case u.globalKey(e):
	case u.entry.open && u.entryKey(e.Key):
	case e.Key == event.Escape:
		u.escape()
	case isArrow && e.Shift:
		u.scene.Orbit(way.Mul(25))
	case isArrow && onBoard:
		u.moveCursor(way)
	case (e.Key == event.Enter || e.Key == event.Space) && onBoard:
		u.skipScene()
		u.touch(u.cursor())
	case d != nil && e.Key == event.Enter && d.accept != nil:
		d.accept()
	case !u.atBoard():
		u.c.Navigate(e.Key)
	default:
		u.gameKey(e.Key)
	}
}

// globalKey handles the keys that work on every screen.
func (u *UI) globalKey(e event.Event) bool {
	switch free := u.top() == nil || u.top().gentle; {
	case e.Key == event.F1:
		u.openHelp()
	case e.Key == event.F11:
		u.settings.Fullscreen = !u.settings.Fullscreen
	case e.Key == event.F12:
		u.screenshot()
	case e.Key == 'q':
		u.host.Quit()
	case e.Key == 'v':
		u.host.RequestPaste()
	case e.Key == 'c' && (e.Shift || u.editor() != nil):
		u.copyFEN()
	case e.Key == 'c':
		u.copyPGN()
	case e.Key == 'o':
		u.openBrowser()
	case e.Key == 's':
		u.saveAs(u.table.Record(u.now))
	case e.Key == 'g':
		u.openMyGames()
	case e.Key == 'e':
		u.openEditor()
	case free && (e.Key == 'y' || e.Key == 'z' && e.Shift):
		u.redo()
	case free && e.Key == 'z':
		u.undo()
	default:
		return false
	}
	return true
}

func (u *UI) gameKey(key event.Key) {
	switch view := u.table.View(); key {
	case event.Left:
		u.browse(view - 1)
	case event.Right:
		u.browse(view + 1)
	case event.PageUp, event.PageDown:
		u.c.Page(noteScroll, key)
	case event.Home:
		u.browse(0)
	case event.End:
		u.browse(math.MaxInt)
	case event.Up, event.Down, event.Enter:
		u.c.UseKeyboard()
		u.c.SetFocus(boardStop)
	case event.Space:
		if u.table.Game().Mode == play.Replay && u.study() == nil {
			u.toggleAutoplay()
		}
	}
}

// escape leaves the innermost thing that can be left; with nothing left, it opens the menu.
func (u *UI) escape() {
	h := &u.hand
	switch s := u.study(); {
	case s != nil && u.scene.Busy():
		u.skipScene()
	case s != nil && h.selected != rules.NoSquare:
		u.touch(rules.NoSquare)
	case s != nil && (len(s.trial) > 0 || s.drill.on() || s.promoting != rules.Move{}):
		s.takeBack()
		s.drill = drill{}
	case u.top() != nil:
		u.close()
	case !u.autoplayAt.IsZero():
		u.autoplay(false)
	case u.scene.Busy():
		u.skipScene()
	case u.arena.cancel():
	case h.selected != rules.NoSquare || len(h.sketches) > 0 || u.table.Premove() != rules.Move{}:
		u.touch(rules.NoSquare)
	case u.table.Hint().Action != "":
		u.table.KeepHintFor(rules.NoSquare)
	case u.c.Focus() == boardStop:
		u.c.SetFocus("")
	case !u.table.Live() && u.table.Game().Mode != play.Replay:
		u.browse(math.MaxInt)
	default:
		u.openMenu()
	}
}

// shortcut returns what a letter does when it is not part of a move, or nil.
func (u *UI) shortcut(letter rune) func() {
	switch letter {
	case 'n':
		return func() { u.openNewGame(nil) }
	case 'u':
		return u.undo
	case 'y':
		return u.redo
	case 'f':
		return u.flip
	case 'h':
		return u.advise
	case 'o':
		return u.openBook
	case 's':
		return func() {
			u.skipScene()
			u.arena.toggleShop()
		}
	case 'v':
		return u.nextView
	case 'r':
		return u.resetView
	case 'p':
		return u.openMenu
	case '?':
		return u.openHelp
	case '+', '=':
		return func() { u.scene.Zoom(1.15) }
	case '-':
		return func() { u.scene.Zoom(1 / 1.15) }
	}
	return nil
}
