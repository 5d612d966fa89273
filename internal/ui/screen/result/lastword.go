package result

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// lastWordHeight is the least that a portrait and its bubble take.
const lastWordHeight = 48

// LastWord is what a rival said as the game ended, which the card shows since it hides the rival's own.
type LastWord struct {
	Rival *rival.Rival
	Text  string // empty for none
}

// lastWord sets the rival's portrait at the left of r, and its words in a bubble beside that.
func (c *Card) lastWord(r draw.Rect) {
	const padding = 12
	w := c.env.Widgets
	word := c.config.LastWord
	side := min(r.H, ui.Round(r.W*.42))
	r = r.Middle(r.W, side)
	c.tiles.Rival(r.CutLeft(side, padding), word.Rival.ID)

	style := widget.Style{Size: 13, Bold: true, Color: w.Theme.Panel}
	r.W = min(r.W, w.Width(word.Text, style)+2*padding+1)
	r = r.Middle(r.W, min(r.H, w.Height(word.Text, style, r.W-2*padding)+2*gap))
	w.Fill(r, padding, w.Theme.Text)
	w.Fill(draw.Rect{X: r.X - 7, Y: r.Center()[1] - 2, W: 10, H: 10}, 5, w.Theme.Text)
	w.Lines(r.Inset(padding, 0), word.Text, style)
}

// besideLastWord returns what is left of some room once the last word has its least. It takes none
// where the players and the moments' words would not fit as well.
func (c *Card) besideLastWord(room float32) float32 {
	const ample = lastWordHeight + gap + playersHeight + gap + stripHeight
	if c.config.LastWord.Text == "" || room < ample {
		return room
	}
	return room - lastWordHeight - gap
}
