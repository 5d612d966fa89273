package movelist

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const noteScroll = "note"

// steadyHeight has room for most tips.
const steadyHeight = 120

// Note is the one message under the moves, and what can be done about it.
type Note struct {
	ui.Message
	Pressing bool // it may crowd out the moves, as an urgent one may
	Steady   bool // it keeps one height, so that the moves keep still while its text changes
	Button   ui.Option
	Options  []ui.Option // the answers to a question
}

// Say returns a note that is only a text.
func Say(text string) Note { return Note{Message: ui.Message{Text: text}} }

// Urge returns a note that is only an urgent text.
func Urge(text string) Note { return Note{Message: ui.Message{Text: text, Urgent: true}} }

// Typing returns the note that shows a move being typed.
func Typing(text string) Note { return Urge("Type a move, then Enter:  " + text + "|") }

// Note returns the note of the last layout.
func (l *List) Note() Note { return l.view.Note }

// Page scrolls a long note, and reports whether the key is one that does.
func (l *List) Page(key event.Key) bool {
	if key != event.PageUp && key != event.PageDown {
		return false
	}
	l.env.Widgets.Page(noteScroll, key)
	return true
}

// noteHeight is what the note would like of a panel of that width.
func (l *List) noteHeight(width float32) (height float32) {
	n := &l.view.Note
	width -= n.Margins()
	if n.Button.Press != nil {
		height += touch + gap/2
	}
	if len(n.Options) > 0 {
		height += touch + gap/2
	}
	if n.Text == "" {
		return height
	}
	height += max(touch, min(l.env.Widgets.Height(n.Text, ui.NoteStyle, width-24), 160)+16) + gap/2
	if n.Steady {
		return max(height, steadyHeight)
	}
	return height
}

func (l *List) layoutNote(r draw.Rect) {
	n := &l.view.Note
	if r.H >= touch+gap/2 {
		r.H -= gap / 2
	}
	if len(n.Options) > 0 {
		l.env.Options(r.CutBottom(touch, gap/2), n.Options)
	}
	if n.Button.Press != nil {
		l.noteButton(&r)
	}
	if n.Text == "" {
		return
	}
	if n.Text != l.noteText {
		l.noteText = n.Text
		l.env.Widgets.Rewind(noteScroll)
	}
	l.env.Notices.LayoutText(r, noteScroll, n.Message)
}

// noteButton cuts the button's place off the note: below the text, or beside it where height is short.
func (l *List) noteButton(r *draw.Rect) {
	c := l.env.Widgets
	n := &l.view.Note
	button := n.Button.Button
	var at draw.Rect
	switch {
	case n.Text == "":
		at = r.CutTop(touch, 0)
	case r.H >= 2*touch+gap/2:
		at = r.CutBottom(touch, gap/2)
	default:
		width := c.Width(button.Label, widget.Strong) + 48
		if c.Height(n.Text, ui.NoteStyle, r.W-width-28) > r.H { // the words need the room more
			width = touch
			button.Terse = true
		}
		at = r.CutRight(width, gap/2).Middle(width, touch)
	}
	l.env.Button(at, button, n.Button.Press)
}
