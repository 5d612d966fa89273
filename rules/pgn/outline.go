package pgn

import (
	"iter"

	"grandmastergrid/rules"
)

// Outline is a record's moves as the file spells them, for a caller that replays
// many games on a board of its own. If every word is a legal move in English SAN
// or UCI form and the parentheses balance, [Record.Game] gives the same moves and
// notes with no error. Anything else is for Game to judge.
type Outline struct {
	Start *rules.Position
	Words iter.Seq[string] // the moves without checks or annotations, and "(" and ")" around each variation
	Notes []string
}

// Outline returns false if the record has a fault that shows without replaying it.
func (r *Record) Outline() (Outline, bool) {
	start, fault := r.start()
	if fault != nil || r.fault != nil {
		return Outline{}, false
	}
	words := func(yield func(string) bool) {
		for _, it := range r.items {
			if (it.kind == moveToken || it.nesting() != 0) && !yield(it.text) {
				return
			}
		}
	}
	return Outline{Start: start, Words: words, Notes: r.notes.list}, true
}
