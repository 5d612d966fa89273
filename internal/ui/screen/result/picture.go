package result

import (
	"image"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// picture shows the winner's king, or after a draw one that is half of each colour.
func (c *Card) picture(r draw.Rect) {
	if winner, decided := c.config.Game.Outcome.Result.Winner(); decided {
		c.portrait(r, r, winner)
		return
	}
	for side := range rules.Color(2) {
		c.portrait(r, r.Column(int(side), 2, 0), side)
	}
}

// portrait paints a part of a box that a side's king fills, under the sky that the ending has lit.
func (c *Card) portrait(r, part draw.Rect, side rules.Color) {
	w := c.env.Widgets
	picture := c.portraits[side].Of(w.PixelSize(r), func(size image.Point) *draw.Picture {
		look := scene.Look{Theme: w.Theme, Style: c.env.PieceStyle}
		mood := c.config.Board.State().Marks.Mood
		look.Theme.Inner = look.Theme.Inner.Mix(mood, mood.A)
		look.Theme.Outer = look.Theme.Panel.Mix(mood.Mix(draw.Hex(0), .5), .3)
		return scene.PiecePicture(look, rules.Piece{Color: side, Kind: rules.King}, size)
	})
	w.Picture(r, part, widget.Radius, picture)
}
