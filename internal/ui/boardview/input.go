package boardview

import (
	"unicode"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// Shortcuts gives what a screen does for a lower-case letter, or nil.
type Shortcuts func(letter rune) func()

// Preview sees each event before any control or screen does, and reports whether the board has used it up.
func (v *View) Preview(e event.Event) bool {
	switch e.Kind {
	case event.Press:
		v.typing.settle()
	case event.Text:
		return v.typing.continues(e.Rune)
	case event.KeyDown:
		v.typing.settle()
		state := &v.selection.state
		if e.Key == event.Space && v.Busy() && !state.Covered && !state.Replaying {
			v.Finish()
			return true
		}
	}
	return false
}

// Claims reports whether an event is the board's, whatever control has the focus.
func (v *View) Claims(e event.Event) bool { return v.typing.open && e.Key == event.Enter }

// Ignore is told of each event that a control took.
func (v *View) Ignore(e event.Event) {
	v.pointer.hover = rules.NoSquare
	if e.Kind == event.Press || skips(e) {
		v.Finish()
	}
}

// skips reports whether an event is a key that ends a scene and then has its usual effect. Space and Esc
// do nothing but end it, and F12 takes a picture of it.
func skips(e event.Event) bool {
	if e.Kind == event.Text {
		return e.Rune != ' '
	}
	return e.Kind == event.KeyDown && e.Key != event.Space && e.Key != event.Escape && e.Key != event.F12
}

// Interrupt ends the move being shown if an event is a press, and
// reports whether it did. The screen then brings its State up to date before it calls Handle, so
// that the event counts as it would have at rest.
func (v *View) Interrupt(e event.Event) bool {
	if !v.pointer.interrupts(e) && !skips(e) || !v.Busy() {
		return false
	}
	v.Finish()
	return true
}

// Handle reports whether the board had a use for an event. Without shortcuts it takes no letters.
func (v *View) Handle(e event.Event, shortcuts Shortcuts) bool {
	if v.Promoting() {
		return v.promotion.handle(e)
	}
	switch e.Kind {
	case event.KeyDown:
		return v.key(e)
	case event.Text:
		return v.letter(e, shortcuts)
	case event.Paste, event.Drop:
		return false
	case event.Press:
		if !v.selection.state.Covered && !v.selection.state.Free {
			v.env.Widgets.SetFocus("")
		}
	}
	// What a pointer picks depends on what is marked.
	v.Highlight()
	v.pointer.handle(e)
	if e.Kind == event.Drag {
		v.Highlight()
		v.pointer.aim()
	}
	if v.selection.pending != (rules.Move{}) || v.Dragging() {
		v.typing.end()
	}
	return true
}

func (v *View) letter(e event.Event, shortcuts Shortcuts) bool {
	if shortcuts == nil {
		return false
	}
	letter := unicode.ToLower(e.Rune)
	shortcut := v.Camera.shortcut(letter)
	if shortcut == nil {
		shortcut = shortcuts(letter)
	}
	v.typing.add(e, shortcut)
	return true
}

func (v *View) key(e event.Event) bool {
	way := widget.Arrow(e.Key)
	way[1] = -way[1] // up the screen is up the board
	isArrow := way != draw.Point{}
	switch {
	case v.typing.key(e.Key):
	case isArrow && e.Shift:
		v.scene.Orbit(way.Mul(25))
	case v.selection.state.Covered:
		return false
	case e.Key == event.Escape && v.Busy() && !v.selection.state.Free:
		v.Finish()
	case e.Key == event.Escape:
		return v.selection.clear()
	case !v.cursor.shown():
		return false
	case isArrow:
		v.cursor.move(way)
	case e.Key == event.Enter || e.Key == event.Space:
		v.selection.tap(v.cursor.at())
	default:
		return false
	}
	return true
}

// Focus puts the keyboard's cursor on the board.
func (v *View) Focus() {
	v.env.Widgets.UseKeyboard()
	v.env.Widgets.SetFocus(Stop)
}

// Blur takes it off, and reports whether it was on.
func (v *View) Blur() bool {
	if !v.cursor.shown() {
		return false
	}
	v.env.Widgets.SetFocus("")
	return true
}
