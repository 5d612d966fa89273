package home

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const (
	touch = ui.Touch
	gap   = ui.Gap
)

// sizes is how large the parts of the screen are.
type sizes struct {
	column, wordmark float32 // widths
	below            float32 // the space under the wordmark
	resume, play     float32 // heights
	entry            float32
	columns          int // of entries
}

var (
	landscape      = sizes{column: 340, wordmark: 340, below: 40, resume: 104, play: 72, entry: 56, columns: 1}
	smallLandscape = sizes{column: 300, wordmark: 220, below: 16, resume: 60, play: 52, entry: touch, columns: 2}
	portrait       = sizes{column: 560, wordmark: 420, resume: 104, play: 72, entry: 64, columns: 2}
	smallPortrait  = sizes{column: 400, wordmark: 272, resume: 76, play: 60, entry: 52, columns: 2}
)

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	if s.env.Portrait() {
		s.layoutPortrait(window)
	} else {
		s.layoutLandscape(window)
	}
	if s.env.Stack.Dialogs() == 0 {
		notices := s.env.Notices
		notices.LayoutToast(notices.ToastBox(s.toastArea()))
	}
}

// toastArea keeps clear of the two small buttons in the window's corner.
func (s *Screen) toastArea() draw.Rect {
	area := s.env.Stage
	area.W = s.env.Widgets.Size[0] - s.env.Margin() - 2*touch - gap - area.X
	return area
}

// layoutLandscape sets a column on the left, on a shade that keeps its words legible in any sky.
func (s *Screen) layoutLandscape(window draw.Rect) {
	c := s.env.Widgets
	size := smallLandscape
	indent := float32(2 * gap)
	if window.W >= 900 && window.H >= s.height(landscape)+landscape.wordmark*glyph.WordmarkAspect+landscape.below {
		size = landscape
		indent = max(indent, (window.W-900)/8)
	}
	stage := c.Window()
	stage.CutLeft(window.X+indent+size.column, gap)
	s.env.Stage = stage.Inset(gap, gap)
	shade := c.Theme.Outer.Mix(c.Theme.Panel, .5)
	c.Blend(draw.Rect{W: stage.X + 2*touch, H: stage.H}, 0, shade.Fade(.8), shade.Fade(0))

	column := draw.Rect{X: window.X + indent, Y: window.Y, W: size.column, H: window.H}
	markHeight := size.wordmark * glyph.WordmarkAspect
	column = column.Middle(column.W, markHeight+size.below+s.height(size))
	c.Wordmark(column.CutTop(markHeight, size.below).Middle(size.wordmark, markHeight))
	s.buttons(column, size, widget.Flat)
	s.corner(window)
}

func (s *Screen) layoutPortrait(window draw.Rect) {
	size := smallPortrait
	if window.H >= 1000 && window.W >= portrait.column {
		size = portrait
	}
	rest := window
	rest.CutTop(touch+window.H/60, 0)
	rest.CutBottom(window.H/40, 0)
	markHeight := size.wordmark * glyph.WordmarkAspect
	s.env.Widgets.Wordmark(rest.CutTop(markHeight, 0).Middle(size.wordmark, markHeight))
	buttons := rest.CutBottom(s.height(size), 0)
	s.env.Stage = s.env.FullWidth(rest)
	s.buttons(buttons.Middle(min(size.column, buttons.W-2*gap), buttons.H), size, widget.Floating)
	s.corner(window)
}

// height is what the buttons need.
func (s *Screen) height(size sizes) float32 {
	rows := (len(s.config.Entries) + size.columns - 1) / size.columns
	height := size.play + gap + float32(rows)*(size.entry+gap)
	if s.config.Left.ID != "" {
		height += size.resume + gap - (size.play - size.entry)
	}
	return height - gap
}

func (s *Screen) buttons(r draw.Rect, size sizes, tone widget.Tone) {
	play := Entry{Detail: "Against the computer"}
	play.Button = widget.Button{ID: playID, Label: "Play", Icon: icons.AVPlayArrow}
	play.Press = s.config.Play
	if s.config.Left.ID == "" {
		s.leading(r.CutTop(size.play, 2*gap), play)
	} else {
		s.resume(r.CutTop(size.resume, 2*gap))
		play.Label = "New game"
		play.Icon = icons.ContentAdd
		s.entry(r.CutTop(size.entry, gap), play, tone)
	}
	var row draw.Rect
	for i, entry := range s.config.Entries {
		if i%size.columns == 0 {
			row = r.CutTop(size.entry, gap)
		}
		s.entry(row.Column(i%size.columns, size.columns, gap), entry, tone)
	}
}

func (s *Screen) leading(r draw.Rect, e Entry) {
	c := s.env.Widgets
	if c.Cell(r, e.ID, e.Label, widget.Leading) {
		e.Press()
	}
	r = r.Inset(2*gap, 0)
	c.Icon(r.CutLeft(32, 2*gap), e.Icon, 40, c.Ink(widget.Leading))
	s.leadingText(r, e.Label, e.Detail)
}

func (s *Screen) resume(r draw.Rect) {
	c := s.env.Widgets
	left := s.config.Left
	if c.Cell(r, continueID, "Continue", widget.Leading) {
		s.config.Continue(left.ID)
	}
	r = r.Inset(6, 6)
	s.env.Diagram(r.CutLeft(r.H, 14), &left.Layout.Board, left.LastMove)
	s.leadingText(r, "Continue", left.Detail)
}

func (s *Screen) leadingText(r draw.Rect, label, detail string) {
	c := s.env.Widgets
	ink := c.Ink(widget.Leading)
	r = r.Middle(r.W, 46)
	c.Text(r.CutTop(28, 0), label, widget.Style{Size: 23, Bold: true, Color: ink})
	c.Lines(r, detail, widget.Small.In(ink.Fade(.8)))
}

// entry shows its detail only where it has the room.
func (s *Screen) entry(r draw.Rect, e Entry, tone widget.Tone) {
	c := s.env.Widgets
	if c.Cell(r, e.ID, e.Label, tone) {
		e.Press()
	}
	if r.W < 240 || r.H < 56 {
		r = r.Inset(10, 0)
		c.Icon(r.CutLeft(24, gap), e.Icon, 22, c.Gold())
		c.Text(r, e.Label, widget.Strong)
		return
	}
	r = r.Middle(r.W-4*gap, 42)
	c.Icon(r.CutLeft(32, 2*gap), e.Icon, 28, c.Gold())
	c.Text(r.CutTop(24, 0), e.Label, widget.Style{Size: 18, Bold: true})
	c.Text(r, e.Detail, widget.Small.In(c.Theme.Text.Fade(.78)))
}

func (s *Screen) corner(window draw.Rect) {
	row := window.CutTop(touch, 0)
	row = row.CutRight(2*touch+gap/2, 0)
	for i, option := range [...]ui.Option{s.config.Settings, s.config.Help} {
		option.Button = widget.Button{ID: option.ID, Label: option.Label, Icon: option.Icon, Terse: true, Tone: widget.Flat}
		s.env.Button(row.Column(i, 2, gap/2), option.Button, option.Press)
	}
}
