package ui

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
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
		if len(m.Taken) > 0 || m.After.InCheck() {
			score += .13
		}
	}
	return min(score, 1)
}

// layoutAfter is where the pieces are after that many plies, the kings still standing.
func (u *UI) layoutAfter(plies int) draw.Layout {
	g := u.table.Game()
	return u.laidOut.of(g.After(plies), func(p variant.Position) draw.Layout { return played(draw.Layout{}, g.Moves()[:plies], p) })
}

// played adds a line's captures to a layout, and sets its board to where the line ends.
func played(layout draw.Layout, line []variant.Ply, end variant.Position) draw.Layout {
	for i := range line {
		for _, victim := range line[i].Taken {
			layout.Taken[victim.Color][victim.Kind]++
		}
	}
	layout.Board, layout.League = end.Board(), variant.Arena(end)
	return layout
}

func (u *UI) layoutInView() draw.Layout {
	if d := u.top(); d != nil && d.board != nil {
		return draw.Layout{Board: *d.board}
	}
	layout := u.layoutAfter(u.table.View())
	if s := u.study(); s != nil && len(s.trial) > 0 {
		return played(layout, s.trial, u.shown())
	}
	if _, over := u.finale(); over {
		if winner, decided := u.table.Game().Outcome().Result.Winner(); decided {
			layout.Fallen[winner.Other()] = true
		}
	}
	return layout
}

// cinematic reports whether a capture made now may take its time.
func (u *UI) cinematic() bool {
	t := u.table
	hurried := t.Game().Timed() && min(t.Remaining(rules.White, u.now), t.Remaining(rules.Black, u.now)) < time.Minute
	return u.settings.Cinematic && !hurried
}

// skippable reports whether Space means "skip". It still does just after an ending, so that one
// press too many does not start a rematch.
func (u *UI) skippable() bool {
	if d := u.top(); d != nil && d.name == endingDialog {
		return u.now.Sub(d.opened) < 700*time.Millisecond
	}
	return u.scene.Busy() && u.atBoard() && u.autoplayAt.IsZero()
}

// letterbox covers all but the stage during a battle, when the board reaches under the panels.
func (u *UI) letterbox() {
	_, _, presence := u.scene.Battle()
	window, shade := u.c.Window(), u.c.Theme.Panel.Mix(u.c.Theme.Outer, .4).Fade(min(presence*5, 1))
	var open draw.Rect
	if u.portrait() {
		u.c.Fill(window.CutTop(u.stage.Y, 0), 0, shade)
		open = window.CutTop(u.stage.H, 0)
	} else {
		open = window.CutLeft(u.stage.Right(), 0)
	}
	u.c.Fill(window, 0, shade)
	if u.uncovered = (draw.Rect{}); shade.A == 1 {
		u.uncovered = open.Scale(u.c.Scale).Inset(-3, -3)
	}
}

// banner names the match-up of a battle.
func (u *UI) banner(stage draw.Rect) {
	attacker, defender, presence := u.scene.Battle()
	if presence == 0 {
		return
	}
	c, style := u.c, widget.Title.Centered()
	left, right := words.Sentence(attacker.Kind.String()), words.Sentence(defender.Kind.String())
	left, right = left[:len(left)-1], right[:len(right)-1]
	const versus, figure = 56, 44
	r := stage.CutTop(56, 0)
	r = r.Middle(c.Width(left, style)+c.Width(right, style)+versus+2*figure+2*gap+2, r.H)
	r.Y += gap * presence
	c.Opacity = presence
	c.Fill(r, 28, c.Theme.Panel.Fade(panelTint))
	c.Stroke(r, 28, 1, c.Theme.Accent)
	r = r.Inset(gap, 0)
	c.Figure(r.CutLeft(figure, 0), u.figure(attacker), 32)
	c.Figure(r.CutRight(figure, 0), u.figure(defender), 32)
	c.Text(r.CutLeft(c.Width(left, style)+1, 0), left, style)
	c.Text(r.CutLeft(versus, 0), "takes", widget.Body.In(c.Theme.Accent).Centered())
	c.Text(r, right, style)
	c.Opacity = 1
}
