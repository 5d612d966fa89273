package ui

import (
	"fmt"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// ranked reports whether the game on the table counts towards the player's record.
func (u *UI) ranked() bool {
	g := u.table.Game()
	return g.Mode == play.Computer && g.Strength.Ranked() && g.Usual()
}

// countResult counts only a game's first ending, however often it is undone.
func (u *UI) countResult() {
	g, s := u.table.Game(), &u.settings
	if !u.ranked() || u.counted == g {
		return
	}
	u.counted, u.c.Stale = g, true
	switch level := g.Strength.Level - 1; g.Outcome().Result {
	case rules.Win(g.Side):
		s.Wins[level]++
	case rules.Draw:
		s.Draws[level]++
	default:
		s.Losses[level]++
	}
}

// results words the player's record at a level, or "" if there are none.
func (u *UI) results(level int) string {
	s, i := &u.settings, level-1
	if s.Wins[i]+s.Draws[i]+s.Losses[i] == 0 {
		return ""
	}
	return fmt.Sprintf("you have won %d, drawn %d, lost %d", s.Wins[i], s.Draws[i], s.Losses[i])
}

// score is the running score across rematches, or "" before there is one.
func (u *UI) score() string {
	g := u.table.Game()
	first, second := u.table.Score(g.Side), u.table.Score(g.Side.Other())
	if g.Mode == play.Replay || first+second == 0 {
		return ""
	}
	return fmt.Sprintf("%s  %s – %s  %s", g.Name(g.Side), words.Points(first), words.Points(second), g.Name(g.Side.Other()))
}
