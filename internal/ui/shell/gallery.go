package shell

import (
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/ui/screen/newgame"
	"grandmastergrid/internal/variant"
)

// offerRival opens the gallery with a rival in front, or with the next to beat if that is nil.
func (s *screens) offerRival(who *rival.Rival) {
	if who == nil {
		who = s.session.Progress.Profile().NextRival()
	}
	config := s.newGameConfig(nil)
	config.Choices.Mode = play.Computer
	config.Choices.Variant = variant.Standard
	config.Choices.Rival = who.ID
	s.env.Stack.Open(newgame.New(config))
}

// rivalInFront is the next to beat, unless the player is still trying to beat the one last chosen.
// Whoever last chose a level or an engine keeps that, and gets "".
func rivalInFront(s *session.Session, last rival.ID) rival.ID {
	who := rival.ByID(last)
	if who == nil {
		return ""
	}
	profile := s.Progress.Profile()
	standing := profile.Against(who)
	playing := s.Table() != nil && s.Table().Game().Rival() == who
	if standing.Stars() == 0 && (standing.Games() > 0 || playing) {
		return last
	}
	return profile.NextRival().ID
}
