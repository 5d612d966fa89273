// Package leagueview shows what League adds to the board: monsters in their lairs, the sword, the shops, what
// pieces wear for their states, and the scenes of all those.
package leagueview

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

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

	// Draw sets these.
	stir  Stir
	zones [league.Baron + 1]float32 // how far each monster's shows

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
	for _, f := range v.figures[:omenSlots] {
		if f.present() {
			v.Figures.Add(f.square)
		}
	}
	v.Bulks = v.Bulks[:0]
	for _, f := range v.figures[:swordSlot] {
		if f.present() {
			v.Bulks = append(v.Bulks, anim.Still(anim.Pose{Piece: rules.Piece{Kind: rules.Rook}, At: f.At, Size: 1.7, Alpha: 1}))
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

// Inhabited reports whether a monster or an omen is in a lair, and so may stir.
func (v *View) Inhabited() bool {
	return slices.ContainsFunc(v.figures[:], func(f figure) bool { return f.monster != league.NoMonster })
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
	grand    bool    // a monster is slain, in its full scene
	bites    float32 // when they start, or 0
	biting   [2]bool // the monster in each lair has lunged
	lairFree float32 // when a slaying leaves room for new monsters
}

// Follow writes the script of an action from its effects.
func (v *View) Follow(pieces *anim.Action, effects variant.Effects) {
	const length = .2
	a := &action{Action: pieces, view: v}
	a.grand = pieces.Cinematic && effects.Slay()
	if a.grand { // A battle on the way to it would leave the slaying no time.
		pieces.Cinematic = false
	}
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

// Draw adds the shops, the monsters and the sword. It goes before the pieces and the squares.
func (v *View) Draw(stir Stir) {
	v.stir = stir
	clear(v.zones[:])
	if v.Layout.League == nil {
		return
	}
	if !v.Camera.Island {
		v.drawPlinths()
	}
	v.drawShop(rules.White)
	v.drawShop(rules.Black)
	moving := v.Script.MovesFigures
	for slot := range v.figures {
		if !moving || !v.scripted[slot] {
			v.drawFigure(&v.figures[slot])
		}
	}
	if !moving {
		return
	}
	for _, path := range v.paths {
		f := path(v.Script.Elapsed)
		v.drawFigure(&f)
	}
}

func (v *View) drawFigure(f *figure) {
	if f.zone > 0 {
		v.drawZone(f)
		v.drawHitPoints(f)
	}
	switch {
	case !f.present():
	case f.monster == league.NoMonster:
		v.drawSwordInStone(f)
	case f.omen > 0:
		v.drawOmen(f)
	default:
		v.drawMonster(*f)
	}
}

// HitFigure returns how far along a ray it meets the sword on a square, or the monster that holds the
// square, or else geom.Miss. A monster that has faded lets the ray through.
func (v *View) HitFigure(painter *anim.Painter, ray geom.Ray, sq rules.Square) float32 {
	for slot := range omenSlots {
		f := &v.figures[slot]
		if f.present() && f.square == sq && (slot == swordSlot || solidity(painter, f) == 1) {
			return bodies[f.monster]().shape.Hit(ray, figureMatrix(painter, f))
		}
	}
	return geom.Miss
}

// SwordMiddle is the middle of the sword if it is on a square, or else of the square.
func (v *View) SwordMiddle(painter *anim.Painter, sq rules.Square) geom.Vec {
	f := &v.figures[swordSlot]
	if !f.present() || f.square != sq {
		return geom.Center(sq)
	}
	return mgl32.TransformCoordinate(geom.Up.Mul(bodies[f.monster]().shape.Height*.36), figureMatrix(painter, f))
}
