package gamepanel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// Speech is a rival's remark or a friend's emote, in a bubble that takes the status line's place for a moment.
type Speech struct {
	Text    string // empty for none
	Side    rules.Color
	Opacity float32
}

var speechStyle = widget.Style{Size: 13, Bold: true}

// bubble draws the speech at the left of a row that adjoins the far player's card, which is above the
// row or below it. If the board is turned and the speaker's card is elsewhere, its portrait comes too.
func (p *Panel) bubble(row draw.Rect, cardAbove bool) {
	const tailSize = 34
	c := p.env.Widgets
	speech := &p.model.Speech
	if speech.Text == "" {
		return
	}
	opacity := c.Opacity
	c.Opacity *= speech.Opacity
	switch {
	case speech.Side == p.board.Camera.Side():
		p.speaker(&row, speech.Side)
	case cardAbove:
		c.Icon(draw.Rect{X: row.X + 26, Y: row.Y - 2}, icons.NavigationArrowDropUp, tailSize, c.Theme.Text)
	default:
		c.Icon(draw.Rect{X: row.X + 20, Y: row.Bottom() + 2}, icons.NavigationArrowDropDown, tailSize, c.Theme.Text)
	}
	p.balloon(row, speech.Text)
	c.Opacity = opacity
}

// speaker cuts a side's portrait off the left of a row.
func (p *Panel) speaker(row *draw.Rect, side rules.Color) {
	const size = 32
	p.portrait(row.CutLeft(size, gap+2).Middle(size, size), side)
}

// balloon sets a text on paper, no wider than it needs.
func (p *Panel) balloon(row draw.Rect, text string) {
	const padding = 12
	c := p.env.Widgets
	style := speechStyle.In(c.Theme.Panel)
	row.W = min(row.W, c.Width(text, style)+2*padding+1)
	c.Fill(row, 12, c.Theme.Text)
	c.Lines(row.Inset(padding, 0), text, style)
}

// underBubble draws what the speech replaces, fading as that appears.
func (p *Panel) underBubble(layout func(*Panel, draw.Rect), r draw.Rect) {
	c := p.env.Widgets
	opacity := c.Opacity
	c.Opacity *= 1 - p.model.Speech.Opacity
	layout(p, r)
	c.Opacity = opacity
}

// thought is the sign, on a portrait's corner, that a rival is thinking.
func (p *Panel) thought(portrait draw.Rect) {
	c := p.env.Widgets
	cloud := draw.Rect{X: portrait.Right() - 17, Y: portrait.Y - 3, W: 24, H: 14}
	c.Fill(cloud.Inset(-1, -1), 8, c.Theme.Panel)
	c.Fill(cloud, 7, c.Theme.Text)
	for i := range 3 {
		c.Fill(draw.Rect{X: cloud.X + 4 + 6*float32(i), Y: cloud.Y + 5, W: 4, H: 4}, 2, c.Theme.Action)
	}
}

// LayoutSpeech draws a speech with its speaker's portrait, for a screen that covers the panel.
func (p *Panel) LayoutSpeech(row draw.Rect, speech Speech) {
	c := p.env.Widgets
	opacity := c.Opacity
	c.Opacity *= speech.Opacity
	row = row.Middle(row.W, bubbleHeight)
	p.speaker(&row, speech.Side)
	p.balloon(row, speech.Text)
	c.Opacity = opacity
}
