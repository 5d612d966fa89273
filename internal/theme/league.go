package theme

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules/league"
)

// The colours of League's states and monsters. They serve every theme, since each thing has an outline and a
// shape of its own.
var (
	Gold   = hex(0xffc93c) // also the shop and Divine Right
	Energy = hex(0x4fe3ff)
	Mark   = hex(0xff5fb0)
	Stun   = hex(0xffee58)
	Peril  = hex(0xff6a3d) // exposure, and whatever is about to be lost
	Health = hex(0x7cf0a0)

	Monsters = [...]draw.Color{league.Dragon: hex(0xff6a30), league.Herald: hex(0x5b8cff), league.Baron: hex(0xa868f5)}

	// otherZones stand in for the monsters' colours on a board of their own hue.
	otherZones = [...]draw.Color{league.Dragon: hex(0xc84868), league.Herald: hex(0x18c898), league.Baron: hex(0xf050c8)}
)

// Zone returns the colour of a monster's zone. It is the monster's own, unless the dark squares are too like that.
func (t *Theme) Zone(kind league.MonsterKind) draw.Color {
	const leastGap = 43.5 / 360
	own := hueGap(Monsters[kind], t.Dark)
	if own < leastGap && own < hueGap(otherZones[kind], t.Dark) {
		return otherZones[kind]
	}
	return Monsters[kind]
}

// hueGap is the shorter way round the colour wheel, from 0 to 0.5.
func hueGap(a, b draw.Color) float32 {
	hueA, _, _ := a.HSV()
	hueB, _, _ := b.HSV()
	gap := max(hueA-hueB, hueB-hueA)
	return min(gap, 1-gap)
}
