// Package leagueview shows what League adds to the board: monsters, the sword, signs, and their scenes.
package leagueview

import (
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// View is League's part of the picture. It shows nothing in standard chess.
type View struct {
	*anim.Board
	state   league.State // of the board's layout
	figures figures      // at rest
	former  figures      // as they rested in the layout before

	// These count only while the board's script moves the figures.
	paths    []path
	scripted [len(figures{})]bool
}

// New returns the view for a board.
func New(board *anim.Board) *View {
	v := &View{Board: board}
	board.DrawSigns = v.drawSigns
	v.SetPosition(nil)
	return v
}

// SetPosition goes before the board's SetLayout. The position is nil in standard chess.
func (v *View) SetPosition(p *league.Position) {
	*v = View{Board: v.Board, state: league.State{Sword: rules.NoSquare}, former: v.figures}
	if p != nil {
		v.state = p.State()
	}
	v.figures = figuresOf(&v.state)
	v.Figures = 0
	for _, f := range v.figures {
		if f.Size > 0 {
			v.Figures.Add(f.square)
		}
	}
	for sq := range rules.Square(64) {
		v.Signs[sq] = signsOf(&v.state, sq)
	}
}

// OpenShops returns 1 for each side that can buy now, and otherwise 0.
func (v *View) OpenShops() [2]float32 {
	return [2]float32{geom.OneIf(shopOpen(&v.state, rules.White)), geom.OneIf(shopOpen(&v.state, rules.Black))}
}

// Show eases the figures from the layout before to this one.
func (v *View) Show() { v.shift(&v.former, 0, anim.ShowTime) }

// Arrive brings in the figures of a new game, after its pieces.
func (v *View) Arrive() { v.shift(&figures{}, .3, .3) }

// End has the monsters roar over a king who falls in their zone.
func (v *View) End() {
	for side, fallen := range v.Layout.Fallen {
		if fallen {
			v.roarOver(v.Layout.Board.King(rules.Color(side)))
		}
	}
}

// action writes League's part of the script of an action.
type action struct {
	*anim.Action
	view     *View
	paths    [len(figures{})]path
	animated [len(figures{})]bool
}

// Follow writes the script of an action from its effects.
func (v *View) Follow(pieces *anim.Action, effects variant.Effects) {
	const length = .2
	a := &action{Action: pieces, view: v}
	for slot, f := range v.former {
		a.paths[slot] = still(f)
	}
	pieces.Follow(effects, a.follow)
	for slot, path := range a.paths {
		if a.animated[slot] || v.former[slot] != v.figures[slot] {
			v.play(slot, path, max(a.Next-length, 0), length)
		}
	}
}

// Draw adds the shops, the monsters and the sword.
func (v *View) Draw() {
	if v.Layout.League == nil {
		return
	}
	v.markShop(rules.White)
	v.markShop(rules.Black)
	moving := v.Script.MovesFigures
	for slot := range v.figures {
		if !moving || !v.scripted[slot] {
			v.drawFigure(&v.figures[slot], false)
		}
	}
	if !moving {
		return
	}
	for _, path := range v.paths {
		f := path(v.Script.Elapsed)
		v.drawFigure(&f, true)
	}
}

// HitFigure returns how far along a ray it meets the monster or the sword on a square, or geom.Miss.
func (v *View) HitFigure(painter *anim.Painter, ray geom.Ray, sq rules.Square) float32 {
	f := v.figureOn(sq)
	if f == nil {
		return geom.Miss
	}
	return figureModels[f.monster]().shape.Hit(ray, figureMatrix(painter, f))
}

// FigureMiddle is the middle of the monster or the sword on a square, or else of the square.
func (v *View) FigureMiddle(painter *anim.Painter, sq rules.Square) geom.Vec {
	f := v.figureOn(sq)
	if f == nil {
		return geom.Center(sq)
	}
	return figureMiddle(painter, f)
}

func (v *View) figureOn(sq rules.Square) *figure {
	for slot := range v.figures {
		if v.figures[slot].Size > 0 && v.figures[slot].square == sq {
			return &v.figures[slot]
		}
	}
	return nil
}
