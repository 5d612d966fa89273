package library

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Preview is what a list needs to draw a small board of a game.
type Preview struct {
	Board      rules.Board // at the end of the main line
	Last       rules.Move  // the last action that moved a piece, or the zero Move
	MoveNumber int         // the number of the last move played, or 0
	Tags       pgn.Tags
}

// Preview replays one game, so ask only for the rows that are on show. It stays good for as long as
// the entry's Played does.
func (l *Library) Preview(id string) (Preview, error) {
	g, err := l.Load(id)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Board: g.End().After.Board(), Tags: g.Tags}
	for _, n := range g.MainLine() {
		p.MoveNumber = n.Parent().After.MoveNumber()
		move := n.Action.Move()
		if move != (rules.Move{}) {
			p.Last = move
		}
	}
	return p, nil
}
