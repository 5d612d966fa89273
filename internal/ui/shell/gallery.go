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

// rivalInFront is the next to beat, unless the player is still trying to beat the one on the table, or
// else the one last chosen. Whoever last chose a level or an engine keeps that, and gets "".
func rivalInFront(s *session.Session, last rival.ID) rival.ID {
	profile := s.Progress.Profile()
	who := rival.ByID(last)
	tried := who != nil && profile.Against(who).Games() > 0
	if table := s.Table(); table != nil && table.Game().Rival() != nil {
		who = table.Game().Rival()
		tried = true
	}
	switch {
	case who == nil:
		return ""
	case tried && profile.Against(who).Stars() == 0:
		return who.ID
	}
	return profile.NextRival().ID
}
