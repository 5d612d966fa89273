package widget

import (
	"slices"
	"strconv"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

// scroller is a window onto content that may be taller than it.
type scroller struct {
	area            draw.Rect
	rest            draw.Rect // what a body has yet to fill; as a local variable it would be allocated for each frame
	offset, content float32
	inside          []string       // the ids of its controls
	rowIDs          map[int]string // of the rows that have been shown, so that a frame need not make them again
}

func (s *scroller) limit() float32 { return max(0, s.content-s.area.H) }

func (s *scroller) scrollBy(d float32) (moved bool) {
	before := s.offset
	s.offset = max(0, min(s.offset+d, s.limit()))
	return s.offset != before
}

func (s *scroller) scrollKey(key event.Key) bool {
	if key == event.Left || key == event.Right {
		return false
	}
	return s.scrollBy(stride(key, Touch, max(s.area.H-Touch, s.area.H/2), s.content))
}

// reveal brings a stretch of the content into view.
func (s *scroller) reveal(top, bottom float32) bool {
	return s.scrollBy(min(top-s.offset, max(0, bottom-s.offset-s.area.H)))
}

func (s *scroller) holds(id string) bool { return slices.Contains(s.inside, id) }

const barReach = 14 // how far to the right of its area a scroll bar can be grabbed

func (c *Context) scrollerAt(p draw.Point) *scroller {
	for _, s := range slices.Backward(c.scrollers) {
		if s.area.Inset(-barReach, 0).Contains(p) && s.limit() > 0 {
			return s
		}
	}
	return nil
}

// dragScroll moves the content with the pointer, or the bar if the drag began there.
func (c *Context) dragScroll(e event.Event) bool {
	if c.dragged == nil {
		c.dragged = c.scrollerAt(e.From)
	}
	s := c.dragged
	switch {
	case s == nil:
	case e.From[0] > s.area.Right()-4:
		s.scrollBy(e.Delta[1] * s.limit() / max(s.area.H-s.thumb(), 1))
	default:
		s.scrollBy(-e.Delta[1])
	}
	return s != nil
}

func (s *scroller) thumb() float32 { return max(24, s.area.H*s.area.H/s.content) }

func (c *Context) scroller(id string, area draw.Rect) *scroller {
	s := c.scrolls[id]
	if s == nil {
		s = &scroller{rowIDs: map[int]string{}}
		c.scrolls[id] = s
	}
	s.area = area
	s.inside = s.inside[:0]
	if c.Reach != Inert {
		c.scrollers = append(c.scrollers, s)
	}
	return s
}

func (c *Context) scrollBar(s *scroller) {
	if s.limit() > 0 {
		thumb := s.thumb()
		at := draw.Rect{X: s.area.Right() + 2, Y: s.area.Y + (s.area.H-thumb)*s.offset/s.limit(), W: 4, H: thumb}
		c.Fill(at, 2, c.Theme.Quiet.Fade(.55))
	}
}

// Rewind scrolls back to the top.
func (c *Context) Rewind(id string) {
	if s := c.scrolls[id]; s != nil {
		s.offset = 0
	}
}

// Reveal brings a stretch of a Scroll's content into view.
func (c *Context) Reveal(id string, top, bottom float32) {
	if s := c.scrolls[id]; s != nil {
		c.Stale = s.reveal(top, bottom) || c.Stale
	}
}

// Page scrolls by a key, wherever the focus is.
func (c *Context) Page(id string, key event.Key) {
	if s := c.scrolls[id]; s != nil {
		s.scrollKey(key)
	}
}

// Content returns the height that a Scroll's body took in the last layout.
func (c *Context) Content(id string) float32 {
	if s := c.scrolls[id]; s != nil {
		return s.content
	}
	return 0
}

// Scroll shows a body, which cuts what it needs off the top of the box that it is given.
func (c *Context) Scroll(id string, area draw.Rect, body func(*draw.Rect)) {
	s := c.scroller(id, area)
	outer := c.clip
	first := len(c.Controls)
	s.scrollBy(0)
	top := area.Y - s.offset
	s.rest = draw.Rect{X: area.X, Y: top, W: area.W, H: area.H}
	c.clip = area.Intersect(outer)
	body(&s.rest)
	c.clip = outer
	content := round(max(0, s.rest.Y-top-Gap))
	if content != s.content {
		s.content = content
		c.Stale = true
		return
	}
	for _, control := range c.Controls[first:] {
		s.inside = append(s.inside, control.ID)
		if control.ID == c.focus && c.revealing {
			c.revealing = false
			c.Stale = s.reveal(control.Rect.Y-top, control.Rect.Bottom()-top) || c.Stale
		}
	}
	c.scrollBar(s)
}

// Rows describes a list that may be very long.
type Rows struct {
	ID     string
	Count  int
	Height float32
	Reveal int  // a row to bring into view, or -1
	Bare   bool // has no scroll bar
}

// List shows as many whole rows as fit.
func (c *Context) List(area draw.Rect, rows Rows, row func(i int, r draw.Rect)) {
	shown := int(area.H/rows.Height + .01)
	area.H = float32(shown) * rows.Height
	s := c.scroller(rows.ID, area)
	s.content = float32(rows.Count) * rows.Height
	s.scrollBy(0)
	if rows.Reveal >= 0 {
		s.reveal(float32(rows.Reveal)*rows.Height, float32(rows.Reveal+1)*rows.Height)
	}
	first := int(round(s.offset / rows.Height))
	for i := first; i < min(first+shown, rows.Count); i++ {
		row(i, area.CutTop(rows.Height, 0))
	}
	if !rows.Bare {
		c.scrollBar(s)
	}
}

// Row is the control for row i of a List, with the id "list-i". The arrow and paging keys move the
// focus along the list. It reports whether it has been pressed.
func (c *Context) Row(r draw.Rect, rows Rows, i int, label string) bool {
	list := c.scrolls[rows.ID]
	id := func(i int) string {
		if list.rowIDs[i] == "" {
			list.rowIDs[i] = rows.ID + "-" + strconv.Itoa(i)
		}
		return list.rowIDs[i]
	}
	s := c.control(id(i), label, r, takesUpright)
	c.plate(r, Flat, s)
	if step := stride(c.key(s), 1, int(list.area.H/rows.Height), rows.Count); step != 0 {
		next := max(0, min(i+step, rows.Count-1))
		c.SetFocus(id(next))
		list.reveal(float32(next)*rows.Height, float32(next+1)*rows.Height)
		c.target = ""
	}
	return s.clicked
}
