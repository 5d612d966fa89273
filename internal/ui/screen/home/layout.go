package home

import (
	"slices"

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

	// These are of the entries.
	columns int
	tone    widget.Tone
	details bool
}

var (
	landscape      = sizes{column: 340, wordmark: 340, below: 36, resume: 104, play: 72, entry: 56, columns: 1, tone: widget.Flat, details: true}
	smallLandscape = sizes{column: 300, wordmark: 230, below: 16, resume: 68, play: 56, entry: touch, columns: 2}
	portrait       = sizes{column: 580, wordmark: 440, resume: 104, play: 72, entry: 64, columns: 2, details: true}
	smallPortrait  = sizes{column: 400, wordmark: 272, resume: 76, play: 60, entry: 52, columns: 2}
)

func (s sizes) markHeight() float32 { return s.wordmark * glyph.WordmarkAspect }

// Layout implements ui.Screen. Behind a dialog only the place shows.
func (s *Screen) Layout(window draw.Rect) {
	arrange := s.arrangeLandscape
	if s.env.Portrait() {
		arrange = s.arrangePortrait
	}
	a := arrange(window)
	s.env.Stage = a.stage
	if s.env.Stack.Dialogs() > 0 {
		return
	}
	c := s.env.Widgets
	shade := c.Theme.Outer.Mix(c.Theme.Panel, .5)
	c.Blend(a.shade, 0, shade.Fade(.8), shade.Fade(0))
	c.Wordmark(a.wordmark)
	s.buttons(a.buttons, a.size)
	s.corner(window)
	s.env.Notices.LayoutToast(s.env.Notices.ToastBox(s.toastArea()))
}

// arrangement is where the parts of the screen stand.
type arrangement struct {
	size                     sizes
	stage, wordmark, buttons draw.Rect
	shade                    draw.Rect // keeps bare words legible in any sky
}

// toastArea keeps clear of the two small buttons in the window's corner.
func (s *Screen) toastArea() draw.Rect {
	area := s.env.Stage
	area.W = s.env.Widgets.Size[0] - s.env.Margin() - 2*touch - gap - area.X
	return area
}

// arrangeLandscape sets a column on the left.
func (s *Screen) arrangeLandscape(window draw.Rect) arrangement {
	size := smallLandscape
	indent := float32(2 * gap)
	if window.W >= 900 && window.H >= landscape.markHeight()+landscape.below+s.height(landscape) {
		size = landscape
		indent = max(indent, (window.W-900)/8)
	}
	stage := s.env.Widgets.Window()
	shade := stage.CutLeft(window.X+indent+size.column, gap)
	shade.W += 2 * touch

	column := draw.Rect{X: window.X + indent, Y: window.Y, W: size.column, H: window.H}
	column = column.Middle(column.W, size.markHeight()+size.below+s.height(size))
	wordmark := column.CutTop(size.markHeight(), size.below).Middle(size.wordmark, size.markHeight())
	return arrangement{size: size, stage: stage.Inset(gap, gap), wordmark: wordmark, buttons: column, shade: shade}
}

// arrangePortrait sets the place between the wordmark and the buttons.
func (s *Screen) arrangePortrait(window draw.Rect) arrangement {
	size := smallPortrait
	if window.H >= 1000 && window.W >= portrait.column {
		size = portrait
	}
	rest := window
	rest.CutTop(touch+window.H/60, 0)
	rest.CutBottom(window.H/40, 0)
	wordmark := rest.CutTop(size.markHeight(), gap).Middle(size.wordmark, size.markHeight())
	buttons := rest.CutBottom(s.height(size), 0)
	buttons = buttons.Middle(min(size.column, buttons.W-2*gap), buttons.H)
	return arrangement{size: size, stage: s.env.FullWidth(rest), wordmark: wordmark, buttons: buttons}
}

// lesser returns the entries under the next step. Where that is to continue, they begin with a new game.
func (s *Screen) lesser() []Entry {
	if s.config.Left.ID == "" {
		return s.entries[1:]
	}
	return s.entries
}

// height is what the buttons need.
func (s *Screen) height(size sizes) float32 {
	rows := (len(s.lesser()) + size.columns - 1) / size.columns
	first := size.play
	if s.config.Left.ID != "" {
		first = size.resume
	}
	return first + gap + float32(rows)*(size.entry+gap)
}

func (s *Screen) buttons(r draw.Rect, size sizes) {
	if s.config.Left.ID == "" {
		s.play(r.CutTop(size.play, 2*gap))
	} else {
		s.resume(r.CutTop(size.resume, 2*gap))
	}
	for entries := range slices.Chunk(s.lesser(), size.columns) {
		row := r.CutTop(size.entry, gap)
		for i, entry := range entries {
			s.entry(row.Column(i, len(entries), gap), entry, size)
		}
	}
}

func (s *Screen) play(r draw.Rect) {
	c := s.env.Widgets
	if c.Cell(r, playID, "Play", widget.Leading) {
		s.config.Play()
	}
	r = r.Inset(2*gap, 0)
	c.Icon(r.CutLeft(32, 2*gap), icons.AVPlayArrow, 40, c.Ink(widget.Leading))
	s.leadingText(r, "Play", playDetail)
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

func (s *Screen) entry(r draw.Rect, e Entry, size sizes) {
	c := s.env.Widgets
	if c.Cell(r, e.ID, e.Label, size.tone) {
		e.Press()
	}
	if !size.details {
		r = r.Middle(min(r.W-gap, c.Width(e.Label, widget.Strong)+24+gap+1), r.H)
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
