// Package ui is what every screen is built from: the Screen interface and its stack, dialogs and
// notices. It knows no screen and no game. It needs no window either: events and the time go in, and
// display lists come out.
package ui

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Title is the game's name.
const Title = "Grandmaster Grid"

// Host is what screens need from the program around them.
type Host interface {
	// Wake asks for an update soon. Any goroutine may call it.
	Wake()
	Sound(cue.Cue)
	// Announce says a sentence to a player who cannot see the screen.
	Announce(sentence string)
	// RequestPaste returns at once. The clipboard's text arrives later, as an event.
	RequestPaste()
	SetClipboard(text string)
}

// Env is the surroundings that all screens share. It belongs to the main thread.
type Env struct {
	Host    Host
	Widgets *widget.Context
	Stack   *Stack
	Notices *Notices

	Now           time.Time
	PieceStyle    models.Style
	ReducedMotion bool

	// FirstFrame says that the window has shown nothing yet. A part that would delay that frame
	// leaves itself out, and sets LeftOut to ask for another.
	FirstFrame, LeftOut bool

	// Stage is the board's part of the window, as last laid out.
	Stage draw.Rect
	// BoardAspect is the board's height on screen, for a width of 1.
	BoardAspect float32
	// Due is the earliest time given to WakeAt since it was last cleared.
	Due time.Time
}

// NewEnv returns surroundings with an empty stack.
func NewEnv(host Host, now time.Time) *Env {
	widgets := widget.NewContext()
	notices := &Notices{host: host, widgets: widgets}
	return &Env{Host: host, Widgets: widgets, Notices: notices, Stack: &Stack{widgets: widgets, notices: notices}, Now: now}
}

// WakeAt asks for an update at a time when the picture will change by itself. The zero time asks for none.
func (e *Env) WakeAt(t time.Time) {
	if !t.IsZero() && (e.Due.IsZero() || t.Before(e.Due)) {
		e.Due = t
	}
}

// Sound plays a sound that has no place on the board.
func (e *Env) Sound(kind cue.Kind) { e.Host.Sound(cue.Cue{Kind: kind}) }

// Figure is a piece as an icon that shows on a dark panel.
func (e *Env) Figure(piece rules.Piece) widget.Figure {
	t := &e.Widgets.Theme
	figure := widget.Figure{Mesh: models.Piece(e.PieceStyle, piece.Kind), Color: t.Pieces[piece.Color], Edge: t.Panel}
	if piece.Color == rules.Black {
		figure.Color = figure.Color.Mix(t.Quiet, .15)
		figure.Edge = t.Quiet
	}
	return figure
}

// Button lays out a button, and calls press if it has just been pressed.
func (e *Env) Button(r draw.Rect, b widget.Button, press func()) {
	if e.Widgets.Button(r, b) {
		press()
	}
}

// Option is a button together with what it does. The zero value is none.
type Option struct {
	widget.Button
	Piece  rules.Piece // shown instead of an icon
	Chosen bool
	Press  func()
}

// Link lays out an option of little weight, as a quiet icon and a label at the left of r.
func (e *Env) Link(r draw.Rect, o Option) {
	c := e.Widgets
	if c.Cell(r, o.ID, o.Label, widget.Flat) {
		o.Press()
	}
	r.CutLeft(Gap, 0)
	c.Icon(r.CutLeft(20, Gap), o.Icon, 20, c.Theme.Quiet)
	c.Text(r, o.Label, NoteStyle)
}

// Options lays options out side by side.
func (e *Env) Options(r draw.Rect, options []Option) {
	for i, o := range options {
		if o.Piece.Kind != rules.NoKind {
			o.Figure = e.Figure(o.Piece)
		}
		if e.Widgets.Option(r.Column(i, len(options), Gap/2), o.Button, o.Chosen) {
			o.Press()
		}
	}
}
