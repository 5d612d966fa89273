package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

const coinRadius = .125

// shopSquare is where a side's king has to stand to buy.
func shopSquare(side rules.Color) rules.Square { return rules.SquareAt(4, 7*int(side)) }

// shopOpen reports whether a side's king is at home with enough gold for a pawn.
func shopOpen(state *league.State, side rules.Color) bool {
	return state.ShopOpen(side) && state.Sides[side].Gold >= league.Price(rules.Pawn)
}

// drawShop inlays the corners of a shop's square with gold. While the shop is open, coins are piled on one.
func (v *View) drawShop(side rules.Color) {
	const coins = 4
	lens := &v.Camera.Lens
	at := geom.Center(shopSquare(side))
	open := v.Marks.Eased.Shops[side]
	v.show(inlay(leaguemodels.ShopInlay(), placed(at, 1), theme.Gold.Mix(mark.Ink, .22*(1-open))))
	foot := at.Sub(lens.Right().Mul(.36)).Add(lens.Near().Mul(.36))
	for i := range coins {
		landed := filled(open*coins, i)
		lean := lens.Right().Mul(.02 * float32(i%2)).Sub(lens.Near().Mul(.07 * float32(i) * v.Camera.Flat()))
		height := .035 + .062*float32(i) + .2*(1-landed) + .8*v.Camera.Flat()
		v.show(shining(prop(leaguemodels.Coin(), placed(foot.Add(lean).Add(geom.Up.Mul(height)), coinRadius), theme.Gold.Fade(landed)), .12))
	}
}

// drawFlyingCoin adds a coin that has tumbled through some turns.
func (v *View) drawFlyingCoin(at geom.Vec, turns, alpha float32) {
	tumble := mgl32.HomogRotate3D(mgl32.DegToRad(360*turns), v.Camera.Lens.Right())
	v.show(shining(prop(leaguemodels.Coin(), placed(at, 1.2*coinRadius).Mul4(tumble), theme.Gold.Fade(alpha)), .2))
}

// tossCoin spins a coin up from a piece that has earned it.
func (v *View) tossCoin(at geom.Vec, start float32) {
	v.Script.Visual(start, .34, func(done float32) {
		place := v.Camera.Lens.Beside(at.Add(geom.Up.Mul(.9)), .25, .2+.45*ease.Out(done))
		v.drawFlyingCoin(place, done, min(5*done, 1, 3*(1-done)))
	})
}

// buy sends coins from the king to a square, where the new piece drops in.
func (a *action) buy(e league.Event) {
	const (
		start   = .14
		landing = .36
		coins   = 4
	)
	rest := anim.Standing(e.Piece, e.At)
	purse := geom.Center(shopSquare(e.Piece.Color)).Add(geom.Up.Mul(.9))
	for i := range coins {
		a.Script.Visual(.03*float32(i), .22, func(done float32) {
			a.view.drawFlyingCoin(geom.Between(purse, rest.At, done).Add(geom.Up.Mul(.2+.6*ease.Arc(done))), done, min(2*ease.Arc(done), 1))
		})
	}
	a.Parts[e.At] = anim.Part{Busy: landing + anim.SettleTime, Actor: func(t float32) anim.Pose {
		p := rest
		done := ease.Span(t, start, landing)
		p.At[1] = .9 * (1 - done*done)
		p.Alpha = ease.Out(done)
		p.Squash = .12 * anim.Settle(t, landing)
		p.Glow = 1 - ease.Span(t, start, landing+anim.SettleTime)
		return p
	}}
	a.Script.Sound(0, cue.Purchase, rest)
	a.Script.Sound(landing, cue.Move, rest)
	a.Ripple(rest.At, landing-.1, theme.Gold)
	a.Landing = landing
	a.Next = landing
}
