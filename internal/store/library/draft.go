package library

import (
	"os"
	"time"
)

// draft is what a game's file is to hold, or has just been given.
type draft struct {
	stored              // its game is nil until there is something to hold
	modified  time.Time // when the game was last played
	unsaved   bool
	base      stamp    // the version of the file that the draft holds all of; any other is kept beside it
	displaced []stored // unsaved versions that a later one could not be merged with
}

func (l *Library) isUnsaved(id string) bool {
	d := l.drafts[id]
	return d != nil && d.unsaved
}

// draftOf returns a game's draft, which it reads from the file unless it is in memory already.
func (l *Library) draftOf(id string) *draft {
	d := l.drafts[id]
	if d != nil && (d.unsaved || d.base == l.stampNow(id)) {
		return d
	}
	d = &draft{}
	l.drafts[id] = d
	held, found, err := readGame(l.path(id))
	if err != nil {
		return d // with no base, so that whatever is there will be kept
	}
	d.stored = held
	d.modified = time.Unix(0, found.Modified)
	// Notes tell of text that reading skipped or changed.
	if len(held.game.Notes) == 0 {
		d.base = found
	}
	return d
}

// stampNow returns the zero stamp for a file that cannot be found.
func (l *Library) stampNow(id string) stamp {
	info, err := os.Stat(l.path(id))
	if err != nil {
		return stamp{}
	}
	return stampOf(info)
}

// apply takes a save into its game's draft.
func (l *Library) apply(c change) {
	d := l.draftOf(c.id)
	next := stored{game: c.game, played: c.inPlay || d.played}
	next.game.Normalize()
	next.game.Tags = withoutOwnTags(next.game.Tags)
	next.game.Notes = nil
	if d.game != nil {
		own := d.played && (d.unsaved || d.base == l.seen[c.id])
		if merged, ok := merge(d.game, c, own); ok {
			next.game = merged
		} else {
			d.displace()
		}
	}
	// Annotating a game is not playing it, so it keeps its place in the list.
	if c.inPlay || d.game == nil {
		d.modified = c.time
	} else {
		d.modified = d.modified.Add(time.Microsecond)
	}
	d.stored = next
	d.unsaved = true
}

// displace has the draft's present game kept beside the next.
func (d *draft) displace() {
	if d.unsaved {
		d.displaced = append(d.displaced, d.stored)
	} else {
		d.base = stamp{}
	}
}
