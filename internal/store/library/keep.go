package library

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"grandmastergrid/internal/game"
)

// ErrChanged is the error for annotations that no longer fit the stored game.
var ErrChanged = errors.New("the saved game now has other moves; open it again from My games")

// Keep merges an annotated game into the library and waits for the disk. It changes neither the
// game in play, nor the game to resume, nor a stored game's place in the list.
//
// With an id it adds to that game, or fails with ErrChanged or ErrInUse. With "" it adds to a game
// of the same players, date and moves, or else stores a copy. The review of g replaces a stored one,
// and all else that was stored stays. If the disk fails, later saves try again.
func (l *Library) Keep(id string, g *game.Game) (storedID string, err error) {
	if id != "" {
		if err := checkID(id); err != nil {
			return "", err
		}
	}
	l.beginDiskWork()
	defer l.endDiskWork()
	logFailure("saving", l.flush()) // the player has had a notice
	if id == "" {
		id, err = l.findSameGame(g)
		if err != nil {
			return "", err
		}
	}
	if id == "" {
		id = l.NewID()
		l.apply(change{id: id, game: g.Clone(), time: time.Now()})
	} else if err := l.annotate(id, g.Clone()); err != nil {
		return "", err
	}
	if err := l.write(id); err != nil {
		return "", errors.New(l.explain(err))
	}
	return id, nil
}

// annotate merges g into the draft of a stored game with the same moves.
func (l *Library) annotate(id string, g *game.Game) error {
	// Any other failure to lock is one to write too, which keeps the draft for another try.
	err := l.locks.take(id)
	if errors.Is(err, ErrInUse) {
		return err
	}
	held, _, err := l.load(id)
	if err != nil {
		return err
	}
	d := l.draftOf(id)
	if d.game == nil || !held.SameMoves(g) {
		return ErrChanged
	}
	g.Normalize()
	g.Tags = withoutOwnTags(g.Tags)
	if d.played { // it must resume as it was left
		g.Tags = nil
		g.Result = held.Result
	}
	d.game.Merge(g)
	d.game.Normalize()
	d.game.Notes = nil
	d.unsaved = true
	return nil
}

// findSameGame returns the newest game with the players, date and moves of g, or "".
func (l *Library) findSameGame(g *game.Game) (string, error) {
	files, err := l.files()
	if err != nil {
		return "", fmt.Errorf("the saved games cannot be listed: %w", err)
	}
	wanted, err := headingOf(g)
	if err != nil {
		return "", err
	}
	for id, d := range l.drafts {
		if !d.unsaved || !d.game.SameMoves(g) {
			continue
		}
		found, err := headingOf(d.game)
		if err == nil && found == wanted {
			return id, nil
		}
	}
	l.updateIndex(files)
	for _, f := range files {
		r := l.rows[f.id]
		if r.Fault != "" || r.heading() != wanted || l.isUnsaved(f.id) {
			continue
		}
		held, _, err := readGame(l.path(f.id))
		if err == nil && held.game.SameMoves(g) {
			return f.id, nil
		}
	}
	return "", nil
}

// heading is a game's players and date, where a missing tag equals an unknown one.
type heading struct{ white, black, date string }

func (r row) heading() heading {
	return heading{strings.Trim(r.White, "?"), strings.Trim(r.Black, "?"), strings.Trim(r.Date, "?.")}
}

// headingOf goes by way of the stored form, since writing fills in and tidies tags.
func headingOf(g *game.Game) (heading, error) {
	text, err := encode(stored{game: g})
	return parseRow(text, stamp{}).heading(), err
}
