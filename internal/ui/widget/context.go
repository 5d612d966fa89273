// Package widget is the interface's small set of parts. Screens are functions that run once for each
// event and once for each frame: they record quads and controls in a Context, and ask it what was pressed.
package widget

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/glyph"
)

// The grid, in interface units.
const (
	Touch  = 44 // the least size of a control
	Gap    = 8
	Radius = 10
)

// Reach is how controls can be got at.
type Reach uint8

// The kinds of Reach.
const (
	Anyhow Reach = iota
	PointerOnly
	KeyboardOnly
	Inert
)

// Control is something that can be pressed in the latest layout.
type Control struct {
	ID, Label string
	Rect      draw.Rect
	Visible   draw.Rect // the part that is not scrolled away
	Reach     Reach
	takes     inputs
}

// inputs says what a control keeps for itself, beyond being pressed.
type inputs uint8

const (
	takesSideways inputs = 1 << iota // left and right arrows
	takesUpright                     // up and down arrows, and paging
	takesDrag
	takesText
	takesLines // Enter

	takesArea = takesText | takesSideways | takesUpright
)

// Context carries one layout's output and the state that outlives it.
type Context struct {
	Canvas
	Size draw.Point

	Reach Reach

	Controls []Control
	Stale    bool // something changed in mid-layout, so another is needed

	surfaces  []draw.Rect // where the pointer belongs to the interface
	scrollers []*scroller // those in the latest layout
	scrolls   map[string]*scroller
	chosen    chosenLabels

	pointer   draw.Point
	pointing  bool
	grabbed   bool // the press under way began on the interface
	pressed   string
	dragged   *scroller
	focus     string
	keyboard  bool // the keyboard was used last, so the focus shows
	revealing bool // the focused control should be scrolled into view
	caret     int
	firstLine int  // that an Area shows
	rowStart  bool // where an Area breaks a word, the caret begins the second row
	allChosen bool

	target string // the control that the event in hand is for
	event  event.Event
	wheel  float32 // how far that event turns the wheel, if nothing has scrolled with it
}

// NewContext returns a context with an empty atlas.
func NewContext() *Context {
	return &Context{Canvas: Canvas{Atlas: glyph.NewAtlas(), Scale: 1}, scrolls: map[string]*scroller{}, chosen: chosenLabels{}}
}

// Window returns the whole window.
func (c *Context) Window() draw.Rect { return draw.Rect{W: c.Size[0], H: c.Size[1]} }

// Begin starts a layout.
func (c *Context) Begin() {
	c.Quads = c.Quads[:0]
	c.Pictures = c.Pictures[:0]
	c.Cut = c.Cut[:0]
	c.Controls = c.Controls[:0]
	c.surfaces = c.surfaces[:0]
	c.scrollers = c.scrollers[:0]
	c.Opacity = 1
	c.Reach = Anyhow
	c.Stale = false
	c.clip = c.Window()
}

// End finishes a layout, which uses up the event in hand.
func (c *Context) End() {
	c.Stale = c.Atlas.Recycle() || c.Stale || c.target != ""
	c.target = ""
	c.wheel = 0
}

// Focus returns the id of the focused control, or "".
func (c *Context) Focus() string { return c.focus }

// SetFocus moves the focus; "" removes it.
func (c *Context) SetFocus(id string) {
	c.focus = id
	c.revealing = true
	c.allChosen = true
	c.Stale = true
}

// Focused returns the focused control if the keyboard is in use.
func (c *Context) Focused() (Control, bool) {
	control, ok := c.find(c.focus)
	return control, ok && c.keyboard
}

// Typing reports whether a text field has the focus.
func (c *Context) Typing() bool {
	control, _ := c.find(c.focus)
	return control.takes&takesText != 0
}

// Pointing reports whether the pointer is over a control.
func (c *Context) Pointing() bool { return c.pointing && c.controlAt(c.pointer).ID != "" }

// Hovering reports whether the pointer is over a place that could be reached.
func (c *Context) Hovering(r draw.Rect) bool {
	return c.pointing && c.Reach != Inert && r.Contains(c.pointer)
}

func (c *Context) find(id string) (Control, bool) {
	if i := slices.IndexFunc(c.Controls, func(control Control) bool { return control.ID == id }); i >= 0 {
		return c.Controls[i], true
	}
	return Control{}, false
}

// Stop registers a place that only Tab can reach, whose keys are left to the caller.
func (c *Context) Stop(id, label string, r draw.Rect) {
	if c.Reach == Anyhow {
		c.Controls = append(c.Controls, Control{ID: id, Label: label, Rect: r, Reach: KeyboardOnly})
	}
}

// state is how a control should look, and whether the event in hand is for it.
type state struct {
	hovered, pressed, focused bool
	addressed, clicked        bool
}

func (c *Context) control(id, label string, r draw.Rect, takes inputs) state {
	if c.Reach == Inert {
		return state{}
	}
	visible := r.Intersect(c.clip)
	c.Controls = append(c.Controls, Control{id, label, r, visible, c.Reach, takes})
	over := c.pointing && visible.Contains(c.pointer)
	e := &c.event
	return state{
		hovered:   over && (!c.grabbed || c.pressed == id),
		pressed:   c.pressed == id && (over || takes&takesDrag != 0),
		focused:   c.focus == id && (c.keyboard || takes&takesText != 0),
		addressed: c.target == id,
		clicked: c.target == id && (e.Kind == event.Tap || e.Kind == event.DragEnd ||
			e.Kind == event.KeyDown && (e.Key == event.Enter || e.Key == event.Space)),
	}
}

// key returns the key that a control has just been sent, or 0.
func (c *Context) key(s state) event.Key {
	if s.addressed && c.event.Kind == event.KeyDown {
		return c.event.Key
	}
	return 0
}
