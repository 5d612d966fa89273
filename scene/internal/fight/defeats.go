package fight

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/anim"
)

// defeat is how a defender goes down, and how it then leaves for its court.
type defeat struct {
	keys     []key // timed from the end of the blow's hold; the piece leaves at the last
	sound    cue.Kind
	heard    float32 // when, in the same time
	dazed    bool    // stars circle its head
	yields   bool    // the blow can go on through where it stood
	thrown   bool    // it flies off at once
	collapse anim.Collapse
	flight   anim.Flight
	flips    float32 // backwards, in that flight
}

var (
	launched = &defeat{
		keys:   []key{{.04, steady, stance{ahead: -.2, up: .25, bend: .5, squash: -.1}}},
		sound:  cue.Swing,
		yields: true,
		thrown: true,
		flight: anim.Flight{Height: 1.1, Wait: .4},
		flips:  2,
	}
	batted = &defeat{
		keys: []key{
			{.05, steady, stance{ahead: -.45, up: .22, lean: -.3, bend: 1, squash: -.1}},
			{.14, ease.Out, stance{ahead: -.72, up: .42, lean: -1, bend: .7}},
		},
		sound:  cue.Swing,
		yields: true,
		thrown: true,
		flight: anim.Flight{Height: .8, Wait: .3},
		flips:  1,
	}
	toppled = &defeat{
		keys: []key{
			{.07, ease.Out, stance{ahead: -.14, up: .08, lean: -.45, bend: .5}},
			{.21, accelerate, stance{ahead: -.26, lean: -1.6, bend: .1}},
			{.27, ease.Out, stance{ahead: -.3, up: .07, lean: -1.32, bend: .3}},
			{.35, accelerate, stance{ahead: -.32, lean: -1.6}},
		},
		sound: cue.Topple, heard: .21,
		flight: anim.Flight{Height: .9},
	}
	flattened = &defeat{
		keys: []key{
			{.04, ease.Out, stance{squash: .8}},
			{.2, ease.Smooth, stance{squash: .76, tremble: 1}},
			{.33, ease.Smooth, stance{squash: .84}},
		},
		sound: cue.Topple, heard: .03,
		dazed:  true,
		yields: true,
		flight: anim.Flight{Height: 1.3, Spins: 1},
	}
	bolts = &defeat{
		keys: []key{
			{.13, ease.Out, stance{ahead: -.22, up: .3, lean: -.55, bend: -.3, squash: -.12}},
			{.27, accelerate, stance{ahead: -.32, turn: math.Pi, lean: -.1, squash: .1}},
			{.34, ease.Out, stance{ahead: -.32, turn: math.Pi, bend: -.4, squash: .3}},
		},
		sound: cue.Rear, heard: .06,
		flight: anim.Flight{Height: 1.1},
	}
	ascends = &defeat{
		keys: []key{
			{.12, ease.Out, stance{ahead: -.3, bend: .85, squash: .22}},
			{.33, ease.Smooth, stance{ahead: -.3, up: .38, bend: -.25, squash: -.16, glow: .3}},
		},
		sound: cue.Ward, heard: .15,
		flight: anim.Flight{Height: 1, Spins: 1},
	}
	swoons = &defeat{
		keys: []key{
			{.06, ease.Out, stance{ahead: -.2, bend: .7, squash: .08}},
			{.17, ease.Smooth, stance{ahead: -.2, lean: -.1, bend: -1.7, squash: -.12, turn: 2.4}},
			{.3, accelerate, stance{ahead: -.16, lean: -1.35, bend: -.35, turn: math.Pi}},
			{.36, ease.Out, stance{ahead: -.16, lean: -1.5, bend: .3, turn: math.Pi}},
		},
		sound: cue.Topple, heard: .3,
		flight: anim.Flight{Height: 1, Spins: 1},
	}
	spun = &defeat{
		keys: []key{
			{.08, ease.Out, stance{ahead: -.25, lean: -.3, bend: -.6, turn: -3}},
			{.16, steady, stance{ahead: -.36, tilt: -.9, turn: -6.5}},
			{.24, steady, stance{ahead: -.42, lean: .12, bend: .7, turn: -9.5}},
			{.32, steady, stance{ahead: -.4, lean: -.15, bend: -.5, tilt: .7, squash: .2, turn: -2 * fullTurn}},
		},
		sound: cue.Swing, heard: .05,
		dazed:  true,
		flight: anim.Flight{Height: 1.1, Spins: -3},
	}
)

// crumbles is the defeat of a rook.
func crumbles(how anim.Collapse) *defeat {
	return &defeat{sound: cue.Crumble, yields: true, collapse: how}
}

// shatters is the defeat of any other piece that breaks.
func shatters(how anim.Collapse) *defeat {
	return &defeat{sound: cue.Shatter, yields: true, collapse: how}
}
