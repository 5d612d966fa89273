package fight

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/scene/internal/geom"
)

// meeting is what becomes of a first blow.
type meeting uint8

const (
	dodged    meeting = iota // it goes through the air where the defender was
	borne                    // it bounces off the defender
	warded                   // it bounces off a bubble of light
	parried                  // it meets the defender's own weapon
	countered                // there is none, since the defender strikes first
)

// answer is what a defender does about an attack.
type answer struct {
	sound   cue.Kind
	meeting meeting
	wait    stance   // as the attacker winds up
	met     stance   // as the first blow comes
	open    stance   // as the last blow lands
	air     geom.Vec // where a dodged blow goes: how far ahead, and at what share of the defender's height
	repels  bool     // the attacker bounces off, and sees stars
	lock    float32  // how much longer the two weapons stay crossed, in seconds

	// A defender that counters has a strike, and the attacker an answer to that.
	strike  *strike
	evasion *answer
}

var (
	// The pawn flinches.
	cower = &answer{
		sound: cue.Flinch,
		wait:  stance{ahead: -.04, bend: -.3, tremble: .4},
		met:   stance{ahead: -.08, lean: -.12, bend: -.85, squash: .2, tremble: 1},
		open:  stance{ahead: -.08, bend: -.25, squash: .22},
	}
	duck = &answer{
		sound: cue.Flinch,
		wait:  stance{bend: -.25, squash: -.1, tremble: .6},
		met:   stance{ahead: -.08, bend: -.75, squash: .52, tremble: .5},
		open:  stance{bend: .25, squash: -.12},
		air:   geom.Vec{.05, 1.05, 0},
	}
	hop = &answer{
		sound: cue.Flinch,
		wait:  stance{bend: -.2, squash: .28, tremble: .6},
		met:   stance{up: .6, bend: -.5, squash: -.18},
		open:  stance{bend: -.15, squash: .08},
		air:   geom.Vec{0, .22, 0},
	}

	// The knight rears.
	rear = &answer{
		sound: cue.Rear,
		wait:  stance{bend: .35, squash: .16},
		met:   stance{ahead: -.12, up: .06, lean: -.62, bend: -.35, squash: -.1},
		open:  stance{lean: .06, bend: .15},
		air:   geom.Vec{.42, .6, 0},
	}
	vault = &answer{
		sound: cue.Rear,
		wait:  stance{lean: -.25, squash: .24},
		met:   stance{up: .66, lean: -.45, bend: -.2, squash: -.12},
		open:  stance{bend: .15, squash: .08},
		air:   geom.Vec{0, .3, 0},
	}
	tilts = &answer{
		sound: cue.Rear, meeting: parried, lock: .04,
		wait: stance{lean: -.5, bend: -.25, squash: -.06, hand: geom.Vec{0, .1, 0}, pitch: 1},
		met:  stance{lean: .12, bend: .1, pitch: .6, yaw: -.15},
		open: stance{lean: -.2, bend: -.1, hand: geom.Vec{-.15, .2, .05}, pitch: 1.9},
	}

	// The bishop wards.
	ward = &answer{
		sound: cue.Ward, meeting: warded,
		wait: stance{up: .06, bend: .3},
		met:  stance{up: .06, bend: -.2, squash: -.06},
		open: stance{bend: -.3},
	}
	hover = &answer{
		sound: cue.Ward, meeting: warded,
		wait: stance{up: .15, squash: -.1},
		met:  stance{up: .32, bend: -.3, squash: -.06},
		open: stance{up: .24, bend: .3},
	}
	repel = &answer{
		sound: cue.Ward, meeting: warded, repels: true,
		wait: stance{bend: .4, squash: .12},
		met:  stance{up: .08, bend: -.35, squash: -.14, glow: .08},
		open: stance{bend: -.3},
	}

	// The rook braces.
	brace = &answer{
		sound: cue.Brace, meeting: borne,
		wait: stance{up: .12, squash: -.1},
		met:  stance{bend: .25, squash: .2},
		open: stance{bend: -.12, squash: -.06},
	}
	stonewall = &answer{
		sound: cue.Brace, meeting: borne, repels: true,
		wait: stance{squash: .15},
		met:  stance{bend: -.1, squash: -.16},
		open: stance{bend: -.15, squash: -.06},
	}

	// The queen parries, or is too quick to need to.
	parry = &answer{
		sound: cue.Ready, meeting: parried,
		wait: stance{bend: -.2, hand: geom.Vec{.12, 0, 0}, pitch: 1.3},
		met:  stance{ahead: -.1, lean: -.06, bend: -.3, squash: .05, pitch: 1.25, yaw: -.3},
		open: stance{bend: -.25, squash: -.06, hand: geom.Vec{-.25, .35, .05}, pitch: 2.3, yaw: -.2},
	}
	bind    = &answer{sound: cue.Ready, meeting: parried, lock: .17, wait: parry.wait, met: parry.met, open: parry.open}
	highCut = &answer{sound: cue.Ready, meeting: countered, strike: sweep, evasion: duck, open: parry.open}
)
