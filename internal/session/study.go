package session

import (
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Saved is where an edit on the analysis board went.
type Saved uint8

// The places.
const (
	InPlace  Saved = iota // into the entry that held the game before
	AsNew                 // into a new entry, since the game had none
	AsBranch              // into a new entry, beside a game that stays as it was played
)

// Study is the analysis board's way to My games. It never waits for the disk.
//
// Notes on a finished game are kept in that game. Any other game becomes an analysis, an entry of
// its own, at the first edit. So does a finished game whose main line is changed.
type Study struct {
	library *library.Library
	id      string     // "" while the game is not in My games
	stored  *game.Game // as last loaded or saved
}

// Study begins the analysis of a game, which has an id if it is in My games. It stores nothing yet.
func (g *Games) Study(id string, opened *game.Game) *Study {
	return &Study{library: g.library, id: id, stored: opened.Clone()}
}

// Save stores the game after an edit. If it becomes an analysis, its tags are changed to say so.
func (s *Study) Save(edited *game.Game, now time.Time) Saved {
	if s.id != "" && (library.IsAnalysis(s.stored.Tags) || sameFinishedGame(s.stored, edited)) {
		before := s.stored
		s.stored = edited.Clone()
		s.library.Revise(s.id, before, s.stored)
		return InPlace
	}
	saved := AsBranch
	if s.id == "" {
		saved = AsNew
	}
	markAsAnalysis(&edited.Tags, now)
	s.id = s.library.NewID()
	s.stored = edited.Clone()
	s.library.Save(s.id, s.stored)
	return saved
}

func sameFinishedGame(stored, edited *game.Game) bool {
	return stored.Result != rules.Undecided && stored.Result == edited.Result && stored.SameMoves(edited)
}

// markAsAnalysis also drops the tags by which a game in play is resumed.
func markAsAnalysis(tags *pgn.Tags, now time.Time) {
	*tags = slices.DeleteFunc(*tags, func(tag pgn.Tag) bool {
		return slices.Contains([]string{"gridopponent", "whiteclock", "blackclock", "griddelays"}, strings.ToLower(tag.Name))
	})
	if len(*tags) == 0 {
		tags.Set("Event", "Analysis")
		tags.Set("Date", now.Format("2006.01.02"))
	}
	library.MarkAsAnalysis(tags)
}
