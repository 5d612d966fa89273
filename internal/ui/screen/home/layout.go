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
	between          float32 // entries

	// These are of the entries.
	columns int
	tone    widget.Tone
	details bool
}

var (
	landscape      = sizes{column: 340, wordmark: 340, below: 28, resume: 96, play: 72, entry: 54, between: 2, columns: 1, tone: widget.Flat, details: true}
	smallLandscape = sizes{column: 300, wordmark: 210, below: 12, resume: 64, play: 60, entry: touch, between: gap / 2, columns: 2}
	portrait       = sizes{column: 580, wordmark: 440, resume: 104, play: 72, entry: 64, between: gap, columns: 2, details: true}
	smallPortrait  = sizes{column: 400, wordmark: 240, resume: 72, play: 60, entry: touch, between: gap / 2, columns: 2}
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
	s.topRow(window.CutTop(touch, 0))
}

// arrangement is where the parts of the screen stand.
type arrangement struct {
	size                     sizes
	stage, wordmark, buttons draw.Rect
	shade                    draw.Rect // keeps bare words legible in any sky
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

// rowLength returns how many of the entries that are left stand in the next row. Two columns begin
// with the odd one out, and a single column ends with the minor ones side by side.
func rowLength(entries []Entry, size sizes) int {
	switch {
	case size.columns == 2:
		return 2 - len(entries)%2
	case entries[0].Minor:
		return len(entries)
	}
	return 1
}

// height is what the buttons need.
func (s *Screen) height(size sizes) float32 {
	height := size.play
	if s.config.Left.ID != "" {
		height = size.resume
	}
	height += gap
	for left := s.lesser(); len(left) > 0; left = left[rowLength(left, size):] {
		height += size.between + size.entry
	}
	return height
}

func (s *Screen) buttons(r draw.Rect, size sizes) {
	if s.config.Left.ID == "" {
		s.play(r.CutTop(size.play, gap+size.between))
	} else {
		s.resume(r.CutTop(size.resume, gap+size.between))
	}
	for left := s.lesser(); len(left) > 0; left = left[rowLength(left, size):] {
		entries := left[:rowLength(left, size)]
		row := r.CutTop(size.entry, size.between)
		for i, entry := range entries {
			s.entry(row.Column(i, len(entries), size.between), entry, size)
		}
	}
}

func (s *Screen) play(r draw.Rect) {
	c := s.env.Widgets
	if c.Cell(r, playID, "Play", widget.Leading) {
		s.config.Play()
	}
	p := s.current()
	r = r.Inset(6, 6)
	if p.opponent != nil {
		s.tiles.Rival(r.CutRight(r.H, gap), p.opponent.ID)
	}
	r.CutLeft(10, 0)
	c.Icon(r.CutLeft(32, 2*gap), icons.AVPlayArrow, 40, c.Ink(widget.Leading))
	s.leadingText(r, "Play", p.playDetail)
}

func (s *Screen) resume(r draw.Rect) {
	c := s.env.Widgets
	left := s.config.Left
	if c.Cell(r, continueID, "Continue", widget.Leading) {
		s.config.Continue(left.ID)
	}
	r = r.Inset(6, 6)
	s.env.Diagram(r.CutLeft(r.H, 14), &left.Layout.Board, left.LastMove)
	const portrait = 52
	if left.Rival != nil && c.Width(left.Detail, widget.Small) < r.W-portrait-2*gap {
		s.tiles.Rival(r.CutRight(portrait, gap).Middle(portrait, portrait), left.Rival.ID)
	}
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
	if e.Minor && size.columns == 1 {
		c.Text(r, e.Label, widget.Strong)
		return
	}
	c.Text(r.CutTop(24, 0), e.Label, widget.Style{Size: 18, Bold: true})
	c.Text(r, e.Detail, widget.Small.In(c.Theme.Text.Fade(.78)))
}

// topRow has the profile and the settings in the corner, and any notice beside them. In a narrow
// window the profile makes way for the notice.
func (s *Screen) topRow(row draw.Rect) {
	const leastNotice, roomyNotice = 300, 560
	settings := s.config.Settings
	settingsBox := row.CutRight(touch, gap)
	if s.env.Notices.Shown() == "" || row.W-s.chipWidth() >= leastNotice {
		s.chip(row.CutRight(s.chipWidth(), gap))
	}
	button := widget.Button{ID: settings.ID, Label: settings.Label, Icon: settings.Icon, Terse: true, Tone: widget.Flat}
	s.env.Button(settingsBox, button, settings.Press)

	row.CutLeft(max(0, min(s.env.Stage.X-row.X, row.W-roomyNotice)), 0)
	s.env.Notices.LayoutToast(s.env.Notices.ToastBox(row))
}
