package reel

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// caption is two texts on a plate. The zero value is none.
type caption struct {
	text, detail string
	isTitle      bool
}

// captions writes over a film: each move in turn, and then the result.
type captions struct {
	canvas        *widget.Context
	title         caption
	shown, wanted caption
	opacity       float32
}

// newCaptions shares the window's atlas, since the renderer holds only one.
func newCaptions(g gameview.Game, colors theme.Theme, atlas *glyph.Atlas) *captions {
	canvas := &widget.Context{Canvas: widget.Canvas{Theme: colors, Atlas: atlas, Scale: 1}}
	canvas.Size = draw.Point{float32(frameSize.X), float32(frameSize.Y)}
	return &captions{canvas: canvas, title: titleOf(g)}
}

// titleOf is for any viewer, so it never says that "you" won.
func titleOf(g gameview.Game) caption {
	told := g
	told.Setup = &play.Setup{Mode: play.Replay, Names: [2]string{g.Setup.OwnName(rules.White), g.Setup.OwnName(rules.Black)}}
	title := caption{text: told.Headline(), detail: told.How(), isTitle: true}
	if g.Setup.Names != [2]string{} {
		title.detail = words.Join("  ·  ", title.detail, words.Players(g.Setup.Name(rules.White), g.Setup.Name(rules.Black)))
	}
	return title
}

// showMove changes the caption at once, as a new shot begins.
func (c *captions) showMove(moment gameview.Moment) {
	c.wanted = caption{text: moment.Move}
	// The ending tells what the last move did.
	if moment.Node.Next() != nil {
		c.wanted.detail = moment.Why
	}
	c.shown = c.wanted
	c.opacity = 1
}

// showTitle fades the move out, and then the result in.
func (c *captions) showTitle() { c.wanted = c.title }

func (c *captions) advance() {
	const step = .25
	if c.shown == c.wanted {
		c.opacity = ease.Toward(c.opacity, 1, step)
		return
	}
	c.opacity = ease.Toward(c.opacity, 0, step)
	if c.opacity == 0 {
		c.shown = c.wanted
	}
}

// layout returns quads that are good until the next call.
func (c *captions) layout() []draw.Quad {
	c.canvas.Begin()
	c.canvas.Opacity = c.opacity
	area := c.canvas.Window().Inset(12, 12)
	if c.shown.isTitle {
		c.layoutTitle(area)
	} else {
		c.layoutMove(area)
	}
	return c.canvas.Quads
}

func (c *captions) layoutMove(area draw.Rect) {
	const padding = 14
	canvas := c.canvas
	detail := widget.Body.In(canvas.Gold())
	textWidth := canvas.Width(c.shown.text, widget.Strong) + 1
	width := textWidth + 2*padding
	if c.shown.detail != "" {
		width += canvas.Width(c.shown.detail, detail) + ui.Gap + 1
	}
	plate := area.CutBottom(32, 0)
	plate.W = min(width, plate.W)
	canvas.Fill(plate, 16, canvas.Theme.Panel)
	plate = plate.Inset(padding, 0)
	canvas.Text(plate.CutLeft(min(textWidth, plate.W), ui.Gap), c.shown.text, widget.Strong)
	if c.shown.detail != "" {
		canvas.Text(plate, c.shown.detail, detail)
	}
}

func (c *captions) layoutTitle(area draw.Rect) {
	const padding = 20
	canvas := c.canvas
	headline := widget.Title.In(canvas.Gold())
	textWidth := canvas.Width(c.shown.text, headline) + 1
	width := textWidth + 2*padding
	if c.shown.detail != "" {
		width += canvas.Width(c.shown.detail, widget.Body) + 2*ui.Gap + 1
	}
	plate := area.CutTop(40, 0)
	plate = plate.Middle(min(width, plate.W), plate.H)
	canvas.Fill(plate, 20, canvas.Theme.Panel)
	canvas.Stroke(plate, 20, 1, canvas.Gold())
	plate = plate.Inset(padding, 0)
	canvas.Text(plate.CutLeft(textWidth, 2*ui.Gap), c.shown.text, headline)
	if c.shown.detail != "" {
		canvas.Text(plate, c.shown.detail, widget.Body)
	}
}
