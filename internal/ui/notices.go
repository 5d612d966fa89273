package ui

import (
	"slices"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// NoteStyle is that of a notice, and of the note under a move list.
var NoteStyle = widget.Style{Size: 14}

const toastScroll = "toast"

// Notices is all that the player is told: sentences that show one at a time, each for long enough to
// be read, and announcements, which are only heard.
type Notices struct {
	host    Host
	widgets *widget.Context

	queue []string
	reply string    // the one that answers what the player did last
	until time.Time // when the first gives way; zero until the next Update has timed it

	announced string
	focusSaid string
}

// Shown returns the notice on screen, or "".
func (n *Notices) Shown() string {
	if len(n.queue) == 0 {
		return ""
	}
	return n.queue[0]
}

// Notify shows a sentence for a while, after any that wait.
func (n *Notices) Notify(text string) {
	text = words.Sentence(text)
	if text == "" || slices.Contains(n.queue, text) {
		return
	}
	n.host.Announce(text)
	n.queue = append(n.queue, text)
}

// Reply is a notice about what the player has just done. It takes the place of the last reply, and
// goes before any other notice.
func (n *Notices) Reply(text string) {
	text = words.Sentence(text)
	n.WithdrawReply()
	n.Withdraw(text)
	n.queue = slices.Insert(n.queue, 0, text)
	n.reply = text
	n.host.Announce(text)
	n.restart()
}

// Withdraw removes a notice, whether it shows or waits.
func (n *Notices) Withdraw(text string) {
	i := slices.Index(n.queue, text)
	if i < 0 {
		return
	}
	n.queue = slices.Delete(n.queue, i, i+1)
	if i == 0 {
		n.restart()
	}
}

// WithdrawReply removes the last reply.
func (n *Notices) WithdrawReply() { n.Withdraw(n.reply) }

// restart follows every change of the notice that shows.
func (n *Notices) restart() {
	n.until = time.Time{}
	n.widgets.Rewind(toastScroll)
	n.widgets.Stale = true
}

// Update lets a notice that has had its time give way. It returns when the one shown now will, or the zero time.
func (n *Notices) Update(now time.Time) (due time.Time) {
	if !n.until.IsZero() && !now.Before(n.until) {
		n.Withdraw(n.Shown())
	}
	if n.until.IsZero() && len(n.queue) > 0 {
		n.until = now.Add(3*time.Second + ReadingTime(n.Shown()))
	}
	return n.until
}

// ReadingTime is how long a text needs to stay on screen, up to a limit.
func ReadingTime(text string) time.Duration {
	return time.Duration(min(len(text), 400)) * 45 * time.Millisecond
}

// Announce says a sentence, and shows nothing.
func (n *Notices) Announce(text string) {
	n.announced = words.Sentence(text)
	n.host.Announce(n.announced)
}

// Announced returns the last such sentence.
func (n *Notices) Announced() string { return n.announced }

// AnnounceFocus says the focused control's label whenever that has changed.
func (n *Notices) AnnounceFocus() {
	label := ""
	if control, ok := n.widgets.Focused(); ok {
		label = control.Label
	}
	if label != n.focusSaid && label != "" {
		n.Announce(label)
	}
	n.focusSaid = label
}

// ToastBox is where a notice stands while a dialog hides the panel. It is empty if there is none.
func (n *Notices) ToastBox(over draw.Rect) draw.Rect {
	c := n.widgets
	text := n.Shown()
	if text == "" {
		return draw.Rect{}
	}
	width := min(over.W-Gap, 560, c.Width(text, NoteStyle)+Touch+25)
	height := max(Touch, min(c.Height(text, NoteStyle, width-Touch-24)+16, c.Size[1]/5))
	return draw.Rect{X: over.Center()[0] - width/2, Y: Gap, W: width, H: height}
}

// LayoutToast draws the notice in that box.
func (n *Notices) LayoutToast(r draw.Rect) {
	if r.Empty() || n.Shown() == "" {
		return
	}
	c := n.widgets
	reach := c.Reach
	c.Reach = max(reach, widget.PointerOnly)
	c.Card(r)
	n.LayoutText(r, toastScroll, Message{Text: n.Shown(), Urgent: true, Notice: true})
	c.Reach = reach
}

// Message is a text in a box.
type Message struct {
	Text   string
	Urgent bool // the box is framed
	Notice bool // it is the notice that shows, and so can be dismissed

	// A tip has an icon, and a way to dismiss it.
	Icon    []byte
	Dismiss func()
}

const messageIconWidth = 36

// Margins is how much of the box's width the icon and the button take from the text.
func (m *Message) Margins() (width float32) {
	if m.Notice || m.Dismiss != nil {
		width += Touch
	}
	if m.Icon != nil {
		width += messageIconWidth
	}
	return width
}

// LayoutText draws a message, which scrolls under the given id.
func (n *Notices) LayoutText(r draw.Rect, scrollID string, m Message) {
	c := n.widgets
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.6))
	if m.Urgent {
		c.Stroke(r, widget.Radius, 1, c.Theme.Accent.Fade(.8))
	}
	switch {
	case m.Notice:
		if n.dismissButton(&r, "dismiss", "Dismiss") {
			n.Withdraw(m.Text)
		}
	case m.Dismiss != nil:
		if n.dismissButton(&r, "dismiss-tip", "Dismiss the tip") {
			m.Dismiss()
		}
	}
	r = r.Inset(12, 2)
	if m.Icon != nil {
		c.Icon(r.CutLeft(messageIconWidth-Gap, Gap), m.Icon, 28, c.Gold())
	}
	r = r.Middle(r.W, min(r.H, c.Height(m.Text, NoteStyle, r.W)))
	c.Scroll(scrollID, r, func(r *draw.Rect) { c.Paragraph(r, m.Text, NoteStyle) })
}

func (n *Notices) dismissButton(r *draw.Rect, id, label string) (pressed bool) {
	button := widget.Button{ID: id, Label: label, Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}
	return n.widgets.Button(r.CutRight(Touch, 0).Middle(Touch, Touch), button)
}
