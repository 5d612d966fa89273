package widget

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

// Feed offers an event to the controls of the latest layout, and reports whether they took it.
// The next layout then acts on it.
func (c *Context) Feed(e event.Event) bool {
	c.event = e
	switch e.Kind {
	case event.KeyDown, event.Text, event.Paste:
		return c.feedKey(e)
	case event.Leave:
		c.pointing = false
		return false
	case event.Drop:
		return false
	}
	c.pointer = e.At
	c.pointing = true
	return c.feedPointer(e)
}

// Grabbed reports whether a press that began on the interface is under way.
func (c *Context) Grabbed() bool { return c.grabbed }

// Clicked reports whether the event in hand presses a control.
func (c *Context) Clicked() bool {
	control, _ := c.find(c.target)
	return control.ID != "" && control.takes&takesText == 0 && c.event.Kind != event.Press && c.event.Kind != event.Drag
}

// Wheel returns how many notches the event in hand turns the wheel upwards over a place that does not scroll.
func Wheel(c *Context, r draw.Rect) float32 {
	if !c.Hovering(r) {
		return 0
	}
	return c.wheel
}

func (c *Context) controlAt(p draw.Point) Control {
	for _, control := range slices.Backward(c.Controls) {
		if control.Visible.Contains(p) {
			return control
		}
	}
	return Control{}
}

// Covers reports whether a point is on a panel or a control.
func (c *Context) Covers(p draw.Point) bool {
	return c.controlAt(p).ID != "" || slices.ContainsFunc(c.surfaces, func(r draw.Rect) bool { return r.Contains(p) })
}

func (c *Context) feedPointer(e event.Event) bool {
	held, _ := c.find(c.pressed)
	switch e.Kind {
	case event.Press:
		under := c.controlAt(e.At)
		c.keyboard = false
		c.grabbed = c.Covers(e.At)
		c.pressed = ""
		if under.takes&takesText != 0 {
			c.focus = under.ID
		} else if c.Typing() {
			c.focus = ""
		}
		if !e.Secondary {
			c.pressed = under.ID
			c.target = under.ID
		}
		return c.grabbed
	case event.Drag:
		if held.takes&takesDrag != 0 {
			c.target = held.ID
		} else if c.grabbed {
			scrolled := c.dragScroll(e)
			if scrolled {
				c.pressed = ""
			}
		}
		return c.grabbed
	case event.Tap, event.DragEnd, event.Cancel:
		if e.Kind != event.Cancel && (held.Visible.Contains(e.At) || held.takes&takesDrag != 0) {
			c.target = held.ID
		}
		taken := c.grabbed
		c.grabbed = false
		c.pressed = ""
		c.dragged = nil
		return taken
	case event.Wheel:
		if s := c.scrollerAt(e.At); s != nil {
			s.scrollBy(-e.Delta[1] * 2 * Touch)
		} else {
			c.wheel = e.Delta[1]
		}
	}
	return c.Covers(e.At)
}

func (c *Context) feedKey(e event.Event) bool {
	focused, _ := c.find(c.focus)
	var needs inputs
	switch e.Key {
	case event.Tab:
		c.keyboard = true
		c.tab(e.Shift)
		return true
	case event.Enter, event.Space:
		endsField := e.Key == event.Enter && focused.takes&(takesText|takesLines) == takesText
		if endsField || focused.ID == "" || focused.Reach == KeyboardOnly {
			return false
		}
		c.keyboard = true
		if !e.Repeat {
			c.target = focused.ID
		}
		return true
	case event.Left, event.Right:
		needs = takesSideways
	case event.Up, event.Down, event.PageUp, event.PageDown:
		needs = takesUpright
	case event.Home, event.End:
		needs = takesSideways | takesUpright
	case 0, event.Backspace, event.Delete, 'a': // text, typed or pasted, has no key
		needs = takesText
	}
	if focused.takes&needs != 0 {
		c.target = focused.ID
	}
	return c.target != ""
}

// UseKeyboard makes the focus show.
func (c *Context) UseKeyboard() { c.keyboard = true }

func (c *Context) tab(backwards bool) {
	n := len(c.Controls)
	step := 1
	at := slices.IndexFunc(c.Controls, func(control Control) bool { return control.ID == c.focus })
	if backwards {
		at = max(at, 0)
		step = n - 1
	}
	for range n {
		at = (at + step) % n
		if c.Controls[at].Reach != PointerOnly {
			c.visit(c.Controls[at])
			return
		}
	}
}

// Navigate lets an arrow move the focus to the nearest control that way, or else scroll.
func (c *Context) Navigate(key event.Key) {
	way := Arrow(key)
	from, _ := c.find(c.focus)
	var best Control
	least := float32(1e9)
	for _, to := range c.Controls {
		d := to.Rect.Center().Sub(from.Rect.Center())
		ahead := d.Dot(way)
		aside := d.Sub(way.Mul(ahead)).Len()
		thatWay := ahead > Touch/2 && (way[0] == 0 || aside < Touch/2)
		cost := ahead*8 + aside
		if to.Reach == Anyhow && thatWay && cost < least {
			best = to
			least = cost
		}
	}
	c.keyboard = true
	if len(c.scrollers) > 0 && (best.ID == "" || key == event.Up && !c.scrollers[0].holds(best.ID)) {
		scrolled := c.scrollers[0].scrollKey(key)
		if scrolled {
			return
		}
	}
	if best.ID != "" {
		c.visit(best)
	}
}

// visit moves the focus by keyboard. A field's text is then chosen, but not an area's, which one key would erase.
func (c *Context) visit(control Control) {
	c.SetFocus(control.ID)
	if control.takes&takesArea == takesArea {
		c.KeepText()
	}
}
