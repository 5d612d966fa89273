package leagueview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// markZone fences a monster's six squares with a line and a row of teeth.
func (v *View) markZone(f *figure) {
	color := theme.Monsters[f.monster].Fade(f.zone)
	out := f.outward()
	middle := geom.Center(f.square).Sub(out.Mul(.5))
	area := func(grow float32, color draw.Color) draw.Mark {
		m := mark.Plate(middle, 1+grow, .05+grow, color)
		m.V = geom.Vec{0, 0, -1.5 - grow}
		return m
	}
	v.AddMark(mark.Hollow(area(-.04, color.Fade(.45)), .08, .3), mark.Hollow(area(.045, mark.Ink.Fade(.75*f.zone)), .09, 0))
	tooth := func(at, inward geom.Vec) {
		at = at.Add(inward.Mul(.075)).Add(geom.Up.Mul(.006))
		v.AddMark(draw.Mark{Shape: draw.Arrow, Center: at, U: inward.Mul(.08), V: geom.Up.Cross(inward).Mul(.1), Border: .001, Color: color})
	}
	for i := float32(.125); i < 3; i += .25 {
		tooth(middle.Sub(out).Add(geom.Vec{0, 0, i - 1.5}), out)
		if i < 2 {
			tooth(middle.Add(geom.Vec{i - 1, 0, 1.5}), geom.Vec{0, 0, -1})
			tooth(middle.Add(geom.Vec{i - 1, 0, -1.5}), geom.Vec{0, 0, 1})
		}
	}
	v.AddMark(mark.Hollow(area(.022, color), .05, 0))
}

// markHitPoints lays a bar of cells, five to a row, at a monster's feet, where it covers no other square.
func (v *View) markHitPoints(f *figure) {
	const (
		perRow = 5
		rim    = .02
	)
	flat := v.Camera.Flat()
	rows := f.monster.FullHP() / perRow
	cell := draw.Point{ease.Mix(.16, .17, flat), ease.Mix(.14, .1, flat) - .02*float32(rows-1)}
	middle := geom.Center(f.square).Add(f.outward().Mul(.5 * f.aside)).Add(v.Camera.Lens.Near().Mul(.42)).Add(geom.Up.Mul(.4 * flat))
	alpha := f.zone * (1 - v.Script.BattleWeight())
	box := func(at draw.Point, half draw.Point, radius float32, color draw.Color) {
		m := v.bar(v.Camera.Lens.Beside(middle, at[0], at[1]), half, color.Fade(alpha))
		m.Radius = radius
		m.OnTop = 1
		v.AddBadge(m)
	}
	half := draw.Point{cell[0]*perRow/2 + rim, cell[1]*float32(rows)/2 + rim}
	box(draw.Point{}, half.Add(draw.Point{.014, .014}), .06, theme.Monsters[f.monster].Mix(mark.White, .35))
	box(draw.Point{}, half, .046, mark.Ink)
	for i := range rows * perRow {
		left := max(0, min(f.hp-float32(i), 1))
		color := mark.Ink.Mix(mark.White, .16).Mix(mark.White, max(0, min(f.hp+f.lost-float32(i), 1))).Mix(theme.Health, left)
		at := draw.Point{cell[0] * (float32(i%perRow) - 2), cell[1] * (float32(i/perRow) - float32(rows-1)/2)}
		box(at, cell.Mul(.5).Sub(draw.Point{.014, .014}), .018, color)
	}
}

// shopSquare is where a side's king has to stand to buy.
func shopSquare(side rules.Color) rules.Square { return rules.SquareAt(4, 7*int(side)) }

// shopOpen reports whether a side's king is at home with enough gold for a pawn.
func shopOpen(state *league.State, side rules.Color) bool {
	return state.ShopOpen(side) && state.Sides[side].Gold >= league.Price(rules.Pawn)
}

// markShop inlays a shop's square with a coin. While the shop is open the coin stands up and shines.
func (v *View) markShop(side rules.Color) {
	at := geom.Center(shopSquare(side))
	open := ease.Smooth(v.Marks.Eased.Shops[side])
	v.AddMark(mark.Hollow(mark.Plate(at, .47, .07, mark.Ink.Fade(.22+.2*open)), .045, 0))
	v.AddMark(mark.Hollow(mark.Plate(at, .459, .06, theme.Gold.Fade(.6+.4*open)), .023, 0))
	corner := at.Sub(v.Camera.Lens.Right().Mul(.31)).Add(v.Camera.Lens.Near().Mul(.33))
	if open > 0 {
		v.AddMark(mark.Disc(corner, .22, .24, theme.Gold.Fade(.8*open)))
	}
	color := draw.Hex(0xb9b4a4).Mix(theme.Gold, open).Fade(.7 + .3*open)
	coin := v.badge(draw.Coin, corner.Add(geom.Up.Mul(.012+.17*open+.8*v.Camera.Flat())), ease.Mix(.11, .16, open), color)
	coin.V = geom.Between(v.Camera.Lens.Near().Mul(-1), v.Camera.Lens.Upward(), open).Normalize().Mul(coin.U.Len())
	v.AddBadge(coin)
}
