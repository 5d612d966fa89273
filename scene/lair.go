package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var ink = draw.Hex(0x0f121a)

// drawLeague adds what League puts on the board besides pieces.
func (s *Scene) drawLeague(w *draw.World) {
	for side := range s.eased.shops {
		s.markShop(w, rules.Color(side))
	}
	for slot := range s.figures {
		if !s.script.figuresActed[slot] {
			s.drawFigure(w, &s.figures[slot], false)
		}
	}
	for _, role := range s.script.roles {
		f := role(s.script.elapsed)
		s.drawFigure(w, &f, true)
	}
}

// markZone fences a monster's six squares with a line and a row of teeth.
func (s *Scene) markZone(w *draw.World, f *figure) {
	color, out := theme.Monsters[f.monster].Fade(f.zone), f.outward()
	middle := center(f.square).Sub(out.Mul(.5))
	area := func(grow float32, color draw.Color) draw.Mark {
		m := plate(middle, 1+grow, .05+grow, color)
		m.V = vec{0, 0, -1.5 - grow}
		return m
	}
	w.Marks = append(w.Marks, area(0, color.Fade(.1)), hollow(area(-.04, color.Fade(.45)), .08, .3), hollow(area(.045, ink.Fade(.75*f.zone)), .09, 0))
	tooth := func(at, inward vec) {
		at = at.Add(inward.Mul(.075)).Add(up.Mul(.006))
		w.Marks = append(w.Marks, draw.Mark{Shape: draw.Arrow, Center: at, U: inward.Mul(.08), V: up.Cross(inward).Mul(.1), Border: .001, Color: color})
	}
	for i := float32(.125); i < 3; i += .25 {
		tooth(middle.Sub(out).Add(vec{0, 0, i - 1.5}), out)
		if i < 2 {
			tooth(middle.Add(vec{i - 1, 0, 1.5}), vec{0, 0, -1})
			tooth(middle.Add(vec{i - 1, 0, -1.5}), vec{0, 0, 1})
		}
	}
	w.Marks = append(w.Marks, hollow(area(.022, color), .05, 0))
}

// markHitPoints hangs a bar of cells, five to a row, over the frame beside a monster's head. In a
// diagram it lies at the monster's feet.
func (s *Scene) markHitPoints(w *draw.World, f *figure) {
	const perRow, rim = 5, .02
	flat, rows, b := s.camera.flat(), f.monster.FullHP()/perRow, builds[f.monster]()
	cell := draw.Point{ease.Mix(.16, .17, flat), ease.Mix(.14, .1, flat) - .02*float32(rows-1)}
	above := center(f.square).Add(f.outward().Mul(ease.Mix(.62+.2*s.camera.low(), .86, f.aside))).Add(s.lens.upward().Mul(.14 + cell[1]*float32(rows)/2)).
		Add(up.Mul(b.height * b.scale * ease.Mix(1, sharingSize, f.aside)))
	below := center(f.square).Add(f.outward().Mul(.5 * f.aside)).Add(s.lens.near().Mul(.42)).Add(up.Mul(.4))
	middle, alpha := between(above, below, flat), f.zone*s.solidity(f.square, 1)
	box := func(at draw.Point, half draw.Point, radius float32, color draw.Color) {
		m := s.bar(s.beside(middle, at[0], at[1]), half, color.Fade(alpha))
		m.Radius, m.OnTop = radius, 1
		w.Badges = append(w.Badges, m)
	}
	half := draw.Point{cell[0]*perRow/2 + rim, cell[1]*float32(rows)/2 + rim}
	box(draw.Point{}, half.Add(draw.Point{.014, .014}), .06, theme.Monsters[f.monster].Mix(white, .35))
	box(draw.Point{}, half, .046, ink)
	for i := range rows * perRow {
		left := max(0, min(f.hp-float32(i), 1))
		color := ink.Mix(white, .16).Mix(white, max(0, min(f.hp+f.lost-float32(i), 1))).Mix(theme.Health, left)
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
func (s *Scene) markShop(w *draw.World, side rules.Color) {
	at, open := center(shopSquare(side)), ease.Smooth(s.eased.shops[side])
	w.Marks = append(w.Marks,
		hollow(plate(at, .47, .07, ink.Fade(.22+.2*open)), .045, 0), hollow(plate(at, .459, .06, theme.Gold.Fade(.6+.4*open)), .023, 0))
	corner := at.Sub(s.lens.right().Mul(.31)).Add(s.lens.near().Mul(.33))
	if open > 0 {
		w.Marks = append(w.Marks, disc(corner, .22, .24, theme.Gold.Fade(.8*open)))
	}
	coin := s.badge(draw.Coin, corner.Add(up.Mul(.012+.17*open+.8*s.camera.flat())), ease.Mix(.11, .16, open), draw.Hex(0xb9b4a4).Mix(theme.Gold, open).Fade(.7+.3*open))
	coin.V = between(s.lens.near().Mul(-1), s.lens.upward(), open).Normalize().Mul(coin.U.Len())
	w.Badges = append(w.Badges, coin)
}
