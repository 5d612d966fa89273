package ui

import (
	"context"
	"strings"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/words"
)

// Place is where a dialog stands.
type Place uint8

// The places.
const (
	Centered  Place = iota // over the dimmed window
	Docked                 // instead of the panel, with the board in view
	Beside                 // docked where there is room, and otherwise centred
	OverBoard              // over the board, dimming nothing
	AtAnchor               // next to a point on the board
)

// Dialog is a Screen that is a card: a title, a fixed head, a body and a row of buttons. A screen
// with more to it embeds one, and replaces what it needs to.
type Dialog struct {
	Name, Title string
	PartOf      string // as in Traits
	Says        string // announced after the title
	Silent      bool   // it is not announced at all
	Focus       string

	Place  Place
	Width  float32
	Tall   bool       // it keeps one height, whatever it holds
	Anchor draw.Point // AtAnchor

	// These are passed on as Traits. A dialog pauses the game unless it is gentle.
	Board, Gentle, Passing, Hushes, Choosing bool
	// IgnoreSpace is for how long after opening Space presses nothing.
	IgnoreSpace time.Duration

	Head       func(*draw.Rect) // cuts what it needs off the top
	Body       func(*draw.Rect) // likewise, and scrolls
	List       func(draw.Rect)  // instead of a body: takes all the height there is
	ListHeight float32          // unless 0, the most that the list needs
	Buttons    func(draw.Rect)
	Accept     func() // what Enter does when no button has the focus
	Dismiss    func() // what closing does, if not leaving the stack

	env        *Env
	work       task.Task[func()]
	opened     time.Time
	headHeight float32   // as last laid out
	rest       draw.Rect // what the head leaves; as a local variable it would be allocated for each frame
}

// NewDialog readies a dialog to be opened now.
func NewDialog(env *Env, d Dialog) *Dialog {
	d.env = env
	d.opened = env.Now
	return &d
}

// Traits implements Screen.
func (d *Dialog) Traits() Traits {
	traits := Traits{
		Name: d.Name, PartOf: d.PartOf, Focus: d.Focus, Hold: Paused,
		Board: d.Board, Docked: d.docks(), Gentle: d.Gentle, Passing: d.Passing, Hushes: d.Hushes,
		IgnoresSpace: d.env.Now.Sub(d.opened) < d.IgnoreSpace, Moving: d.Entrance() < 1, Working: d.Working(),
	}
	switch {
	case d.Choosing:
		traits.Hold = Choosing
	case d.Gentle:
		traits.Hold = Running
	}
	return traits
}

// Greeting is what is announced when the dialog opens.
func (d *Dialog) Greeting() string {
	if d.Silent {
		return ""
	}
	return strings.TrimSpace(words.Sentence(d.Title) + " " + d.Says)
}

// Start runs work in the background, in place of any earlier work. The function that the work returns
// is run on the main thread, unless the dialog has closed by then.
func (d *Dialog) Start(work func(context.Context) (then func())) {
	d.work.Start(d.env.Host.Wake, work)
}

// Working reports whether such work is under way.
func (d *Dialog) Working() bool { return d.work.Running() }

// Update implements Screen.
func (d *Dialog) Update() {
	if then, done := d.work.Poll(); done {
		then()
	}
}

// Close implements Screen.
func (d *Dialog) Close() { d.work.Stop() }

// Leave closes the dialog, as its close button does.
func (d *Dialog) Leave() {
	if d.Dismiss != nil {
		d.Dismiss()
		return
	}
	d.env.Stack.Close(d.Name)
}

// Handle implements Screen. It leaves shortcuts, and the pointer if the board can be reached, to others.
func (d *Dialog) Handle(e event.Event) bool {
	switch e.Kind {
	case event.KeyDown:
		return d.key(e)
	case event.Text, event.Paste, event.Drop:
		return false
	}
	if d.Place == Docked || d.Gentle {
		return false
	}
	if e.Kind == event.Tap {
		d.Leave()
	}
	return true
}

func (d *Dialog) key(e event.Event) bool {
	switch e.Key {
	case event.Escape:
		d.Leave()
	case event.Enter:
		if d.Accept != nil {
			d.Accept()
		}
	case event.Left, event.Right, event.Up, event.Down, event.PageUp, event.PageDown, event.Home, event.End:
		if e.Shift {
			return false
		}
		d.env.Widgets.Navigate(e.Key)
	default:
		return false
	}
	return true
}
