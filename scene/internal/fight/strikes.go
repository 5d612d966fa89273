package fight

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// weapon is the measure of a kind of piece's models.Weapon.
type weapon struct {
	sound     cue.Kind
	size      float32
	tip, edge geom.Vec // what strikes in a thrust, and in a swing
	butt      float32  // how far it reaches behind the hand
	breadth   float32  // how far to each side of the edge it can touch
}

var weapons = [...]weapon{
	rules.Pawn:   {cue.Thrust, .66, geom.Vec{0, 1.08, 0}, geom.Vec{.09, .8, 0}, .36, .1},
	rules.Knight: {cue.Charge, .84, geom.Vec{0, 1.02, 0}, geom.Vec{.04, .75, 0}, .24, .15},
	rules.Bishop: {cue.Zap, .74, geom.Vec{0, 1.06, 0}, geom.Vec{.14, .93, 0}, .4, .08},
	rules.Rook:   {cue.Crush, .72, geom.Vec{0, 1.17, 0}, geom.Vec{.28, 1, 0}, .2, .1},
	rules.Queen:  {cue.Slash, .72, geom.Vec{-.13, 1.22, 0}, geom.Vec{.08, .8, 0}, .18, .16},
	rules.King:   {cue.Cleave, .74, geom.Vec{0, 1.3, 0}, geom.Vec{.09, .95, 0}, .26, .18},
}

// guard is how a fighter stands as its weapon appears.
var guard = stance{hand: geom.Vec{.14, 0, 0}, pitch: 1.15}

// An attacker whose blow is stopped is jarred, which is added to its stance. One that is repelled reels.
var (
	jarred  = stance{ahead: -.1, bend: -.4, tremble: 1, hand: geom.Vec{-.1, 0, 0}, pitch: .25}
	reeling = stance{ahead: -.14, lean: -.45, bend: -.5, squash: .2, tremble: 1, hand: geom.Vec{0, .1, .05}, pitch: 1.3}
)

// salutes is how each kind of piece marks its win. They are added to its guard.
var salutes = [...]stance{
	rules.Pawn:   {up: .22, bend: -.3, squash: -.18, hand: geom.Vec{-.05, .38, 0}, pitch: .35},
	rules.Knight: {lean: -.45, bend: -.2, squash: -.08, hand: geom.Vec{0, .2, 0}, pitch: .3},
	rules.Bishop: {bend: .55, squash: .06, pitch: .42},
	rules.Rook:   {bend: -.2, squash: -.1, hand: geom.Vec{.05, .05, 0}, pitch: 1.15},
	rules.Queen:  {bend: .3, squash: .2, hand: geom.Vec{-.1, .1, .08}, pitch: .2, yaw: 1.2},
	rules.King:   {bend: -.2, squash: -.08, hand: geom.Vec{0, .4, 0}, pitch: .42},
}

const (
	quarterTurn = math.Pi / 2
	fullTurn    = 2 * math.Pi
)

// strike is one way to attack.
type strike struct {
	windUp  stance
	contact stance  // before it is fitted to its target
	through stance  // added to the contact when the target gives way
	aim     float32 // where it lands, as a share of the defender's height; 1 is from above
	time    float32 // from the top of the wind-up to the contact
	thrust  bool    // it strikes with the tip, and not the edge
	spins   float32 // whole turns of the body on the way in
	twirls  float32 // whole turns of the weapon in the wind-up
	gentle  bool    // it slows down to a mere touch
}

// The pawn's strikes, with a spear.
var (
	jab = &strike{
		windUp:  stance{ahead: -.15, lean: -.12, bend: -.55, squash: .12, hand: geom.Vec{-.3, .08, 0}, pitch: .15, yaw: -.08},
		contact: stance{lean: .2, bend: .45, squash: -.1, hand: geom.Vec{.22, 0, 0}, pitch: .08, yaw: -.35},
		through: stance{ahead: .1, lean: .1, hand: geom.Vec{.08, 0, 0}},
		aim:     .56, time: .1, thrust: true,
	}
	pounce = &strike{
		windUp:  stance{ahead: -.05, up: .55, bend: -.7, squash: -.14, hand: geom.Vec{-.18, .32, 0}, pitch: -.3, yaw: -.1},
		contact: stance{up: .35, lean: .35, bend: .5, hand: geom.Vec{.2, .08, 0}, pitch: -.6, yaw: -.4},
		through: stance{ahead: .1, hand: geom.Vec{.08, -.08, 0}},
		aim:     .76, time: .12, thrust: true,
	}
	trip = &strike{
		windUp:  stance{squash: .28, turn: .8, tilt: .3, bend: -.2, hand: geom.Vec{0, -.05, .05}, pitch: .2, yaw: 1.5, roll: quarterTurn},
		contact: stance{squash: .3, lean: .15, bend: .5, hand: geom.Vec{.3, -.08, .05}, pitch: -.05, yaw: -.05, roll: quarterTurn},
		through: stance{yaw: -.9, turn: -.4},
		aim:     .16, time: .13,
	}
)

