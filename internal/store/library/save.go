package library

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"grandmastergrid/rules/pgn"
)

// draft is a game's latest text, not yet on disk.
type draft struct {
	text   []byte
	saved  time.Time
	played bool // whether it was the game in play, rather than one being annotated
}

// Save stores a game in the background, and the caller may change g at once. Of
// several versions the latest wins. A version that cannot be written is reported
// and kept in memory, where List and Load see it, and each later Save tries again.
func (l *Library) Save(id string, g *pgn.Game) {
	text, err := encode(g, true)
	if err = errors.Join(checkID(id), err); err != nil {
		l.notify(fmt.Sprintf("The game could not be saved: %v.", err))
		return
	}
	l.mu.Lock()
	// The order of games must survive a coarse clock.
	now := time.Now().Round(0)
	if next := l.lastSaved.Add(time.Microsecond); now.Before(next) {
		now = next
	}
	l.lastSaved = now
	earlier := l.unsaved[id]
	l.unsaved[id] = &draft{text, now, id == l.inPlay || (earlier != nil && earlier.played)}
	l.mu.Unlock()
	l.wakeWriter()
}

func (l *Library) wakeWriter() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *Library) drafts() map[string]*draft {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.unsaved)
}

// Flush returns once every earlier Save is safely on disk, or with the reason
// why one is not.
func (l *Library) Flush() error {
	l.disk.Lock()
	defer l.disk.Unlock()
	defer l.unlockIdle()
	return l.flush()
}

func (l *Library) flush() error {
	var failure error
	drafts := l.drafts()
	for _, id := range slices.Sorted(maps.Keys(drafts)) {
		if err := l.write(id, drafts[id].text, l.timeOf(id, drafts[id])); err != nil {
			failure = err
			continue
		}
		l.mu.Lock()
		if l.unsaved[id] == drafts[id] {
			delete(l.unsaved, id)
		}
		l.mu.Unlock()
	}
	if failure == nil {
		l.failure = ""
		return nil
	}
	cause := l.explain(failure)
	if cause != l.failure {
		l.failure = cause
		l.notify("The game could not be saved: " + cause + ".")
	}
	return errors.New("the game could not be saved: " + cause)
}

// timeOf returns when a draft's game was last played.
func (l *Library) timeOf(id string, d *draft) time.Time {
	if old, err := os.Stat(l.path(id)); err == nil && !d.played {
		return old.ModTime().Add(time.Microsecond)
	}
	return d.saved
}
