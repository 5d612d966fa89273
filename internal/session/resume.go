package session

import (
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
)

// ResumeLast takes up the game that was left unfinished, and returns nil if there is none.
func (s *Session) ResumeLast(now time.Time) *play.Table {
	id, stored, ok := s.config.Library.Resume()
	if !ok {
		return nil
	}
	return s.resume(id, stored, now)
}

// ReuseBlank lets the next game take over the last run's file, if nothing was played in that.
func (s *Session) ReuseBlank() {
	if id, stored, ok := s.config.Library.Resume(); ok && play.Blank(stored) {
		s.autosave = &autosave{library: s.config.Library, id: id, stored: stored, storedEngine: s.config.Library.Engine(id)}
	}
}

// Resume takes up a stored game. It waits for the disk, because a claim that was cancelled half way
// would leave the game in play without its lock.
func (s *Session) Resume(id string, now time.Time) (*play.Table, error) {
	stored, err := s.config.Library.Claim(id)
	if err != nil {
		return nil, err
	}
	table := s.resume(id, stored, now)
	table.Save(now) // which makes it the game to come back to
	return table, nil
}

func (s *Session) resume(id string, stored *game.Game, now time.Time) *play.Table {
	s.putAway(now)
	g := s.restore(id, stored)
	s.Results.reenter(g)
	s.autosave = &autosave{library: s.config.Library, game: g, id: id, stored: stored, storedEngine: g.EnginePath}
	s.seat(g, s.autosave, now)
	return s.table
}

// restore rebuilds a stored game. An online one starts its server again, if it was hosted here.
func (s *Session) restore(id string, stored *game.Game) *play.Game {
	if !play.WasOnline(stored) {
		g := play.Restore(stored)
		g.EnginePath = s.config.Library.Engine(id)
		return g
	}
	var ticket online.Ticket
	if err := ticket.UnmarshalText(s.config.Library.Ticket(id)); err != nil {
		s.config.Post("This online game's seat cannot be claimed from here, so it goes on for two players at this screen")
		return play.Restore(stored)
	}
	if ticket.Hosted {
		hosting, err := s.Network.host.start(s.Network.settings.HostAddress)
		switch {
		case err != nil:
			s.config.Post(err.Error())
		case hosting.Local != ticket.Address:
			ticket.Address = hosting.Local
			s.config.Post("The game is now hosted on another port, where a friend who had joined cannot find it")
		}
	}
	return play.Rejoin(stored, ticket)
}
