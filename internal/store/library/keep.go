package library

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// ErrChanged is the error for annotations that no longer fit the stored game.
var ErrChanged = errors.New("the saved game now has other moves; open it again from My games")

// Keep stores an annotated game and waits for the disk. It changes neither the
// game in play, nor the game to resume, nor a stored game's place in the list.
//
// With an id it replaces that game, or fails with ErrChanged or ErrInUse. With ""
// it replaces a game of the same players, date and moves, or else adds a copy.
// A game that was played here keeps its own tags and result.
func (l *Library) Keep(id string, g *pgn.Game) (storedID string, err error) {
	if id != "" {
		if err := checkID(id); err != nil {
			return "", err
		}
	}
	l.disk.Lock()
	defer l.disk.Unlock()
	defer l.unlockIdle()
	unflushed := l.flush()
	if id == "" {
		if id, err = l.findTwin(g); err != nil {
			return "", err
		}
	}
	if unflushed != nil && l.drafts()[id] != nil {
		return "", unflushed
	}
	kept, place, played := *g, time.Now(), false
	if id == "" {
		id = newID()
	} else {
		stored, r, err := l.lockTwin(id, g)
		if err != nil {
			return "", err
		}
		if place, played = time.Unix(0, r.Stamp.Modified), r.Ours; played {
			kept.Tags, kept.Result = stored.Tags, stored.Result
		}
	}
	text, err := encode(&kept, played)
	if err != nil {
		return "", err
	}
	if err := l.write(id, text, place); err != nil {
		return "", errors.New(l.explain(err))
	}
	return id, nil
}

// lockTwin locks and loads a stored game, which must have the moves of g.
func (l *Library) lockTwin(id string, g *pgn.Game) (*pgn.Game, row, error) {
	if err := l.lock(id); errors.Is(err, ErrInUse) {
		return nil, row{}, err
	} else if err != nil {
		return nil, row{}, errors.New(l.explain(err))
	}
	stored, err := l.load(id, id != l.playing())
	if err != nil {
		return nil, row{}, err
	}
	r := l.readRow(file{id: id})
	if r.Fault != "" || !sameMoves(stored, g) {
		return nil, row{}, ErrChanged
	}
	return stored, r, nil
}

// findTwin returns the newest game with the players, date and moves of g, or "".
func (l *Library) findTwin(g *pgn.Game) (string, error) {
	files, err := l.files()
	if err != nil {
		return "", fmt.Errorf("the saved games cannot be listed: %w", err)
	}
	// Writing fills in and tidies tags, so g is compared as it would be stored.
	text, err := encode(g, false)
	if err != nil {
		return "", err
	}
	heading := parseRow(text, stamp{}).heading()
	l.updateIndex(files)
	for _, f := range files {
		if r := l.rows[f.id]; r.Fault != "" || r.heading() != heading {
			continue
		}
		if text, _, err := readFile(l.path(f.id)); err == nil {
			if stored, err := replay(text); err == nil && sameMoves(stored, g) {
				return f.id, nil
			}
		}
	}
	return "", nil
}

// heading is the players and date, where a missing tag equals an unknown one.
func (r row) heading() [3]string {
	return [...]string{strings.Trim(r.White, "?"), strings.Trim(r.Black, "?"), strings.Trim(r.Date, "?.")}
}

func sameMoves(a, b *pgn.Game) bool {
	return cmp.Or(a.Start, rules.Start()).FEN() == cmp.Or(b.Start, rules.Start()).FEN() &&
		slices.EqualFunc(a.Moves, b.Moves, func(m, n pgn.Move) bool { return m.Move == n.Move })
}