// The knight's, with a lance.
var (
	joust = &strike{
		windUp:  stance{ahead: -.15, lean: -.5, bend: -.25, squash: -.06, hand: geom.Vec{-.12, 0, 0}, pitch: .75, yaw: -.05},
		contact: stance{up: .05, lean: .3, bend: .25, hand: geom.Vec{.05, 0, 0}, pitch: .04, yaw: -.34},
		through: stance{ahead: .16, lean: .05},
		aim:     .58, time: .13, thrust: true,
	}
	dive = &strike{
		windUp:  stance{ahead: -.05, up: .62, lean: -.35, bend: -.3, squash: -.12, hand: geom.Vec{-.1, .2, 0}, pitch: .25, yaw: -.1},
		contact: stance{up: .45, lean: .6, bend: .3, squash: -.08, hand: geom.Vec{.1, 0, 0}, pitch: -.62, yaw: -.42},
		through: stance{ahead: .1, hand: geom.Vec{.05, -.05, 0}},
		aim:     .78, time: .13, thrust: true,
	}
	toss = &strike{
		windUp:  stance{ahead: -.12, up: .12, lean: -.6, bend: -.35, squash: -.1, hand: geom.Vec{-.1, .15, 0}, pitch: 1.1, yaw: -.1},
		contact: stance{lean: .12, bend: .3, squash: .04, hand: geom.Vec{.08, -.12, 0}, pitch: .2, yaw: -.34},
		through: stance{up: .22, lean: -.55, bend: -.7, squash: -.25, hand: geom.Vec{.15, .3, 0}, pitch: .95},
		aim:     .46, time: .15, thrust: true,
	}
)

// The bishop's, with a staff.
var (
	rap = &strike{
		windUp:  stance{up: .12, lean: -.1, bend: -.75, squash: -.12, hand: geom.Vec{-.12, .35, 0}, pitch: 2.05},
		contact: stance{lean: .15, bend: .6, hand: geom.Vec{.22, .12, 0}, pitch: .08, yaw: -.4},
		through: stance{bend: .35, hand: geom.Vec{0, -.15, 0}, pitch: -.3},
		aim:     1, time: .12,
	}
	whirl = &strike{
		windUp:  stance{ahead: -.1, up: .42, bend: -.35, squash: -.1, glow: .35, hand: geom.Vec{-.12, .12, .06}, pitch: .2},
		contact: stance{up: .15, lean: .3, bend: .3, glow: .2, hand: geom.Vec{.22, 0, 0}, pitch: -.15, yaw: -.38},
		through: stance{ahead: .08, hand: geom.Vec{.1, 0, 0}},
		aim:     .62, time: .1, thrust: true, twirls: 1,
	}
	hook = &strike{
		windUp:  stance{turn: .9, tilt: .45, bend: -.3, squash: .1, hand: geom.Vec{0, 0, .05}, pitch: .75, yaw: 1.4, roll: quarterTurn},
		contact: stance{lean: .15, bend: .75, squash: .2, hand: geom.Vec{.25, -.12, .05}, pitch: -.15, yaw: -.02, roll: quarterTurn},
		through: stance{yaw: -.8, turn: -.4},
		aim:     .2, time: .14,
	}
)

