package shell

import (
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/trainview"
)

// trainingExits returns the ways out of a lesson, a puzzle or a drill.
func trainingExits(s *screens) trainview.Exits {
	content := func() menu.Content { return menu.Plain(s.menu()) }
	return trainview.Exits{
		Menu:    func() { s.env.Stack.Open(menu.New(s.env, content)) },
		Home:    s.goHome,
		NewGame: func() { s.openNewGame(nil) },
		Help:    s.openHelp,
	}
}
