package lesson

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const leastPicture = 90

// picture fills the panel's spare room: with the stars that a solved step has earned, with how a piece
// moves while that is the subject, and otherwise with the chapter's picture.
func (p *panel) picture(r draw.Rect) {
	a := p.screen.attempt
	name := a.Step.Chapter.Picture
	piece, icon := trainview.Picture(name)
	side := min(r.H-2*gap, 180)
	switch {
	case a.State == lesson.Solved && r.H >= touch:
		p.score(r)
	case side < leastPicture:
	case teachesAPiece(a.Step):
		pattern(p.env, r.Middle(side, side), piece.Kind)
	default:
		side = min(side, 120)
		trainview.Medallion(p.env, r.Middle(side, side), piece, icon, p.screen.config.Rules.Emblems[name])
	}
}

func teachesAPiece(step *lesson.Step) bool {
	_, icon := trainview.Picture(step.Chapter.Picture)
	return step.Par > 0 && icon == nil
}

// score shows a solved step's stars, and what would earn the rest.
func (p *panel) score(r draw.Rect) {
	c := p.env.Widgets
	a := p.screen.attempt
	advice := ""
	switch {
	case a.OverPar():
		advice = "It can be done in fewer moves"
	case a.Score() < lesson.MostStars:
		advice = "Find it at the first try for three stars"
	}
	size := min(r.H, 60)
	if advice != "" && r.H >= size+24 {
		r = r.Middle(r.W, size+24)
		c.Text(r.CutBottom(20, 0), advice, c.Quiet().Centered())
	}
	tiles.Stars(p.env, r.Middle(r.W, size), a.Score(), lesson.MostStars)
}

// pattern is a small board with a piece in the middle, and a dot wherever it moves. A ring is where a pawn takes.
func pattern(env *ui.Env, r draw.Rect, kind rules.Kind) {
	const squares = 5
	c := env.Widgets
	t := &c.Theme
	side := float32(int(r.W / squares))
	r = r.Middle(side*squares, side*squares)
	c.Fill(r.Inset(-4, -4), widget.Radius, t.Control.Fade(.6))
	middle := rules.SquareAt(3, 3)
	for i := range squares * squares {
		column, row := i%squares, i/squares
		cell := draw.Rect{X: r.X + float32(column)*side, Y: r.Y + float32(row)*side, W: side, H: side}
		if i%2 == 0 {
			c.Fill(cell, 5, t.Action.Fade(.4))
		}
		m := rules.Move{From: middle, To: rules.SquareAt(column+1, squares-row)}
		switch {
		case m.To == middle:
			c.Figure(cell, env.Figure(rules.Piece{Kind: kind}), side*.9)
		case !lesson.HasShape(kind, m):
		case kind == rules.Pawn && m.To.File() != middle.File():
			c.Stroke(cell.Middle(side*.6, side*.6), side, 2, t.Target)
		default:
			c.Fill(cell.Middle(side*.32, side*.32), side, t.Target)
		}
	}
}
