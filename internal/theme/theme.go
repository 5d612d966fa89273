// Package theme holds the colours of the board and the interface, and the rule for legible ones.
package theme

import (
	"errors"
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
)

// Theme is one complete palette.
type Theme struct {
	ID, Name string
	Place    Place

	Light, Dark, Highlight draw.Color // the three that a player may change
	Frame, Inlay, Label    draw.Color
	Inner, Outer           draw.Color    // the backdrop, from centre to corners
	Pieces, Edges          [2]draw.Color // by rules.Color
	Trims                  [2]draw.Color // by rules.Color: a knight's mane, a bishop's slit and a rook's battlements
	Crown                  draw.Color    // a king's cross, and the tips of a queen's crown
	Target, LastMove       draw.Color
	Check, Hint, Sketch    draw.Color

	Panel, Control, Action draw.Color
	Text, Quiet            draw.Color
	Accent, Danger         draw.Color
}

// Alarm is the colour of text that reports a fault or a check.
func (t *Theme) Alarm() draw.Color { return t.Check.Mix(t.Text, .45) }

// PieceAccent is the colour of the one part of a piece that draws the eye.
func (t *Theme) PieceAccent(piece rules.Piece) draw.Color {
	if piece.Kind == rules.King || piece.Kind == rules.Queen {
		return t.Crown
	}
	return t.Trims[piece.Color]
}

var hex = draw.Hex

// All lists the themes, the default first.
var All = []Theme{teal(), classic(), midnight(), contrast()}

// Named returns the theme with that id.
func Named(id string) (Theme, bool) {
	for _, t := range All {
		if t.ID == id {
			return t, true
		}
	}
	return All[0], false
}

func teal() Theme {
	return Theme{
		ID: "teal", Name: "Teal", Place: Garden,
		Light: hex(0xefe8d4), Dark: hex(0x4f9a98), Highlight: hex(0xf6d258),
		Frame: hex(0x27383e), Inlay: hex(0xd4af37), Label: hex(0xd9e4e0),
		Inner: hex(0xb8e6f0), Outer: hex(0x123d4d),
		Pieces: [2]draw.Color{hex(0xf7f5ef), hex(0x3a3f46)}, Edges: [2]draw.Color{hex(0x555a5c), hex(0x0b0e12)},
		Trims: [2]draw.Color{hex(0x4f83d8), hex(0xff7d5e)}, Crown: hex(0xffbe2e),
		Target: hex(0x35d07f), LastMove: hex(0x8cc4ff), Check: hex(0xff3226), Hint: hex(0x3d8bff), Sketch: hex(0xff9a2e),
		Panel: hex(0x142226), Control: hex(0x263a40), Action: hex(0x2d7b78),
		Text: hex(0xf2f7f7), Quiet: hex(0x93abae), Accent: hex(0xd4af37), Danger: hex(0xc3433b),
	}
}

func classic() Theme {
	t := teal()
	t.ID = "classic"
	t.Name = "Classic"
	t.Place = Study
	t.Light = hex(0xf0d9b5)
	t.Dark = hex(0xb58863)
	t.Highlight = hex(0xbaca44)
	t.Frame = hex(0x4a3021)
	t.Label = hex(0xf0dfc2)
	t.Inner = hex(0x80ac8a)
	t.Outer = hex(0x0f2a24)
	t.Pieces = [2]draw.Color{hex(0xfbf1dc), hex(0x3d3b3c)}
	t.Edges = [2]draw.Color{hex(0x5e4a35), hex(0x0f0d0c)}
	t.Panel = hex(0x211e1b)
	t.Control = hex(0x39342f)
	t.Action = hex(0x5b782c)
	t.Quiet = hex(0xb0a79c)
	t.Trims = [2]draw.Color{hex(0x3f8f6c), hex(0xe8604a)}
	t.Text = hex(0xf7f4ef)
	t.Sketch = hex(0xe8561c)
	return t
}

func midnight() Theme {
	t := teal()
	t.ID = "midnight"
	t.Name = "Midnight"
	t.Place = Tower
	t.Light = hex(0x8793ad)
	t.Dark = hex(0x4b5674)
	t.Frame = hex(0x1d2233)
	t.Inlay = hex(0x8fa3d9)
	t.Label = hex(0xb4bfdb)
	t.Inner = hex(0x46528e)
	t.Outer = hex(0x0a0c1c)
	t.Pieces = [2]draw.Color{hex(0xeeeef2), hex(0x2c2f3a)}
	t.Edges = [2]draw.Color{hex(0x232838), hex(0x05060a)}
	t.Panel = hex(0x12151f)
	t.Control = hex(0x272d40)
	t.Action = hex(0x4a5cb0)
	t.Quiet = hex(0x9aa3bd)
	t.Trims = [2]draw.Color{hex(0xd8486c), hex(0x8fe0f0)}
	t.Hint = hex(0x5cd6ff)
	return t
}

// contrast keeps to blue, yellow and orange, which the common kinds of colour blindness tell apart.
func contrast() Theme {
	t := teal()
	t.ID = "contrast"
	t.Name = "Contrast"
	t.Place = Plain
	t.Light = hex(0xf2f2f2)
	t.Dark = hex(0x3a7cc4)
	t.Highlight = hex(0xffd500)
	t.Frame = hex(0x101010)
	t.Inlay = hex(0xffffff)
	t.Label = hex(0xffffff)
	t.Inner = hex(0x77828f)
	t.Outer = hex(0x0c0f13)
	t.Pieces = [2]draw.Color{hex(0xffffff), hex(0x222226)}
	t.Edges = [2]draw.Color{hex(0x000000), hex(0x000000)}
	t.Trims = [2]draw.Color{hex(0x1b1464), hex(0xffffff)}
	t.Crown = hex(0xffd500)
	t.Target = hex(0xff9d00)
	t.LastMove = hex(0xd9a8ff)
	t.Check = hex(0xe03c00)
	t.Hint = hex(0x1b1464)
	t.Sketch = hex(0xcc3d8f)
	t.Panel = hex(0x000000)
	t.Control = hex(0x2e2e33)
	t.Action = hex(0x0b5fc2)
	t.Text = hex(0xffffff)
	t.Quiet = hex(0xcfd3d8)
	t.Accent = hex(0xffd500)
	t.Danger = hex(0xc23c00)
	return t
}

const (
	leastSquareContrast = 1.5
	leastPieceContrast  = 1.4
	leastColorDistance  = .25
)

// Legible says why the board would be hard to read in these colours, or returns nil.
func (t *Theme) Legible() error {
	black := draw.Hex(0)
	ratio := t.Light.Contrast(t.Dark)
	switch {
	case t.Light.Contrast(black) < t.Dark.Contrast(black):
		return errors.New("the light squares must be lighter than the dark ones")
	case ratio < leastSquareContrast:
		return fmt.Errorf("the squares have too little contrast (%.2f to 1, and %.1f is needed)", ratio, leastSquareContrast)
	case t.Dark.Contrast(black) < t.Pieces[1].Contrast(black)*leastPieceContrast:
		return errors.New("black pieces have too little contrast with squares this dark")
	case distance(t.Highlight, t.Light) < leastColorDistance:
		return errors.New("the highlight has too little contrast with the light squares")
	case distance(t.Highlight, t.Dark) < leastColorDistance:
		return errors.New("the highlight has too little contrast with the dark squares")
	}
	return nil
}

// distance counts hue too, since a yellow highlight shows on cream of the same brightness.
func distance(a, b draw.Color) float32 {
	return max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B)
}
