package widget

import (
	"cmp"

	"grandmastergrid/internal/draw"
)

// Tone is how much a button stands out.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Primary
	Danger
	Flat     // no face until it is touched
	Floating // on the backdrop, with no panel behind it
	Leading  // the one next step of a screen
)

// Button is a label with an icon or a figure.
type Button struct {
	ID, Label string
	Says      string // what is announced, if not the label
	Icon      []byte
	Figure    Figure
	Caption   string // stands beside the figure
	Tone      Tone
	Terse     bool // shows only the icon
	Stacked   bool // the icon stands above the label
	Disabled  bool
}

// Button reports whether it has been pressed.
func (c *Context) Button(r draw.Rect, b Button) bool {
	var s state
	opacity := c.Opacity
	if !b.Disabled {
		s = c.control(b.ID, cmp.Or(b.Says, b.Label), r, 0)
	} else if b.Tone == Leading { // gold would still call for a press
		b.Tone = Plain
	}
	c.plate(r, b.Tone, s)
	if b.Disabled {
		c.Opacity *= .32
	}
	if s.pressed {
		r.Y++
	}
	c.legend(r, b)
	c.Opacity = opacity
	return s.clicked
}

// plate paints what every control stands on.
func (c *Context) plate(r draw.Rect, tone Tone, s state) {
	t := &c.Theme
	color := [...]draw.Color{t.Control, t.Action, t.Danger, t.Text.Fade(0), t.Panel.Fade(.92), c.Gold()}[tone]
	switch {
	case s.pressed && tone == Flat:
		color = t.Text.Fade(.18)
	case s.pressed:
		color = color.Mix(draw.Hex(0), .25)
	case s.hovered && tone == Leading:
		color = color.Mix(t.Text, .3)
	case s.hovered:
		color = color.Mix(t.Text, .11)
	}
	c.Fill(r, Radius, color)
	switch {
	case s.focused && tone == Leading:
		c.Stroke(r.Inset(3, 3), Radius-3, 2, t.Panel)
	case s.focused:
		c.Stroke(r, Radius, 2, t.Accent.Mix(t.Text, .25))
	}
}

// Gold is the colour of a Leading button, and of the king in the wordmark.
func (c *Canvas) Gold() draw.Color { return c.Theme.Crown.Mix(c.Theme.Text, .14) }

// Ink is the colour of text on a button of that tone.
func (c *Canvas) Ink(tone Tone) draw.Color {
	if tone == Leading {
		return c.Theme.Panel
	}
	return c.Theme.Text
}

func (c *Context) legend(r draw.Rect, b Button) {
	const iconSize, space = 20, 6
	style := Strong.In(c.Ink(b.Tone))
	if r.H > Touch+Gap {
		style.Size += 2
	}
	switch {
	case b.Stacked:
		r = r.Middle(r.W-2, 48)
		c.Icon(r.CutTop(28, 2), b.Icon, 26, c.Gold())
		c.Text(r, b.Label, Caption)
	case b.Caption != "":
		r = r.Middle(min(r.W, c.Width(b.Caption, style)+32), r.H)
		c.Figure(r.CutLeft(min(26, r.W-20), 0), b.Figure, 28)
		c.Text(r, b.Caption, style.Centered())
	case b.Figure.Mesh != nil:
		c.Figure(r, b.Figure, min(r.W, r.H)*.72)
	case b.Terse:
		c.Icon(r, b.Icon, 24, style.Color)
	case b.Icon == nil:
		c.Text(r.Inset(4, 0), b.Label, style.Centered())
	default:
		r = r.Middle(min(c.Width(b.Label, style)+iconSize+space+1, r.W-Gap), r.H)
		c.Icon(r.CutLeft(iconSize, space), b.Icon, iconSize, style.Color.Fade(.85))
		c.Text(r, b.Label, style)
	}
}

// Cell is a control whose content the caller paints. It reports whether it has been pressed.
func (c *Context) Cell(r draw.Rect, id, label string, tone Tone) bool {
	s := c.control(id, label, r, 0)
	c.plate(r, tone, s)
	return s.clicked
}

// Option is a button that shows whether it is the chosen one of its kind.
func (c *Context) Option(r draw.Rect, b Button, chosen bool) bool {
	if chosen {
		b.Tone = Primary
		b.Says = c.chosen.of(cmp.Or(b.Says, b.Label))
	}
	pressed := c.Button(r, b)
	if chosen { // so that the choice does not rest on colour alone
		c.Fill(draw.Rect{X: r.Center()[0] - 8, Y: r.Bottom() - 5, W: 16, H: 2}, 1, c.Theme.Text.Fade(.85))
	}
	return pressed
}

// Choice is one of the values that Choose offers.
type Choice[T comparable] struct {
	Value T
	Button
}

// Choose sets options side by side, and reports whether one was pressed.
func Choose[T comparable](c *Context, r draw.Rect, value *T, choices ...Choice[T]) (pressed bool) {
	for i, choice := range choices {
		if c.Option(r.Column(i, len(choices), Gap/2), choice.Button, *value == choice.Value) {
			*value = choice.Value
			pressed = true
		}
	}
	return pressed
}

// Toggle is a labelled switch. The detail, if there is one, stands under the label.
func (c *Context) Toggle(r draw.Rect, id, label, detail string, on *bool) {
	says := ", off"
	if *on {
		says = ", on"
	}
	if c.Cell(r, id, label+says, Flat) {
		*on = !*on
	}
	r = r.Inset(Gap, 0)
	c.Switch(r.CutRight(44, Gap), *on)
	if detail != "" {
		r = r.Middle(r.W, 40)
		c.Text(r.CutBottom(18, 0), detail, c.Quiet())
	}
	c.Text(r, label, Body)
}

// Switch paints a Toggle's switch in the middle of r.
func (c *Canvas) Switch(r draw.Rect, on bool) {
	track := r.Middle(44, 24)
	knob := draw.Rect{X: track.X + 3, Y: track.Y + 3, W: 18, H: 18}
	color := c.Theme.Control.Mix(c.Theme.Quiet, .25)
	if on {
		color = c.Theme.Action.Mix(c.Theme.Text, .1)
		knob.X += 20
	}
	c.Fill(track, 12, color)
	c.Fill(knob, 9, c.Theme.Text)
}
