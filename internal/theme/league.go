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
)
