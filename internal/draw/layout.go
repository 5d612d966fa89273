package draw

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Layout is where all the pieces are once nothing moves.
type Layout struct {
	Board   rules.Board
	Taken   [2][rules.King + 1]int // how many of each colour and kind have been captured
	Fallen  [2]bool                // that side has lost, and its king lies on the board
	Trapped [2]bool                // that side is mated or stalemated, and marks on the board say why
	Stars   Squares                // those that a lesson has yet to have collected

	League *league.Position // the same board with all that League adds to it; nil in standard chess
}

// Ending is how the end of a game is staged.
type Ending uint8

// The endings.
const (
	Victory Ending = iota
	Defeat
	Truce
	FlagFall
)
