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
	sizes := sizesFor(s.env)
	if s.offersLessons() { // the tiles make room for that row
		sizes.tile = max(lowSizes.tile, sizes.tile-5*gap)
	}
	switch {
	case s.choices.Mode == play.Hotseat:
		s.players(r)
	case s.choices.Mode == play.Online:
	case !s.showsGallery():
		caption(s.env, r, "Your opponent")
		s.opponent.levelTiles(r.CutTop(min(100, sizes.tile), gap), s.rules())
	case !s.hasWing():
		s.gallery.layoutStacked(r)
		s.colorTiles(r.CutTop(lowSizes.tile, gap))
		s.clock.layoutTiles(r.CutTop(lowSizes.clock, gap))
		return
	case s.env.Roomy():
		s.gallery.layoutGoals(r, sizes.portrait-gap)
	}
	caption(s.env, r, s.colorHeading())
	s.colorTiles(r.CutTop(sizes.tile, gap))
	caption(s.env, r, s.clock.heading())
	s.clock.layoutTiles(r.CutTop(sizes.clock, gap))
}

// players sets a portrait over each name.
func (s *Screen) players(r *draw.Rect) {
	caption(s.env, r, "Players")
	row := r.CutTop(sizesFor(s.env).portrait-ui.Touch-gap, gap)
	side := rules.White
	if s.choices.Color == "black" {
		side = rules.Black
	}
	for i := range 2 {
		if s.choices.Color == "random" {
			s.tiles.EitherSide(row.Column(i, 2, gap), rules.Knight)
		} else {
			s.tiles.Piece(row.Column(i, 2, gap), rules.Piece{Color: side, Kind: rules.Knight})
		}
		side = side.Other()
	}
	s.names(r)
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
