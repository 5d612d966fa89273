package library

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/game"
)

// change is one call of Save or Revise.
type change struct {
	id     string
	game   *game.Game
	before *game.Game // nil unless the user has deleted what this has and game lacks
	time   time.Time
	inPlay bool
}

// Save stores a game in the background, and the caller may change g at once.
//
// It drops nothing that the file holds. Annotations that g lacks are merged in. If the two cannot
// be one game, as when g lacks some of the main line, the file is kept beside it, with a notice.
//
// A game that cannot be written is reported and kept in memory, where List and Load see it, and
// each later save tries again.
func (l *Library) Save(id string, g *game.Game) {
	l.queue(change{id: id, game: g.Clone()})
}

// Revise is Save after the user has deleted or changed something, as by taking back a move or
// editing a comment. Before is the game as the caller last loaded or saved it. What it has and
// after lacks is dropped from the file, and nothing else is.
func (l *Library) Revise(id string, before, after *game.Game) {
	l.queue(change{id: id, game: after.Clone(), before: before.Clone()})
}

func (l *Library) queue(c change) {
	if err := checkID(c.id); err != nil {
		l.notify(fmt.Sprintf("The game could not be saved: %v.", err))
		return
	}
	l.mu.Lock()
	// The order of games must survive a coarse clock.
	c.time = time.Now().Round(0)
	next := l.lastSaved.Add(time.Microsecond)
	if c.time.Before(next) {
		c.time = next
	}
	l.lastSaved = c.time
	c.inPlay = c.id == l.inPlay
	l.changes = append(l.changes, c)
	l.mu.Unlock()
	l.wakeWriter()
}

// Flush returns once everything saved earlier is safely on disk, or with
// the reason why it is not.
func (l *Library) Flush() error {
	l.beginDiskWork()
	defer l.endDiskWork()
	return l.flush()
}

// flush writes the private files first, since a game cannot be resumed as it was without them.
func (l *Library) flush() error {
	var failure error
	for _, kind := range privateKinds {
		err := l.report(kind.subject, l.writePrivateFiles(kind))
		failure = cmp.Or(err, failure)
	}
	err := l.report("The game", l.writeDrafts())
	return cmp.Or(err, failure)
}

// writeDrafts keeps in memory only the unsaved games and those just written, which are likely to
// be saved again.
func (l *Library) writeDrafts() error {
	var failure error
	for _, id := range slices.Sorted(maps.Keys(l.drafts)) {
		if l.drafts[id].unsaved {
			failure = cmp.Or(l.write(id), failure)
		} else {
			delete(l.drafts, id)
		}
	}
	return failure
}

// report gives one notice for a run of failures with one cause, and returns it as an error.
func (l *Library) report(subject string, err error) error {
	if err == nil {
		delete(l.failures, subject)
		return nil
	}
	cause := l.explain(err)
	if cause != l.failures[subject] {
		l.failures[subject] = cause
		l.notify(subject + " could not be saved: " + cause + ".")
	}
	return errors.New(strings.ToLower(subject) + " could not be saved: " + cause)
}
