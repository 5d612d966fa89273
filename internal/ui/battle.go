package ui

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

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
