// Package rival is the cast of computer opponents: who they are, how they play and what they say.
package rival

import (
	"slices"
	"strings"

	"grandmastergrid/rules"
)

// ID names a rival in settings, saved games and records. A released ID never changes.
type ID string

// Rival is a level of the built-in engine with a character.
type Rival struct {
	ID    ID
	Name  string
	Piece rules.Piece // what it looks like; it plays either side
	About string      // one sentence
	Level int         // 1 to 10
	// Rating is its level's estimate, or a little less to set two rivals of one level in order.
	Rating int
	// Style and Openings say in a few words how it plays.
	Style, Openings string

	taste taste
	// levelsAdded pays for a taste that costs games: it chooses as a level so much higher does.
	levelsAdded int
	tempo       float64 // the share of longestPause that its hardest choice takes

	// white and black are its openings with each colour: lines in SAN, with both sides' moves.
	white, black []string
	// openingRemarks is what it says on reaching the position after a line, which ends with its own move.
	openingRemarks map[string]string
	remarks        map[Moment][]string
}

// ByID returns a rival, or nil if there is none with that ID.
func ByID(id ID) *Rival {
	return find(func(r *Rival) bool { return r.ID == id })
}

// ByName returns the rival whose name a person has typed, in any case, or nil.
func ByName(name string) *Rival {
	return find(func(r *Rival) bool { return strings.EqualFold(r.Name, strings.TrimSpace(name)) })
}

func find(matches func(*Rival) bool) *Rival {
	i := slices.IndexFunc(All, matches)
	if i < 0 {
		return nil
	}
	return All[i]
}

// Names returns every rival's name, the weakest first.
func Names() []string {
	names := make([]string, len(All))
	for i, r := range All {
		names[i] = r.Name
	}
	return names
}
