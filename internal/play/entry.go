package play

import (
	"slices"
	"time"

	"grandmastergrid/internal/game"
)

// The tags in which a stored game keeps its Entry.
const (
	profileTag = "GridProfile"
	gameTag    = "GridGame"
	unratedTag = "GridUnrated"
)

// Entry is how a game enters a player's progress. A game that is nobody's has no ID.
type Entry struct {
	Profile string // that began it
	ID      string // shared by the games that branch from it, of which only the first to end counts
	Unrated Unrated
}

// Unrated is why a game does not change the player's rating, or empty while it does. Its values are stored.
type Unrated string

// The reasons for which a game still counts in the record.
const (
	Hinted   Unrated = "hint"
	Undone   Unrated = "undo"
	Analysed Unrated = "analysis" // before it had ended
	Unplayed Unrated = "unplayed" // it ended before both sides had moved
	Earlier  Unrated = "earlier"  // it was begun by a release that did not note help
	Unranked Unrated = "opponent" // who has no rating
	TimeOdds Unrated = "odds"     // the sides had different times
)

// The reasons for which it does not count at all.
const (
	SetUp     Unrated = "position" // it began from a position that was set up or borrowed
	SecondTry Unrated = "again"    // it goes on from a game that had ended
)

var unratedReasons = []Unrated{"", Hinted, Undone, Analysed, Unplayed, Earlier, Unranked, TimeOdds, SetUp, SecondTry}

// Counts reports whether the game's result belongs in the record.
func (e Entry) Counts() bool { return e.ID != "" && e.Unrated != SetUp && e.Unrated != SecondTry }

// Unrate notes a reason. The first one stands, unless this one takes the game out of the record.
func (e *Entry) Unrate(reason Unrated) {
	if e.Unrated == "" || reason == SecondTry && e.Unrated != SetUp {
		e.Unrated = reason
	}
}

// Rated reports whether the game's result will change a rating, as things stand.
func (g *Game) Rated() bool { return g.Entry.ID != "" && g.Entry.Unrated == "" }

// Unrate notes help that the player has had, and stores that at once. Help after the end changes nothing.
func (t *Table) Unrate(reason Unrated, now time.Time) {
	if t.game.Rated() && !t.game.hasEnded() {
		t.game.Entry.Unrate(reason)
		t.Save(now)
	}
}

// PlayOn returns another try at the table's game, from an earlier position. Neither is rated from now on.
func (t *Table) PlayOn(from *game.Node, setup Setup, now time.Time) *Game {
	t.Unrate(Undone, now)
	next := Branch(t.game.tree, from, setup, true, now)
	if t.game.Entry.ID != "" {
		next.Entry = t.game.Entry
	}
	if t.game.hasEnded() {
		next.Entry.Unrate(SecondTry)
	}
	return next
}

// EntryOf returns a stored game's Entry.
func EntryOf(stored *game.Game) Entry {
	const longestID = 40
	e := Entry{Profile: stored.Tags.Get(profileTag), ID: stored.Tags.Get(gameTag), Unrated: Unrated(stored.Tags.Get(unratedTag))}
	if e.ID == "" || len(e.ID) > longestID {
		return Entry{Unrated: Earlier}
	}
	if !slices.Contains(unratedReasons, e.Unrated) {
		e.Unrated = Earlier
	}
	return e
}

func (e Entry) store(in *game.Game) {
	if e.ID == "" {
		return
	}
	in.Tags.Set(profileTag, e.Profile)
	in.Tags.Set(gameTag, e.ID)
	if e.Unrated != "" {
		in.Tags.Set(unratedTag, string(e.Unrated))
	}
}
