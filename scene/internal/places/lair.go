package places

import "grandmastergrid/scene/internal/places/lowpoly"

// A lair is a round floor with a dark den in its middle, from which a monster comes.
const (
	LairRadius = 0.6
	DenRadius  = 0.44
)

// LairAt is the middle of the floor of the lair beside h4. The one beside a5 is half a turn round the board.
var LairAt = vec{5.15, -0.04, 0.62}

// lairs sets a lair in both places. It is modelled round the origin, with its floor at y = 0 and +X leading
// away from the board. All of it has to be too low to hide a square.
func lairs(lair shape) shape { return lair.MoveTo(LairAt).Around(2).Without(underBoard) }

// lairFloor is a rim that stands on the ground, round a den that darkens towards its middle.
func lairFloor(sides int, rim, den uint32) shape {
	foot := groundLevel - LairAt.Y() - 0.05
	wall := lowpoly.Skin(lowpoly.Profile{{LairRadius + 0.05, foot}, {LairRadius, 0}, {DenRadius, 0}}.Rings(sides)...)
	pit := lowpoly.Lathe(sides, lowpoly.Profile{{DenRadius, 0}, {0, 0}}).Each(func(c *lowpoly.Corner, _ lowpoly.Face) {
		c.Color = hex(den).Mix(hex(0x0c1018), 0.75*(1-c.At.Len()/DenRadius))
	})
	return lowpoly.Join(wall.Paint(rim), pit)
}

// hoard is a few coins, scattered round the origin.
func hoard() shape {
	var coins shape
	for i, s := range [...]spot{{0, 0, 0, 0.09}, {0.17, 0, 0.1, 0.05}, {-0.04, 0, 0.21, 0.025}, {0.2, 0, 0.36, 0.025}} {
		pile := lowpoly.Lathe(6, lowpoly.Profile{{0.085, 0}, {0.085, s.size}}).Turn(float32(23 * i))
		coins = append(coins, pile.Move(s.x, s.y, s.z)...)
	}
	return coins.Paint(gilt).Shining(0.35)
}

// gardenLair is a hollow among boulders, on a crag of its own.
func gardenLair() shape {
	ground := groundLevel - LairAt.Y()
	var stones shape
	for i, s := range [...]spot{{0.62, 0, -0.42, 0.24}, {0.8, 0, -0.02, 0.2}, {0.72, 0, 0.42, 0.27}, {0.42, 0, 0.8, 0.2}, {-0.28, 0, 0.8, 0.13}} {
		stones = append(stones, boulder(s.size, i).Stretch(1, 1.35, 1).Move(s.x, ground, s.z)...)
	}
	return lowpoly.Join(
		knoll(0.92, 0.03, 3.4, 21).Move(0.2, ground-0.02, 0.12),
		lairFloor(9, greyStone, 0x4c5a5c).Mottle(0x7c8c88, 0.3),
		stones.Gradient(0x8c9c98, 0xd0d4c4),
		hoard().Move(0.02, ground+0.02, 0.86),
	)
}

// studyLair is a brass inkwell, sunk in a leaf of the table, with its quill.
func studyLair() shape {
	ground := groundLevel - LairAt.Y()
	leaf := lowpoly.Lathe(14, lowpoly.Profile{{0, -1.5}, {0.55, -1.1}, {0.6, -0.32}, {0.82, -0.28}, {0.88, -0.07}, {0.83, 0.015}})
	vane := lowpoly.Polygon(vec{0, 0.03, 0}, vec{-0.12, 0.08, 0.3}, vec{-0.09, 0.1, 0.7}, vec{0.02, 0.1, 0.95}, vec{0.1, 0.05, 0.45})
	shaft := lowpoly.Tube(3, lowpoly.Path{{0, 0.02, -0.3, 0}, {0, 0.05, -0.1, 0.022}, {0, 0.11, 0.7, 0.01}})
	quill := lowpoly.Join(vane.Paint(paper), shaft.Paint(brass))
	return lowpoly.Join(
		leaf.Paint(walnut).Move(0.12, ground, 0),
		lairFloor(12, brass, 0x2c3858),
		quill.Turn(-14).Move(0.12, ground, 1.14),
		hoard().Move(-0.42, ground, 0.78),
	)
}

// towerLair is a well in a turret that hangs from the wall.
func towerLair() shape {
	ground := groundLevel - LairAt.Y()
	drum := lowpoly.Lathe(10, lowpoly.Profile{{0, -2.2}, {0.5, -1.5}, {0.6, -0.62}, {0.84, -0.36}, {0.84, 0.02}})
	var merlons shape
	for i := range 3 {
		merlons = append(merlons, lowpoly.Box(0.16, 0.3, 0.28).Move(0.74, 0, 0).Turn(float32(40*i-40))...)
	}
	turret := lowpoly.Join(drum.Paint(ashlar).Mottle(darkAshlar, 0.6), merlons.Paint(paleAshlar))
	return lowpoly.Join(turret.Move(0.12, ground, 0), lairFloor(10, paleAshlar, 0x3c3c64), hoard().Move(-0.36, ground, 0.86))
}
