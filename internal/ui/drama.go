package ui

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// finale is all that sets one kind of ending apart.
type finale struct {
	ending         draw.Ending
	verdict        cue.Kind
	backdrop, lamp draw.Color
}

// finaleOf depends on nothing but who played and how it ended.
func finaleOf(setup *play.Setup, o rules.Outcome) finale {
	winner, decided := o.Result.Winner()
	f := finale{draw.Victory, cue.Win, draw.Hex(0xffd596).Fade(.9), draw.Hex(0xffe6b8).Fade(.35)}
	switch {
	case !decided:
		return finale{draw.Truce, cue.Draw, draw.Hex(0xdde1e6).Fade(.7), draw.Hex(0xe4ebf5).Fade(.4)}
	case setup.Alone() && winner != setup.Side:
		f = finale{draw.Defeat, cue.Loss, draw.Hex(0x6f7cb4).Fade(.85), draw.Hex(0xaab8e0).Fade(.5)}
	}
	if o.Reason == rules.Timeout {
		f.ending, f.backdrop, f.lamp = draw.FlagFall, draw.Hex(0xe89a78).Fade(.9), draw.Hex(0xf5c4a8).Fade(.4)
	}
	return f
}

// finale returns the ending in view, once the last move has been shown.
func (u *UI) finale() (finale, bool) {
	t, g := u.table, u.table.Game()
	if !t.Live() || !g.Outcome().Over() || t.Phase() == play.Animating || u.study() != nil {
		return finale{}, false
	}
	return finaleOf(&g.Setup, g.Outcome()), true
}

// mood is the backdrop's answer to the game.
func (u *UI) mood() draw.Color {
	if f, over := u.finale(); over {
		return f.backdrop
	}
	p := u.table.Shown()
	if attacker, _, _ := u.scene.Battle(); attacker.Kind != rules.NoKind {
		p = u.table.Game().After(max(u.table.View()-1, 0)) // the light must not give the end away
	}
	if p.InCheck() {
		return draw.Hex(0xf0a0a4).Fade(.6)
	}
	return u.c.Theme.Outer.Fade(.14 * float32(p.Turn()))
}

func (u *UI) lamp() draw.Color {
	f, _ := u.finale()
	return f.lamp
}

// Music says how the game stands. The pause menu fades it, but not the settings, where it is set.
func (u *UI) Music() cue.Music {
	t, d := u.table, u.top()
	f, _ := u.finale()
	m := cue.Music{Check: t.Shown().InCheck(), Verdict: f.verdict, Paused: t.Phase() == play.Paused && (d == nil || d.name == menuDialog)}
	m.Tension = u.tension.of(t.Shown(), func(variant.Position) float64 { return tension(t.Game(), t.View()) })
	if t.ClockRuns() && t.Remaining(t.Charged(), u.now) < t.Low() {
		m.Tension = 1
	}
	return m
}

// tension grows with the captures on offer, and with those of the last few moves.
func tension(g *play.Game, plies int) float64 {
	p, score := g.After(plies), 0.0
	board := p.Board()
	for _, a := range p.Actions() {
		if m := a.Move(); m.From != m.To && board[m.To].Kind != rules.NoKind {
			score += .06 + .02*float64(board[m.To].Kind.Value())
		}
	}
	for _, m := range g.Moves()[max(0, plies-6):plies] {
		if len(m.Taken()) > 0 || m.After.InCheck() {
			score += .13
		}
	}
	return min(score, 1)
}
