package leagueview

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places"
)

// figure is how a monster, its omen or the sword stands at one moment. Its alpha is 0 while it is absent.
type figure struct {
	anim.Pose
	monster league.MonsterKind // NoMonster for the sword
	square  rules.Square
	omen    float32 // above 0 for a monster that is only foretold, and 1 in the last turn before it comes
	gape    float32 // 1 with jaws and wings wide open
	hunting float32 // 1 while it faces its foe and not the viewer
	shade   float32 // 1 while it is in the dark of its den
	zone    float32 // how far its zone and hit points show
	hp      float32
	wounds  float32 // javelins that stick in it
	drawn   float32 // how far the sword is above its place
	sunk    float32 // 1 once the stone has gone into the board
}

// figures holds the two lairs, in the order of a State's Monsters, then the sword, and then each lair's omen.
type figures [5]figure

const (
	swordSlot = 2
	omenSlots = 3
)

// omenTurns is for how many turns a monster is foretold.
const omenTurns = 4

func slotOf(kind league.MonsterKind) int {
	if kind == league.Dragon {
		return 0
	}
	return 1
}

func figuresOf(state *league.State) (all figures) {
	for slot, m := range state.Monsters {
		if m.Kind != league.NoMonster {
			all[slot] = restingMonster(m.Kind, m.HP)
		}
	}
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		due := state.NextSpawn(kind)
		if due != 0 && due-state.Turn < omenTurns {
			all[omenSlots+slotOf(kind)] = restingOmen(kind, 1-float32(due-state.Turn)/omenTurns)
		}
	}
	if state.Sword != rules.NoSquare {
		all[swordSlot] = figure{Pose: anim.Pose{At: geom.Center(state.Sword), Size: 1, Alpha: 1}, square: state.Sword}
	}
	return all
}

// restingMonster is a monster in its lair. It looks across the board, side-on to both players.
func restingMonster(kind league.MonsterKind, hp int) figure {
	f := figure{monster: kind, square: kind.Lair(), zone: 1, hp: float32(hp), wounds: float32(kind.FullHP() - hp)}
	f.Pose = anim.Pose{At: f.lair(), Turn: geom.Bearing(f.outward().Mul(-1)), Size: 1, Alpha: 1}
	return f
}

func restingOmen(kind league.MonsterKind, omen float32) figure {
	f := restingMonster(kind, kind.FullHP())
	f.omen = omen
	f.zone = 0
	return f
}

// outward leads from a monster's square off the board.
func (f *figure) outward() geom.Vec { return geom.Vec{geom.Center(f.square)[0] / 3.5, 0, 0} }

// lair is the middle of the floor of a monster's lair.
func (f *figure) lair() geom.Vec {
	at := places.LairAt.Mul(f.outward()[0])
	at[1] = places.LairAt[1]
	return at
}

func (f *figure) present() bool { return f.Alpha > 0 }

func (f figure) toward(to figure, t float32) figure {
	to.Pose = f.Toward(to.Pose, t)
	to.omen = ease.Mix(f.omen, to.omen, t)
	to.zone = ease.Mix(f.zone, to.zone, t)
	to.hp = ease.Mix(f.hp, to.hp, t)
	to.wounds = ease.Mix(f.wounds, to.wounds, t)
	to.gape = ease.Mix(f.gape, to.gape, t)
	to.shade = ease.Mix(f.shade, to.shade, t)
	to.drawn = ease.Mix(f.drawn, to.drawn, t)
	to.sunk = ease.Mix(f.sunk, to.sunk, t)
	return to
}

func (f figure) gone() figure {
	f.Alpha = 0
	f.zone = 0
	return f
}
