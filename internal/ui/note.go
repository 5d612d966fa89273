package ui

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// note is the one message under the move list, and the one thing to do about it.
type note struct {
	text     string
	urgent   bool
	pressing bool // may crowd out the move list, as an urgent one may
	button   widget.Button
	action   func()

	options []option // the answers to a question, which stay whatever the text
}

func (u *UI) note() note {
	n := u.message()
	if q := u.arena.question(); q.text != "" {
		n.options = q.options
	} else if n.action == nil || n.button.ID == dismissButton.ID {
		n.options = u.friendNote().options
	}
	return n
}

func (u *UI) message() note {
	switch d := u.top(); {
	case u.entry.open:
		return note{text: "Type a move, then Enter:  " + string(u.entry.text) + "|", urgent: true}
	case u.notices.shown() != "" && (d == nil || d.gentle):
		return u.noticeNote()
	case u.study() != nil:
		return note{text: u.study().text()}
	case u.friendNote().urgent && u.arena.question().text == "":
		return u.friendNote()
	}
	n := u.standingNote()
	if u.arena.tip != "" { // the button stays, since the pointer rests on the board most of the time
		n.text, n.urgent, n.pressing = u.arena.tip, false, true
	}
	return n
}

// standingNote is about the position, and lasts as long as that does.
func (u *UI) standingNote() note {
	switch t, g, d := u.table, u.table.Game(), u.top(); {
	case t.Hint().Action != "":
		return note{text: t.Hint().Text, pressing: u.arena.on()}
	case u.arena.question().text != "":
		return note{text: u.arena.question().text, urgent: true}
	case u.friendNote().text != "" && t.Live():
		return u.friendNote()
	case g.Mode == play.Replay || !t.Live():
		n := note{text: u.digested().commentary}
		if !t.Shown().Outcome().Over() && !g.Remote() {
			n.button = widget.Button{ID: "play-on", Label: "Play from here", Icon: icons.AVPlayArrow}
			n.action = func() { u.askToPlayOn(rules.Move{}) }
		}
		return n
	case t.Phase() == play.Over && u.endingAt.IsZero() && (d == nil || d.name != endingDialog):
		return note{text: words.Sentence(sayReason(&g.Setup, g.Outcome())), button: u.rematchButton(), action: u.rematch}
	case u.recaps():
		return note{text: u.digested().commentary}
	}
	return note{}
}

// recaps reports whether the panel has room to tell each League turn.
func (u *UI) recaps() bool {
	const belowBoard = 500
	return u.arena.on() && u.roomy() && (!u.portrait() || u.c.Size[1]-u.c.Size[0] >= belowBoard)
}

var dismissButton = widget.Button{ID: "dismiss", Label: "Dismiss", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}

func (u *UI) noticeNote() note {
	return note{text: u.notices.shown(), urgent: true, button: dismissButton, action: u.dismissNotice}
}

// The ids under which the note and the toast scroll.
const noteScroll, toastScroll = "note", "toast"

// steadyNote has room for most of League's tips, so that the move list keeps still as they change.
const steadyNote = 120

var noteStyle = widget.Style{Size: 14}

// noteHeight is what the note would like of a panel of that width.
func (u *UI) noteHeight(width float32) (height float32) {
	n := u.note()
	if n.button.ID == dismissButton.ID {
		width -= touch
	} else if n.action != nil {
		height += touch + gap/2
	}
	if len(n.options) > 0 {
		height += touch + gap/2
	}
	if n.text != "" {
		height += max(touch, min(u.c.Height(n.text, noteStyle, width-24), 160)+16) + gap/2
	}
	if u.arena.on() && n.text != "" && u.roomy() && !u.portrait() {
		return max(height, steadyNote)
	}
	return height
}

func (u *UI) layoutNote(r draw.Rect) {
	c, n := u.c, u.note()
	if r.H >= touch+gap/2 {
		r.H -= gap / 2
	}
	if len(n.options) > 0 {
		u.optionButtons(r.CutBottom(touch, gap/2), n.options)
	}
	switch {
	case n.action == nil || n.button.ID == dismissButton.ID:
	case n.text == "":
		u.button(r.CutTop(touch, 0), n.button, n.action)
	case r.H >= 2*touch+gap/2:
		u.button(r.CutBottom(touch, gap/2), n.button, n.action)
	default:
		width := c.Width(n.button.Label, widget.Strong) + 48
		if c.Height(n.text, noteStyle, r.W-width-28) > r.H { // the words need the room more
			width, n.button.Terse = touch, true
		}
		at := r.CutRight(width, gap/2)
		u.button(at.Middle(at.W, touch), n.button, n.action)
	}
	if n.text != "" {
		if n.text != u.noteShown {
			u.noteShown = n.text
			c.Rewind(noteScroll)
		}
		u.noteText(r, noteScroll, n)
	}
}

func (u *UI) noteText(r draw.Rect, id string, n note) {
	c := u.c
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.6))
	if n.urgent {
		c.Stroke(r, widget.Radius, 1, c.Theme.Accent.Fade(.8))
	}
	if n.button.ID == dismissButton.ID {
		u.button(r.CutRight(touch, 0).Middle(touch, touch), n.button, n.action)
	}
	r = r.Inset(12, 2)
	c.Scroll(id, r.Middle(r.W, min(r.H, c.Height(n.text, noteStyle, r.W))), func(r *draw.Rect) { c.Paragraph(r, n.text, noteStyle) })
}

// toastBox is where a notice stands while a dialog hides the panel. It is empty if there is none.
func (u *UI) toastBox(over draw.Rect) draw.Rect {
	c, text := u.c, u.notices.shown()
	if text == "" {
		return draw.Rect{}
	}
	width := min(over.W-gap, 560, c.Width(text, noteStyle)+touch+25)
	height := max(touch, min(c.Height(text, noteStyle, width-touch-24)+16, c.Size[1]/5))
	return draw.Rect{X: over.Center()[0] - width/2, Y: gap, W: width, H: height}
}

func (u *UI) toast(r draw.Rect) {
	if !r.Empty() && u.notices.shown() != "" {
		u.c.Reach = widget.PointerOnly
		u.c.Card(r)
		u.noteText(r, toastScroll, u.noticeNote())
	}
}
