package widget

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/theme"
)

var box = draw.Rect{W: 300, H: Touch}

// run lays a screen out, and again after each event.
func run(clipboard string, screen func(*Context), events ...event.Event) *Context {
	c := NewContext()
	c.Theme, c.Size = theme.All[0], draw.Point{400, 400}
	layout := func() {
		for c.Stale = true; c.Stale; c.End() {
			c.Begin()
			screen(c)
		}
	}
	layout()
	for _, e := range events {
		if e.Key == 'v' {
			e = event.Event{Kind: event.Paste, Text: clipboard}
		}
		c.Feed(e)
		layout()
	}
	return c
}

func keys(keys ...event.Key) (events []event.Event) {
	for _, key := range keys {
		events = append(events, event.Event{Kind: event.KeyDown, Key: key})
	}
	return events
}

func at(kind event.Kind, x, y float32) event.Event {
	return event.Event{Kind: kind, At: draw.Point{x, y}}
}

func TestButtonIsPressedOnce(t *testing.T) {
	for name, c := range map[string]struct {
		events  []event.Event
		presses int
	}{
		"tap":           {[]event.Event{at(event.Press, 9, 9), at(event.Tap, 9, 9)}, 1},
		"slipping off":  {[]event.Event{at(event.Press, 9, 9), at(event.Drag, 9, 99), at(event.DragEnd, 9, 99)}, 0},
		"slipping on":   {[]event.Event{at(event.Press, 9, 99), at(event.Drag, 9, 9), at(event.DragEnd, 9, 9)}, 0},
		"cancelled":     {[]event.Event{at(event.Press, 9, 9), at(event.Cancel, 9, 9)}, 0},
		"keys":          {keys(event.Enter, event.Tab, event.Enter, event.Space), 2},
		"a key held on": {append(keys(event.Tab), event.Event{Kind: event.KeyDown, Key: event.Enter, Repeat: true}), 0},
	} {
		presses := 0
		run("", func(c *Context) {
			if c.Button(box, Button{ID: "b", Label: "Button"}) {
				presses++
			}
		}, c.events...)
		if presses != c.presses {
			t.Errorf("%s: %d presses, want %d", name, presses, c.presses)
		}
	}
}

func TestFieldEditing(t *testing.T) {
	for _, c := range []struct {
		keys            []event.Key
		clipboard, want string
	}{
		{[]event.Key{event.Backspace}, "", ""},
		{[]event.Key{event.End, event.Backspace}, "", "Zo"},
		{[]event.Key{event.Home, event.Backspace, event.Delete}, "", "oë"},
		{[]event.Key{event.End, event.Left, 'v'}, " a\nb ", "Zoabë"},
		{[]event.Key{event.End, 'v'}, "ééééé", "Zoëééé"},
		{[]event.Key{event.Home, 'a', 'v'}, "e\u0301", "é"},
	} {
		text := "Zoë"
		run(c.clipboard, func(c *Context) { c.Field(box, "f", "Name", 6, &text) }, append(keys(event.Tab), keys(c.keys...)...)...)
		if text != c.want {
			t.Errorf("%v with %q to paste: got %q, want %q", c.keys, c.clipboard, text, c.want)
		}
	}
}

func TestSliderStaysInRange(t *testing.T) {
	for want, events := range map[int][]event.Event{
		45:  keys(event.Tab, event.Left),
		100: keys(event.Tab, event.End, event.Right),
		0:   {at(event.Press, 200, 9), at(event.Drag, -50, 300), at(event.DragEnd, -50, 300)},
		50:  {at(event.Press, 20, 9), at(event.Tap, 20, 9)}, // on the label
	} {
		value := 50
		run("", func(c *Context) { c.Slider(box, Number{ID: "s", Label: "Music", High: 100, Step: 5}, &value) }, events...)
		if value != want {
			t.Errorf("got %d, want %d", value, want)
		}
	}
}

func TestLongListLaysOutOnlyWhatShows(t *testing.T) {
	rows := Rows{ID: "row", Count: 1e6, Height: Touch, Reveal: -1}
	c := run("", func(c *Context) {
		c.List(draw.Rect{W: 300, H: 5 * Touch}, rows, func(i int, r draw.Rect) { c.Row(r, rows, i, fmt.Sprint(i)) })
	}, keys(event.Tab, event.End, event.PageUp, event.Down)...)
	if focused, _ := c.Focused(); focused.ID != "row-999995" || len(c.Controls) != 5 {
		t.Errorf("the focus is on %q among %d controls, want row-999995 among 5", focused.ID, len(c.Controls))
	}
}

func TestTextThatDoesNotFitIsReported(t *testing.T) {
	long := strings.Repeat("wide ", 20)
	c := run("", func(c *Context) {
		c.Text(box, "Short", Body)
		c.Text(box, long, Body)
	})
	if !slices.Equal(c.Cut, []string{long}) {
		t.Errorf("cut: %q", c.Cut)
	}
}

func TestWrappingLosesNothing(t *testing.T) {
	const text = "Café au lait\nDonaudampfschifffahrtsgesellschaft à la carte"
	c, bare := run("", func(*Context) {}), strings.NewReplacer(" ", "", "\n", "")
	for width := float32(0); width < 500; width += 7 {
		lines := slices.Collect(c.wrap(text, Body, width))
		if bare.Replace(strings.Join(lines, "")) != bare.Replace(text) || len(lines) < 2 {
			t.Fatalf("at %g: %q", width, lines)
		}
		for _, line := range lines {
			if len([]rune(line)) > 1 && c.Width(line, Body) > width+1 {
				t.Fatalf("%q is wider than %g", line, width)
			}
		}
	}
}

func TestADisabledButtonDoesNotLead(t *testing.T) {
	disabled := func(tone Tone) *Context {
		return run("", func(c *Context) { c.Button(box, Button{ID: "go", Label: "Go", Tone: tone, Disabled: true}) })
	}
	if !slices.Equal(disabled(Leading).Quads, disabled(Plain).Quads) {
		t.Error("a disabled Leading button is not painted as a plain one")
	}
}
