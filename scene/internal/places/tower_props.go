package places

import "grandmastergrid/scene/internal/places/lowpoly"

// window is a lit, pointed opening that faces +Z and stands on the origin.
func window() shape {
	const half = 0.11
	pane := lowpoly.Polygon(vec{-half, 0, 0}, vec{half, 0, 0}, vec{half, 0.32, 0}, vec{0, 0.46, 0}, vec{-half, 0.32, 0})
	return pane.Gradient(0xffa850, paleFire).Shining(1)
}

// spire is a round watchtower under a slate roof, with a pennant.
func spire(size float32) shape {
	const sides = 10
	wall := lowpoly.Skin(lowpoly.Profile{{0.72, 0}, {0.64, 0.25}, {0.62, 0.95}, {0.74, 1.12}}.Rings(sides)...)
	roof := lowpoly.Lathe(sides, lowpoly.Profile{{0.86, 1.08}, {0.48, 1.5}, {0.2, 2.05}, {0, 2.6}})
	pole := lowpoly.Tube(3, lowpoly.Path{{0, 2.4, 0, 0.025}, {0, 2.95, 0, 0.02}})
	pennant := lowpoly.Polygon(vec{0, 2.62, 0}, vec{0.7, 2.76, 0}, vec{0, 2.94, 0}).TwoSided().Paint(crimson).Shining(0.7)
	pennant = pennant.Each(func(c *lowpoly.Corner, _ lowpoly.Face) { c.Sway = 0.2 * c.At.X() })
	windows := window().Move(0, 0.36, 0.615).Around(2)
	return lowpoly.Join(
		roof.Gradient(slate, paleSlate).Shining(0.4), wall.Paint(paleAshlar).Mottle(ashlar, 0.7).Shining(0.15),
		windows, windows.Turn(72), pole.Paint(gilt), pennant,
	).Scale(size)
}

// brazier is an iron bowl on a stone foot, full of fire.
func brazier() shape {
	foot := lowpoly.Skin(lowpoly.Profile{{0.36, 0}, {0.32, 0.12}, {0.15, 0.2}, {0.13, 0.45}}.Rings(6)...).Paint(paleAshlar)
	bowl := lowpoly.Skin(lowpoly.Profile{{0.12, 0.42}, {0.4, 0.56}, {0.5, 0.76}, {0.43, 0.76}}.Rings(8)...).Paint(iron)
	coals := lowpoly.Lathe(8, lowpoly.Profile{{0.44, 0.74}, {0, 0.84}}).Gradient(0xc8402c, fire).Shining(1)
	tongue := func(radius, height float32) shape {
		flame := lowpoly.Gem(5, lowpoly.Profile{{0.7 * radius, 0}, {radius, 0.3 * height}, {0, height}})
		return flame.Gradient(fire, paleFire).Mottle(0xffb040, 0.5).Shining(1).Swaying(0, 0.09).Move(0, 0.74, 0)
	}
	return lowpoly.Join(tongue(0.22, 0.64), tongue(0.13, 0.42).Move(0.22, 0, 0).Around(3), coals, bowl, foot)
}

// banner hangs from the origin and faces +Z. It has a swallow's tail and a gilt lozenge.
func banner() shape {
	const half, length = 0.42, 2.5
	cloth := lowpoly.Join(
		lowpoly.Polygon(vec{-half, -length, 0.1}, vec{0, 0.4 - length, 0.16}, vec{0, 0, 0.02}, vec{-half, 0, 0.02}),
		lowpoly.Polygon(vec{0, 0.4 - length, 0.16}, vec{half, -length, 0.1}, vec{half, 0, 0.02}, vec{0, 0, 0.02}),
	).Gradient(0x8c3060, crimson)
	lozenge := lowpoly.Polygon(vec{0, -1.35, 0.17}, vec{0.22, -0.95, 0.15}, vec{0, -0.55, 0.13}, vec{-0.22, -0.95, 0.15}).Paint(gilt)
	return lowpoly.Join(cloth, lozenge).Shining(0.45).Swaying(0.07, 0)
}
