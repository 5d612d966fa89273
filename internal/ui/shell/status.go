package shell

import (
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// recorder is a screen with a game that can be saved or copied.
type recorder interface {
	Record() *game.Game
}

// statusWithoutGame describes a game of chess that has not begun, so that every field of a Report has a value.
func statusWithoutGame(chess *ruleset.Ruleset) gameview.Status {
	tree := game.New(variant.ChessPosition{Position: rules.Start()})
	return gameview.Status{
		Game:  gameview.Game{Setup: &play.Setup{}, Rules: chess, Tree: tree, Latest: tree.Root()},
		Phase: string(play.Menu),
	}
}

// status says how the game in the window stands. The screen that fills the window need not have one.
func (s *screens) status() gameview.Status {
	if screen, ok := s.env.Stack.Bottom().(gameview.Screen); ok {
		return screen.Status()
	}
	return s.noGame
}

// record returns a copy of the game in the window, or nil if there is none.
func (s *screens) record() *game.Game {
	if screen, ok := s.env.Stack.Bottom().(recorder); ok {
		return screen.Record()
	}
	return nil
}
