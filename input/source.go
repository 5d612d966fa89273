// Package input turns a window's raw events into gestures: tap, drag, pinch, wheel and key.
package input

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

const mouse = -1 // the mouse's pointer id; touches count from 0

// Source collects the gestures of one window. It must be used on the main thread.
type Source struct {
	recognizer
	scale   float32
	cursor  draw.Point // in window coordinates
	button  glfw.MouseButton
	keyHeld bool // the latest key was a repeat, and so is the letter that follows it
	drained []event.Event
	native  native
}

// Listen takes over the window's input callbacks.
func Listen(w *glfw.Window) *Source {
	x, y := w.GetCursorPos()
	s := &Source{scale: 1, cursor: draw.Point{float32(x), float32(y)}}
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		s.cursor = draw.Point{float32(x), float32(y)}
		s.move(mouse, s.at(), time.Now())
	})
	w.SetMouseButtonCallback(s.onButton)
	w.SetKeyCallback(s.onKey)
	w.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered {
			s.add(event.Event{Kind: event.Leave})
		}
	})
	w.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if !focused {
			s.cancel()
		}
	})
	w.SetScrollCallback(func(_ *glfw.Window, x, y float64) {
		s.add(event.Event{Kind: event.Wheel, At: s.at(), Delta: draw.Point{float32(x), float32(y)}})
	})
	w.SetCharCallback(func(_ *glfw.Window, r rune) { s.add(event.Event{Kind: event.Text, Rune: r, Repeat: s.keyHeld}) })
	w.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			s.add(event.Event{Kind: event.Drop, Path: path})
		}
	})
	s.attachNative(w)
	return s
}

// Close stops listening for touches. It must come before the window is destroyed.
func (s *Source) Close() { s.detachNative() }

// SetScale says how many window coordinates make one unit of the gestures' coordinates.
func (s *Source) SetScale(scale float32) { s.scale = scale }

// Drain returns the gestures since the last call. The slice is good until the next.
func (s *Source) Drain() []event.Event {
	s.pollNative()
	s.drained, s.events = s.events, s.drained[:0]
	return s.drained
}

func (s *Source) add(e event.Event) { s.events = append(s.events, e) }

func (s *Source) at() draw.Point { return s.cursor.Mul(1 / s.scale) }

func (s *Source) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
	held := s.find(mouse) >= 0
	switch {
	case button != glfw.MouseButtonLeft && button != glfw.MouseButtonRight:
	case action == glfw.Press && held: // the other button calls a drag off
		s.cancel()
	case action == glfw.Press:
		s.button = button
		s.down(mouse, s.at(), button == glfw.MouseButtonRight, time.Now())
		s.noteModifiers(mods)
	case button == s.button:
		s.up(mouse, time.Now())
	}
}

// noteModifiers says of a Press that has just been added which keys are held.
func (s *Source) noteModifiers(mods glfw.ModifierKey) {
	if len(s.events) == 0 || s.events[len(s.events)-1].Kind != event.Press {
		return
	}
	press := &s.events[len(s.events)-1]
	press.Ctrl = mods&(glfw.ModControl|glfw.ModSuper) != 0
	press.Shift = mods&glfw.ModShift != 0
	press.Alt = mods&glfw.ModAlt != 0
}

var keys = map[glfw.Key]event.Key{
	glfw.KeyEscape: event.Escape, glfw.KeyEnter: event.Enter, glfw.KeyKPEnter: event.Enter, glfw.KeySpace: event.Space,
	glfw.KeyTab: event.Tab, glfw.KeyBackspace: event.Backspace, glfw.KeyDelete: event.Delete,
	glfw.KeyLeft: event.Left, glfw.KeyRight: event.Right, glfw.KeyUp: event.Up, glfw.KeyDown: event.Down,
	glfw.KeyHome: event.Home, glfw.KeyEnd: event.End, glfw.KeyPageUp: event.PageUp, glfw.KeyPageDown: event.PageDown,
	glfw.KeyF1: event.F1, glfw.KeyF11: event.F11, glfw.KeyF12: event.F12,
}

func (s *Source) onKey(_ *glfw.Window, code glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	// Windows reports AltGr, which types letters, as Ctrl with Alt.
	ctrl := mods&(glfw.ModControl|glfw.ModSuper) != 0 && mods&glfw.ModAlt == 0
	key, known := keys[code]
	if !known && ctrl {
		key, known = letter(code, scancode)
	}
	s.keyHeld = action == glfw.Repeat
	if !known || action == glfw.Release || s.keyHeld && !repeats(key) {
		return
	}
	s.add(event.Event{Kind: event.KeyDown, Key: key, Ctrl: ctrl, Shift: mods&glfw.ModShift != 0, Repeat: s.keyHeld})
}

// repeats reports whether a key acts again while it is held: those that move, delete, undo and
// redo. Any other toggles or opens something, and acts once.
func repeats(key event.Key) bool {
	switch key {
	case event.Left, event.Right, event.Up, event.Down, event.PageUp, event.PageDown, event.Tab,
		event.Backspace, event.Delete, 'z', 'y', '+', '=', '-':
		return true
	}
	return false
}

// letter prefers what the player's layout prints on the key, and falls back on its place in a US layout.
func letter(code glfw.Key, scancode int) (event.Key, bool) {
	if code == glfw.KeyUnknown {
		return 0, false
	}
	if name := glfw.GetKeyName(code, scancode); len(name) == 1 {
		return event.Key(name[0]), true
	}
	return event.Key('a' + code - glfw.KeyA), code >= glfw.KeyA && code <= glfw.KeyZ
}
