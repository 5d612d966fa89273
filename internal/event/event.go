// Package event describes what the player did, free of any window system.
package event

import "grandmastergrid/internal/draw"

// Kind is the gesture.
type Kind uint8

// A Press is followed by exactly one of Tap, Cancel, or a run of Drags and then a DragEnd or Cancel.
const (
	Hover Kind = iota
	Leave      // the pointer left the window
	Press
	Tap
	Drag
	DragEnd
	Cancel
	Pinch
	Wheel
	KeyDown
	Text
	Drop
	Paste // the clipboard's text has arrived, some time after it was asked for
)

// Key is a key that is not text, or with Ctrl a lower-case letter.
type Key rune

// The keys that are not text.
const (
	Escape Key = -1 - iota
	Enter
	Space
	Tab
	Backspace
	Delete
	Left
	Right
	Up
	Down
	Home
	End
	PageUp
	PageDown
	F1
	F11
	F12
)

// Event is one gesture. Each field says which kinds use it.
type Event struct {
	Kind        Kind
	At          draw.Point // pointer events
	From        draw.Point // Drag, DragEnd: where the press was
	Delta       draw.Point // Drag: since the last one; Wheel: notches, positive away from the player
	Velocity    draw.Point // DragEnd: per second
	Secondary   bool       // the right button
	Factor      float32    // Pinch: above 1 as the fingers spread
	Key         Key        // KeyDown
	Ctrl, Shift bool       // KeyDown, Press; Ctrl is also the Command key
	Alt         bool       // Press
	Repeat      bool       // KeyDown, Text: the key is being held
	Rune        rune       // Text
	Path        string     // Drop
	Text        string     // Paste: empty if the clipboard holds no text
}
