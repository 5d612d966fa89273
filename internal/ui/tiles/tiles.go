// Package tiles paints small rendered pictures of places, sets, pieces, figures and rivals.
package tiles

import (
	"image"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

const (
	radius = widget.Radius - 3
	// mostKept is more than any screen shows at once, and bounds what resizing the window leaves behind.
	mostKept = 32
)

// Painter keeps its pictures, since the renderer draws each only once for as long as it is the same.
type Painter struct {
	env       *ui.Env
	kept      map[subject]*draw.Picture
	portraits map[rival.ID]models.Portrait

	built   int // how many portraits RivalAmongMany has built in the frame at builtAt
	builtAt time.Time
}

// subject is all that decides a picture. With no rival, figure or piece it is of the whole place, or else of the set.
type subject struct {
	look       scene.Look
	size       image.Point
	piece      rules.Piece
	rival      rival.ID
	figure     Figure
	wholePlace bool
}

// New returns a painter with no pictures yet.
func New(env *ui.Env) *Painter {
	return &Painter{env: env, kept: map[subject]*draw.Picture{}, portraits: map[rival.ID]models.Portrait{}}
}

// Place fills a box with a theme's island.
func (p *Painter) Place(r draw.Rect, t *theme.Theme) {
	p.paint(r, r, subject{look: scene.Look{Theme: *t}, wholePlace: true})
}

// Set fills a box with some pieces of a style.
func (p *Painter) Set(r draw.Rect, style models.Style) {
	p.paint(r, r, subject{look: scene.Look{Theme: p.env.Widgets.Theme, Style: style}})
}

// Piece fills a box with a portrait of a piece.
func (p *Painter) Piece(r draw.Rect, piece rules.Piece) { p.paint(r, r, p.pieceSubject(piece)) }

// EitherSide fills a box with a piece that is white on the left and black on the right.
func (p *Painter) EitherSide(r draw.Rect, kind rules.Kind) {
	for side := range rules.Color(2) {
		p.paint(r, r.Column(int(side), 2, 0), p.pieceSubject(rules.Piece{Color: side, Kind: kind}))
	}
}

func (p *Painter) pieceSubject(piece rules.Piece) subject {
	return subject{look: scene.Look{Theme: p.env.Widgets.Theme, Style: p.env.PieceStyle}, piece: piece}
}

func (p *Painter) paint(r, part draw.Rect, s subject) {
	c := p.env.Widgets
	s.size = c.PixelSize(r)
	c.Picture(r, part, radius, p.keptPicture(s))
}

func (p *Painter) keptPicture(s subject) *draw.Picture {
	picture := p.kept[s]
	if picture == nil {
		if len(p.kept) == mostKept {
			clear(p.kept)
		}
		picture = p.picture(s)
		p.kept[s] = picture
	}
	return picture
}

func (p *Painter) picture(s subject) *draw.Picture {
	switch {
	case s.rival != "":
		return portraitPicture(p.portraitOf(s.rival), s.size)
	case s.figure.Mesh != nil:
		return figurePicture(s.figure, s.size)
	case s.wholePlace:
		return scene.PlacePicture(s.look, s.size)
	case s.piece.Kind == rules.NoKind:
		return scene.StylePicture(s.look, s.size)
	}
	return scene.PiecePicture(s.look, s.piece, s.size)
}
