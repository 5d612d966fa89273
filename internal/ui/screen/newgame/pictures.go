package newgame

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// pictures is the card's first page: the few choices that matter most, each as a picture.
func (s *Screen) pictures(r *draw.Rect) {
	switch s.choices.Mode {
	case play.Computer:
		s.opponent.layoutPictures(r, s.rules())
	case play.Hotseat:
		s.env.Heading(r, "Players")
		s.names(r)
	}
	s.colorHeading(r)
	s.colorTiles(r.CutTop(s.tileHeight(), gap))
	s.clock.layoutTiles(r)
}

// tileHeight gives the pictures what the window can spare.
func (s *Screen) tileHeight() float32 {
	if s.showsVariants || s.choices.Mode == play.Online {
		return 96
	}
	return 136
}

func (s *Screen) colorTiles(r draw.Rect) {
	for i, color := range colors {
		tile := r.Column(i, len(colors), gap)
		if s.env.Widgets.Tile(tile, color.Button, s.choices.Color == color.Value) {
			s.choices.Color = color.Value
		}
		if color.Value == "random" {
			s.tiles.EitherSide(widget.TileFace(tile), rules.King)
		} else {
			s.tiles.Piece(widget.TileFace(tile), rules.Piece{Color: rules.Color(i), Kind: rules.King})
		}
	}
}

// colors begins with the two sides, in their order.
var colors = []widget.Choice[string]{
	ui.Choice("white", "color-white", "White"), ui.Choice("black", "color-black", "Black"), ui.Choice("random", "color-random", "Random"),
}
