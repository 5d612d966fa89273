package shell

import (
	"grandmastergrid/internal/game"
)

// unrateForAnalysis is told of each game that the engine is about to be shown.
func unrateForAnalysis(s *screens, record *game.Game) {
	if s.session.Results.Analyse(record) {
		s.env.Notices.Reply("Your unfinished game is now unrated, since you have opened the analysis")
	}
}
