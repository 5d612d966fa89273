package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// layoutAfter is where the pieces are after that many plies, the kings still standing.
func (u *UI) layoutAfter(plies int) draw.Layout {
	g := u.table.Game()
	return u.laidOut.of(g.After(plies), func(p variant.Position) draw.Layout { return played(draw.Layout{}, g.Moves()[:plies], p) })
}

// played adds a line's captures to a layout, and sets its board to where the line ends.
func played(layout draw.Layout, line []variant.Ply, end variant.Position) draw.Layout {
	for i := range line {
		for _, victim := range line[i].Taken() {
			layout.Taken[victim.Color][victim.Kind]++
		}
	}
	layout.Board, layout.League = end.Board(), variant.LeagueOf(end)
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

func (u *UI) boardInView() rules.Board { return u.layoutInView().Board }

// shown is the position on the board.
func (u *UI) shown() variant.Position {
	if s := u.study(); s != nil && len(s.trial) > 0 {
		return s.trial[len(s.trial)-1].After
	}
	return u.table.Shown()
}

// chess is that position if it is one of standard chess, which is all that the coach knows, and otherwise nil.
func (u *UI) chess() *rules.Position { return variant.Chess(u.shown()) }