// The rook's, with a hammer.
var (
	smash = &strike{
		windUp:  stance{up: .42, lean: -.1, bend: -.7, squash: -.18, hand: geom.Vec{-.05, .35, 0}, pitch: 2.1},
		contact: stance{up: .1, lean: .2, bend: .55, squash: .08, hand: geom.Vec{.22, .15, 0}, pitch: 0, yaw: -.45},
		through: stance{bend: .2, squash: .15, hand: geom.Vec{0, -.15, 0}},
		aim:     1, time: .14,
	}
	drive = &strike{
		windUp:  stance{ahead: -.08, turn: 1.1, tilt: .35, bend: -.45, squash: .1, hand: geom.Vec{-.05, .12, .04}, pitch: 1, yaw: 1.5, roll: quarterTurn},
		contact: stance{lean: .15, bend: .3, tilt: -.2, hand: geom.Vec{.25, 0, .12}, pitch: .05, yaw: .12, roll: quarterTurn},
		through: stance{yaw: -.7, turn: -.9, pitch: .75, bend: -.5, hand: geom.Vec{0, .15, 0}},
		aim:     .55, time: .15,
	}
	ram = &strike{
		windUp:  stance{ahead: -.2, lean: -.22, bend: -.3, squash: .2, hand: geom.Vec{-.35, 0, .04}, pitch: .1, yaw: -.05},
		contact: stance{lean: .28, bend: .2, squash: -.06, hand: geom.Vec{.02, 0, 0}, pitch: .02, yaw: -.36},
		through: stance{ahead: .14},
		aim:     .56, time: .12, thrust: true,
	}
)

// The queen's, with a sabre.
var (
	lunge = &strike{
		windUp:  stance{ahead: -.14, lean: -.08, bend: -.6, squash: -.08, hand: geom.Vec{-.3, .25, 0}, pitch: -.12, yaw: -.08},
		contact: stance{lean: .32, bend: .3, squash: .06, hand: geom.Vec{.25, 0, 0}, pitch: -.22, yaw: -.3},
		through: stance{ahead: .08, lean: .08},
		aim:     .62, time: .09, thrust: true,
	}
	pirouette = &strike{
		windUp:  stance{up: .05, turn: .7, bend: -.3, squash: -.12, hand: geom.Vec{0, .4, -.06}, pitch: 1.5, yaw: 1.2, roll: quarterTurn},
		contact: stance{lean: .16, bend: .35, squash: .08, hand: geom.Vec{.28, 0, .05}, pitch: 0, yaw: -.05, roll: 1.05},
		through: stance{yaw: -.8, turn: -.6, pitch: .3},
		aim:     .6, time: .24, spins: 1,
	}
	flick = &strike{
		windUp:  stance{turn: .4, bend: .5, squash: .16, hand: geom.Vec{-.2, -.05, .05}, pitch: -.35, yaw: 2.1, roll: 2.2},
		contact: stance{lean: .14, bend: .2, hand: geom.Vec{.28, -.08, .04}, pitch: -.02, yaw: -.05, roll: 2},
		through: stance{up: .15, bend: -.75, squash: -.16, hand: geom.Vec{-.05, .4, 0}, pitch: 1.35, yaw: -.4},
		aim:     .52, time: .11,
	}
)

// The king's, with a greatsword.
var (
	cleave = &strike{
		windUp:  stance{ahead: -.08, lean: -.12, bend: -.7, squash: -.12, hand: geom.Vec{-.1, .5, 0}, pitch: 2},
		contact: stance{lean: .14, bend: .55, squash: .06, hand: geom.Vec{.2, .12, 0}, pitch: .12, yaw: -.4},
		through: stance{bend: .35, squash: .12, hand: geom.Vec{0, -.2, 0}, pitch: -.4},
		aim:     1, time: .14,
	}
	sweep = &strike{
		windUp:  stance{turn: 1, tilt: .3, bend: -.4, squash: .06, hand: geom.Vec{-.05, .08, .04}, pitch: .85, yaw: 1.45, roll: .8},
		contact: stance{lean: .12, bend: .45, squash: .1, hand: geom.Vec{.22, -.08, .05}, pitch: -.1, yaw: -.05, roll: 1},
		through: stance{yaw: -.8, turn: -.7, pitch: .25},
		aim:     .48, time: .16,
	}
	dub = &strike{
		windUp:  stance{lean: -.1, bend: -.6, squash: -.16, hand: geom.Vec{-.05, .55, 0}, pitch: 2.1},
		contact: stance{lean: .04, bend: .3, hand: geom.Vec{.2, .1, 0}, pitch: .05, yaw: -.4},
		aim:     1, time: .3, gentle: true,
	}
)
