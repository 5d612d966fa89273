package ui

import (
	"image"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui/widget"
)

// Screen is one thing that the player can be doing. The one at the bottom of the stack fills the
// window, and those above it are dialogs.
type Screen interface {
	// Traits says how the screen stands towards the others.
	Traits() Traits
	// Update moves on to Env.Now. Every screen on the stack gets it, before each layout.
	Update()
	// Layout draws the screen, and acts on any control that has just been pressed.
	Layout(window draw.Rect)
	// Handle is offered each event that no control took, and reports whether it had a use for it.
	Handle(event.Event) bool
	// Close stops the screen's work, as it leaves the stack.
	Close()
}

// Greeter is a Screen that is announced when it opens.
type Greeter interface {
	Greeting() string
}

// Render draws a frame away from the window, and returns its pixels.
type Render func(frame *draw.Frame, size image.Point) *image.RGBA

// OffscreenDrawer is a Screen with pictures of its own to draw. While it is on top, it is called once
// for each turn of the window's loop, and should take no longer than a frame.
type OffscreenDrawer interface {
	DrawOffscreen(Render)
}

// Traits is all that the stack and other screens know of a screen.
type Traits struct {
	Name   string // unique on the stack, and reported by --inspect
	PartOf string // the name that --inspect reports instead, if any
	Focus  string // the control that has the focus at first
	Hold   Hold

	Board   bool // it puts a position of its own on the board
	Docked  bool // it stands in place of the bottom screen's panel
	Gentle  bool // the bottom screen still takes the pointer and shortcuts
	Passing bool // it closes when another opens
	Hushes  bool // the music fades while it is on top

	IgnoresSpace bool // for now, since a press may be meant for the scene that has just ended
	Moving       bool // it is still appearing
	Working      bool // it waits for work in the background
}

// Hold is what a screen does to a game beneath it.
type Hold uint8

// The kinds of Hold, weakest first.
const (
	Running  Hold = iota // the game goes on
	Paused               // the clocks and the computer stop
	Choosing             // so do they here, while the next game is chosen
)

// Stack is the open screens. Only the top one takes input, and only it and the bottom one are drawn.
type Stack struct {
	widgets *widget.Context
	notices *Notices
	entries []entry
	updates []entry // a copy to walk, since a screen's Update may open or close screens
}

type entry struct {
	screen      Screen
	focusBefore string
}

// Bottom returns the screen that fills the window.
func (s *Stack) Bottom() Screen { return s.entries[0].screen }

// Top returns the screen that takes input.
func (s *Stack) Top() Screen { return s.entries[len(s.entries)-1].screen }

// Dialogs counts the screens above the bottom one.
func (s *Stack) Dialogs() int { return max(len(s.entries)-1, 0) }

// Has reports whether a screen is open.
func (s *Stack) Has(name string) bool { return s.index(name) >= 0 }

// OnTop reports whether a screen is the top one.
func (s *Stack) OnTop(name string) bool { return s.Top().Traits().Name == name }

// HasBoard reports whether a screen is the highest that puts a position on the board.
func (s *Stack) HasBoard(name string) bool {
	for _, e := range slices.Backward(s.entries) {
		if traits := e.screen.Traits(); traits.Board {
			return traits.Name == name
		}
	}
	return false
}

// Hold returns the strongest hold among the open screens.
func (s *Stack) Hold() Hold {
	hold := Running
	for _, e := range s.entries {
		hold = max(hold, e.screen.Traits().Hold)
	}
	return hold
}

// Working reports whether any screen waits for work in the background.
func (s *Stack) Working() bool {
	return slices.ContainsFunc(s.entries, func(e entry) bool { return e.screen.Traits().Working })
}

func (s *Stack) index(name string) int {
	return slices.IndexFunc(s.entries, func(e entry) bool { return e.screen.Traits().Name == name })
}

// Open puts a screen on top. It takes the place of an open one of the same name.
func (s *Stack) Open(screen Screen) {
	traits := screen.Traits()
	// A question that was left behind could outlive what it asks about.
	if s.Dialogs() > 0 && s.Top().Traits().Passing {
		s.CloseTop()
	}
	s.Close(traits.Name)
	s.notices.WithdrawReply()
	s.entries = append(s.entries, entry{screen: screen, focusBefore: s.widgets.Focus()})
	s.widgets.SetFocus(traits.Focus)
	s.widgets.Rewind(traits.Name)
	if greeter, ok := screen.(Greeter); ok && greeter.Greeting() != "" {
		s.notices.Announce(greeter.Greeting())
	}
}

// CloseTop closes the top dialog, and gives the focus back to where it was before.
func (s *Stack) CloseTop() {
	if s.Dialogs() == 0 {
		return
	}
	top := s.entries[len(s.entries)-1]
	s.entries = s.entries[:len(s.entries)-1]
	s.widgets.SetFocus(top.focusBefore)
	top.screen.Close()
}

// Close closes a dialog, if it is open, and any above it.
func (s *Stack) Close(name string) {
	for s.index(name) > 0 {
		s.CloseTop()
	}
}

// CloseAbove closes the dialogs above a screen.
func (s *Stack) CloseAbove(name string) {
	for s.Has(name) && !s.OnTop(name) {
		s.CloseTop()
	}
}

// CloseBelow closes the dialogs between the bottom screen and another, which stays open.
func (s *Stack) CloseBelow(name string) {
	for i := s.index(name) - 1; i > 0; i-- {
		closed := s.entries[i]
		s.entries = slices.Delete(s.entries, i, i+1)
		s.entries[i].focusBefore = closed.focusBefore
		closed.screen.Close()
	}
}

// CloseDialogs closes all but the bottom screen.
func (s *Stack) CloseDialogs() {
	for s.Dialogs() > 0 {
		s.CloseTop()
	}
}

// SetBottom replaces the screen that fills the window. Dialogs stay open.
func (s *Stack) SetBottom(screen Screen) {
	s.widgets.Stale = true
	if len(s.entries) == 0 {
		s.entries = append(s.entries, entry{screen: screen})
		return
	}
	s.entries[0].screen.Close()
	s.entries[0].screen = screen
}

// Update updates each screen that is still open when its turn comes. The top one goes first, so that
// those below see what it has changed. It goes round again if that opens or closes any, so every
// screen has had an Update before its first Layout.
func (s *Stack) Update() {
	for !slices.Equal(s.updates, s.entries) {
		s.updates = append(s.updates[:0], s.entries...)
		for _, e := range slices.Backward(s.updates) {
			if slices.Contains(s.entries, e) {
				e.screen.Update()
			}
		}
	}
	clear(s.updates)
}

// Layout draws the bottom screen, unless a dialog stands in its place, and then the top dialog.
func (s *Stack) Layout(window draw.Rect) {
	top := s.Top()
	if traits := top.Traits(); s.Dialogs() > 0 && !traits.Docked {
		reach := s.widgets.Reach
		s.widgets.Reach = widget.Inert
		if traits.Gentle {
			s.widgets.Reach = widget.PointerOnly
		}
		s.Bottom().Layout(window)
		s.widgets.Reach = reach
	}
	top.Layout(window)
}
