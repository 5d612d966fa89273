package gameview

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/rules"
)

// Finale is all that sets one kind of ending apart. The zero value is none.
type Finale struct {
	Ending  draw.Ending
	Verdict cue.Kind

	fallen         [2]bool
	backdrop, lamp draw.Color
}

// FinaleOf depends on nothing but who played and how it ended.
func FinaleOf(setup *play.Setup, o rules.Outcome) Finale {
	winner, decided := o.Result.Winner()
	if !decided {
		return Finale{Ending: draw.Truce, Verdict: cue.Draw, backdrop: draw.Hex(0xdde1e6).Fade(.7), lamp: draw.Hex(0xe4ebf5).Fade(.4)}
	}
	f := Finale{Ending: draw.Victory, Verdict: cue.Win, backdrop: draw.Hex(0xffd596).Fade(.9), lamp: draw.Hex(0xffe6b8).Fade(.35)}
	if setup.Alone() && winner != setup.Side {
		f = Finale{Ending: draw.Defeat, Verdict: cue.Loss, backdrop: draw.Hex(0x6f7cb4).Fade(.85), lamp: draw.Hex(0xaab8e0).Fade(.5)}
	}
	if o.Reason == rules.Timeout {
		f.Ending = draw.FlagFall
		f.backdrop = draw.Hex(0xe89a78).Fade(.9)
		f.lamp = draw.Hex(0xf5c4a8).Fade(.4)
	}
	f.fallen[winner.Other()] = true
	return f
}

// Finale returns the game's ending if that is what is in view, and otherwise none.
func (g Game) Finale() Finale {
	if !g.Live() || !g.Outcome.Over() {
		return Finale{}
	}
	return FinaleOf(g.Setup, g.Outcome)
}

// Stage lays the loser's king down, and lights the board for the ending.
func (f Finale) Stage(state *boardview.State) {
	if f == (Finale{}) {
		return
	}
	state.Layout.Fallen = f.fallen
	state.Marks.Mood = f.backdrop
	state.Marks.Lamp = f.lamp
}
