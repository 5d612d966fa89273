package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// ListRowHeight is that of a row with two lines of text.
const ListRowHeight = 56

// Row cuts a row of controls off a dialog's body.
func Row(r *draw.Rect) draw.Rect { return r.CutTop(Touch, Gap) }

// WideRow is a Row with room for a line of detail.
func WideRow(r *draw.Rect) draw.Rect { return r.CutTop(Touch+Gap, Gap) }

// Choice is a value and its plain button, for widget.Choose.
func Choice[T comparable](value T, id, label string) widget.Choice[T] {
	return widget.Choice[T]{Value: value, Button: widget.Button{ID: id, Label: label}}
}

// Heading names the rows below it.
func (e *Env) Heading(r *draw.Rect, text string) {
	e.Widgets.Text(r.CutTop(20, 4), text, e.Widgets.Quiet())
}

// Placeholder stands in the middle of a list that has no rows: a picture, what is the matter, and what can be done.
func (e *Env) Placeholder(r draw.Rect, icon []byte, title, advice string) {
	const disc = 72
	c := e.Widgets
	style := NoteStyle.In(c.Theme.Quiet).Centered()
	r = r.Middle(min(r.W, 340), r.H)
	height := 28 + c.Height(advice, style, r.W)
	if r.H >= height+disc+2*Gap {
		r = r.Middle(r.W, height+disc+2*Gap)
		picture := r.CutTop(disc, 2*Gap).Middle(disc, disc)
		c.Fill(picture, disc/2, c.Theme.Control)
		c.Icon(picture, icon, 36, c.Gold())
	}
	r = r.Middle(r.W, height)
	c.Text(r.CutTop(24, 4), title, widget.Style{Size: 17, Bold: true, Align: .5})
	c.Paragraph(&r, advice, style)
}

// ListItem is what one row of a list says.
type ListItem struct {
	Title, Detail string
	Aside         string  // at the right edge
	Decided       bool    // the aside stands out
	Indent        float32 // room at the left, for a picture
}

// GameItem describes a game by its players and its result.
func GameItem(white, black, detail string, result rules.Result) ListItem {
	return ListItem{Title: words.Players(white, black), Detail: detail, Aside: words.Result(result), Decided: result != rules.Undecided}
}

// ListRow draws an item, and reports whether it has been pressed.
func (e *Env) ListRow(r draw.Rect, rows widget.Rows, i int, item ListItem) bool {
	c := e.Widgets
	c.Rule(r.Inset(Gap, 0))
	pressed := c.Row(r, rows, i, item.Title+", "+item.Detail+", "+item.Aside)

	style := c.Quiet()
	if item.Decided {
		style = widget.Strong.In(c.Theme.Accent)
	}
	r.CutLeft(item.Indent, 0)
	r = r.Middle(r.W-2*Gap, 42)
	c.Text(r.CutRight(c.Width(item.Aside, style)+1, 12), item.Aside, style)
	c.Text(r.CutTop(22, 0), item.Title, widget.Strong)
	c.Text(r, item.Detail, c.Quiet())
	return pressed
}

// Illustrated sets a paragraph, and returns the place beside it for its picture.
func (e *Env) Illustrated(r *draw.Rect, paragraph string) draw.Rect {
	c := e.Widgets
	text := *r
	picture := text.CutLeft(Touch, Gap)
	picture.H = Touch
	text.Y += max(0, (Touch-c.Height(paragraph, widget.Body, text.W))/2)
	c.Paragraph(&text, paragraph, widget.Body)
	r.Y = max(text.Y, r.Y+Touch+Gap)
	return picture
}
