package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
)

// banner names the scene that is playing, if it has a name.
func (u *UI) banner(stage draw.Rect) { _ = stage }

// mood is the backdrop's answer to the game.
func (u *UI) mood() draw.Color {
	t, g, theme := u.table, u.table.Game(), &u.c.Theme
	winner, decided := g.Outcome().Result.Winner()
	switch over := t.Live() && g.Outcome().Over(); {
	case over && decided && (g.Mode != play.Computer || winner == g.Side):
		return theme.Highlight.Fade(.42)
	case over:
		return theme.Quiet.Fade(.5)
	case t.Shown().InCheck():
		return theme.Check.Mix(theme.Text, .35).Fade(.3)
	}
	return theme.Outer.Fade(.16 * float32(t.Shown().Turn()))
}
