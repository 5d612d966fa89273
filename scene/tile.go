package scene

import (
	"image"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places"
)

// PlacePicture returns a small picture, size pixels large, of the look's whole place with the pieces set up.
func PlacePicture(look Look, size image.Point) *draw.Picture {
	s := newTileScene(look, size)
	s.Show(draw.Layout{Board: rules.Start().Board()})
	s.Showcase(true)
	f := s.framing()
	if s.camera.Island {
		// A tile gives up the island's roots, to show its top larger.
		f.Focus[1] = -1
		f.Height = 9.5
	}
	return s.picture(f, size)
}

// StylePicture returns a small picture of three pieces in the look's style, from close by on its board.
func StylePicture(look Look, size image.Point) *draw.Picture {
	var layout draw.Layout
	layout.Board[rules.SquareAt(2, 3)] = rules.Piece{Color: rules.White, Kind: rules.Knight}
	layout.Board[rules.SquareAt(3, 3)] = rules.Piece{Color: rules.Black, Kind: rules.King}
	layout.Board[rules.SquareAt(4, 3)] = rules.Piece{Color: rules.White, Kind: rules.Queen}
	s := newTileScene(look, size)
	s.Show(layout)
	focus := geom.Center(rules.SquareAt(3, 3)).Add(geom.Up.Mul(.4 * s.board.Shape(rules.King).Height))
	return s.picture(camera.Framing{Pitch: 30, Distance: 20, Focus: focus, Width: 3.1, Height: 1.6}, size)
}

// PiecePicture returns a small picture of one piece in the look's style, against its sky.
func PiecePicture(look Look, piece rules.Piece, size image.Point) *draw.Picture {
	s := newTileScene(look, size)
	// Short pieces are enlarged, but stay smaller than tall ones.
	height := s.board.Shape(piece.Kind).Height
	s.camera.Frame(camera.Framing{Pitch: 16, Distance: 20, Focus: geom.Up.Mul(.46 * height), Width: .95, Height: .5 + .8*height})
	s.camera.Update(&camera.Shot{}, 0)

	p := &draw.Picture{Size: size}
	p.World.Reset(s.setting())
	p.World.Sky.Covered = draw.Point{}
	s.board.World = &p.World
	s.board.DrawPiece(anim.Pose{Piece: piece, Size: 1, Alpha: 1}, false)
	return p
}

func newTileScene(look Look, size image.Point) *Scene {
	look.Coordinates = false
	look.ReducedMotion = true
	s := New(look, camera.LowestPitch)
	window := draw.Point{float32(max(size.X, 1)), float32(max(size.Y, 1))}
	s.Resize(window, draw.Rect{W: window[0], H: window[1]})
	return s
}

func (s *Scene) picture(f camera.Framing, size image.Point) *draw.Picture {
	s.camera.Frame(f)
	s.camera.Update(&camera.Shot{}, 0)
	s.fader = places.Fader{}
	s.fader.Look(s.place(), s.camera.Lens.Eye())
	p := &draw.Picture{Size: size}
	s.Draw(&p.World)
	return p
}
