package shell

import (
	drillscreen "grandmastergrid/internal/ui/screen/drill"
	lessonscreen "grandmastergrid/internal/ui/screen/lesson"
	"grandmastergrid/internal/ui/screen/menu"
	puzzlescreen "grandmastergrid/internal/ui/screen/puzzle"
	squaresscreen "grandmastergrid/internal/ui/screen/squares"
	"grandmastergrid/internal/ui/trainview"
)

// isTraining reports whether a lesson, a puzzle or a drill fills the window.
func isTraining(s *screens) bool {
	switch s.env.Stack.Bottom().Traits().Name {
	case lessonscreen.Name, puzzlescreen.Name, drillscreen.Name, squaresscreen.Name:
		return true
	}
	return false
}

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
