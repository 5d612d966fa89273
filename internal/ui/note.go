package ui

import (
	"regexp"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// note is the one message under the move list, and the one thing to do about it.
type note struct {
	text   string
	urgent bool
	button widget.Button
	action func()
}

func (u *UI) note() note {
	t, g, d := u.table, u.table.Game(), u.top()
	switch {
	case u.entry.open:
		return note{text: "Type a move, then Enter:  " + string(u.entry.text) + "|", urgent: true}
	case len(u.notices) > 0 && (d == nil || d.gentle):
		return note{u.notices[0], true, dismissButton, u.dismissNotice}
	case t.Hint() != rules.Move{}:
		return note{text: u.hintText()}
	case g.Mode == play.Replay || !t.Live():
		n := note{text: u.commentary()}
		if !t.Shown().Outcome().Over() {
			n.button = widget.Button{ID: "play-on", Label: "Play from here", Icon: icons.AVPlayArrow}
			n.action = func() { u.askToPlayOn(rules.Move{}) }
		}
		return n
	case t.Phase() == play.Over && u.endingAt.IsZero() && (d == nil || d.name != endingDialog):
		return note{words.Sentence(words.Reason(g.Outcome())), false, rematchButton, u.rematch}
	}
	return note{}
}

var (
	dismissButton = widget.Button{ID: "dismiss", Label: "Dismiss", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}
	rematchButton = widget.Button{ID: "rematch", Label: "Rematch", Icon: icons.AVReplay, Tone: widget.Primary}
)

func (u *UI) hintText() string {
	p, m := u.table.Shown(), u.table.Hint()
	return "Try " + p.SAN(m) + ": " + words.Move(p, m) + "."
}

// commands are the parts of a comment that are meant for programs.
var commands = regexp.MustCompile(`\[%[^\]]*\]`)

// commentary is what the game's file says about the position in view.
func (u *UI) commentary() string {
	g, view := u.table.Game(), u.table.View()
	text := g.Comment(view)
	if view > 0 {
		m := &g.Moves()[view-1]
		text = m.Preface + " " + text
		for _, line := range m.Variations {
			text += " Instead:" + numbered(g.After(view-1), line) + "."
		}
	}
	if u.table.Live() {
		text += " " + words.Sentence(words.Reason(g.Outcome()))
	}
	return strings.Join(strings.Fields(commands.ReplaceAllString(text, "")), " ")
}

var noteStyle = widget.Style{Size: 14}

// noteHeight is what the note would like of a panel of that width.
func (u *UI) noteHeight(width float32) (height float32) {
	n := u.note()
	if n.button.Terse {
		width -= touch
	} else if n.action != nil {
		height += touch + gap/2
	}
	if n.text != "" {
		height += max(touch, min(u.c.Height(n.text, noteStyle, width-24), 160)+16) + gap/2
	}
	return height
}

func (u *UI) layoutNote(r draw.Rect) {
	c, n := u.c, u.note()
	if r.H > touch+gap/2 {
		r.H -= gap / 2
	}
	switch {
	case n.action == nil || n.button.Terse:
	case n.text == "":
		u.button(r.CutTop(touch, 0), n.button, n.action)
	case r.H >= 2*touch+gap/2:
		u.button(r.CutBottom(touch, gap/2), n.button, n.action)
	default:
		at := r.CutRight(c.Width(n.button.Label, widget.Strong)+48, gap/2)
		u.button(at.Middle(at.W, touch), n.button, n.action)
	}
	if n.text != "" {
		u.noteText(r, n)
	}
}

func (u *UI) noteText(r draw.Rect, n note) {
	c := u.c
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.6))
	if n.urgent {
		c.Stroke(r, widget.Radius, 1, c.Theme.Accent.Fade(.8))
	}
	if n.button.Terse {
		u.button(r.CutRight(touch, 0).Middle(touch, touch), n.button, n.action)
	}
	if n.text != u.noteShown {
		u.noteShown = n.text
		c.Rewind("note")
	}
	r = r.Inset(12, 2)
	c.Scroll("note", r.Middle(r.W, min(r.H, c.Height(n.text, noteStyle, r.W))), func(r *draw.Rect) { c.Paragraph(r, n.text, noteStyle) })
}

// toast shows a notice while a dialog hides the panel.
func (u *UI) toast(stage draw.Rect) {
	if len(u.notices) == 0 {
		return
	}
	c, n := u.c, note{u.notices[0], true, dismissButton, u.dismissNotice}
	width := min(stage.W-gap, 560, c.Width(n.text, noteStyle)+touch+25)
	r := draw.Rect{X: stage.Center()[0] - width/2, Y: gap, W: width, H: max(touch, c.Height(n.text, noteStyle, width-touch-24)+16)}
	c.Reach = widget.PointerOnly
	c.Card(r)
	u.noteText(r, n)
}
