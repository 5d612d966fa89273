package shell

import (
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui/screen/home"
	"grandmastergrid/internal/ui/screen/profile"
)

func openProgress(s *screens) {
	offer := func(r *rival.Rival) {
		s.env.Stack.CloseDialogs()
		s.offerRival(r)
	}
	atHome := s.env.Stack.Has(home.Name)
	s.env.Stack.Open(profile.New(profile.Config{Env: s.env, Progress: s.session.Progress, AtHome: atHome, Play: offer}))
}

// unrateForAnalysis is told of each game that the engine is about to be shown.
func unrateForAnalysis(s *screens, record *game.Game) {
	if s.session.Results.Analyse(record) {
		s.env.Notices.Reply("Your unfinished game is now unrated, since you have opened the analysis")
	}
}
