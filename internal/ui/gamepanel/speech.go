package gamepanel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// Speech is a rival's remark, in a bubble that takes the status line's place for a moment.
type Speech struct {
	Text    string // empty for none
	Side    rules.Color
	Opacity float32
}

var speechStyle = widget.Style{Size: 13, Bold: true}

// bubble draws the speech at the left of a row that adjoins the far player's card, which is above the
// row or below it. If the board is turned and the speaker's card is elsewhere, its portrait comes too.
func (p *Panel) bubble(row draw.Rect, cardAbove bool) {
	const padding, tailSize, portraitSize = 12, 34, 32
	c := p.env.Widgets
	speech := &p.model.Speech
	if speech.Text == "" {
		return
	}
	opacity := c.Opacity
	c.Opacity *= speech.Opacity
	paper := c.Theme.Text
	style := speechStyle.In(c.Theme.Panel)

	tail, at := icons.NavigationArrowDropDown, draw.Point{row.X + 20, row.Bottom() + 2}
	switch {
	case speech.Side == p.board.Camera.Side():
		p.tiles.Rival(row.CutLeft(portraitSize, gap+2).Middle(portraitSize, portraitSize), p.model.Cards[speech.Side].Rival.ID)
		tail = nil
	case cardAbove:
		tail, at = icons.NavigationArrowDropUp, draw.Point{row.X + 26, row.Y - 2}
	}
	row.W = min(row.W, c.Width(speech.Text, style)+2*padding+1)
	c.Fill(row, 12, paper)
	c.Icon(draw.Rect{X: at[0], Y: at[1]}, tail, tailSize, paper)
	c.Lines(row.Inset(padding, 0), speech.Text, style)
	c.Opacity = opacity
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
