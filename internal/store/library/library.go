// Package library keeps the player's games in a folder, one PGN file each.
//
// The game in play is locked against other running copies for as long as this
// process lives. A file is only ever replaced whole, and only if the library
// knows what it holds.
package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// ErrInUse is the error for a game that another running copy has in play.
var ErrInUse = errors.New("the game is open in another window; close it there first")

// Library is a folder of games, each known by an id, which is its file's name.
// Any goroutine may use it. New and Save never wait for the disk; the other
// methods do.
type Library struct {
	dir    string
	notify func(sentence string)
	wake   chan struct{}
	stop   func()

	mu        sync.Mutex // never held while using the disk
	inPlay    string
	unsaved   map[string]*draft
	lastSaved time.Time

	disk    sync.Mutex // taken before mu, and guards the rest
	locks   map[string]*flock.Flock
	known   map[string]stamp // files as last read or written, which may be replaced
	rows    map[string]row   // the index, once loaded
	told    map[string]bool  // notices about files, each given once
	failure string           // the notice last given about saving, while saving fails
}

// Open returns the library in a folder, which is made at the first save. Trouble
// that play can go on through is passed to notify as one sentence. It is called
// from any goroutine, and must neither block nor use the library.
func Open(dir string, notify func(sentence string)) *Library {
	l := &Library{
		dir: dir, notify: notify, wake: make(chan struct{}, 1),
		unsaved: map[string]*draft{}, locks: map[string]*flock.Flock{}, known: map[string]stamp{}, told: map[string]bool{},
	}
	quit, done := make(chan struct{}), make(chan struct{})
	l.stop = sync.OnceFunc(func() { close(quit); <-done })
	go func() {
		defer crash.Guard()
		defer close(done)
		l.sweep()
		for {
			select {
			case <-l.wake:
				_ = l.Flush() // a failure has gone to notify
			case <-quit:
				return
			}
		}
	}()
	return l
}

// Close saves what is waiting, as Flush does, and frees the game in play.
func (l *Library) Close() error {
	l.stop()
	err := l.Flush()
	l.disk.Lock()
	defer l.disk.Unlock()
	for name := range l.locks {
		l.unlock(name)
	}
	return err
}

// New returns the id for a new game, which becomes the game in play. Nothing is
// stored until it is saved.
func (l *Library) New() string {
	id := newID()
	l.setInPlay(id)
	return id
}

// Claim loads a game and makes it the game in play. If that fails, as it does
// with ErrInUse, the game in play stays as it was.
func (l *Library) Claim(id string) (*pgn.Game, error) {
	if err := checkID(id); err != nil {
		return nil, err
	}
	l.disk.Lock()
	defer l.disk.Unlock()
	defer l.unlockIdle()
	// Where no lock can be made, nothing can be saved either, and play goes on.
	if err := l.lock(id); errors.Is(err, ErrInUse) {
		return nil, err
	}
	g, err := l.load(id, true)
	if err == nil {
		l.setInPlay(id)
	}
	return g, err
}

// Resume claims the game that was played last, if it is unfinished and no other
// copy has it in play. Copies that Keep added, and files that other programs wrote,
// do not count as played.
func (l *Library) Resume() (id string, g *pgn.Game, ok bool) {
	files, _ := l.files() // List reports a folder that cannot be read
	for _, f := range files {
		r := l.readRow(f)
		if r.Fault == "" && !r.Ours {
			continue
		}
		if r.Result != rules.Undecided && r.Fault == "" {
			break
		}
		if g, err := l.Claim(f.id); err == nil {
			return f.id, g, true
		}
		if r.Ours || r.Damaged {
			break
		}
	}
	return "", nil, false
}

// Load returns a game as last saved, to look at or export, even if another copy
// has it in play. A damaged file is set aside.
func (l *Library) Load(id string) (*pgn.Game, error) {
	if err := checkID(id); err != nil {
		return nil, err
	}
	l.disk.Lock()
	defer l.disk.Unlock()
	defer l.unlockIdle()
	return l.load(id, id != l.playing())
}

// Delete removes a game for good, unless that fails with ErrInUse.
func (l *Library) Delete(id string) error {
	if err := checkID(id); err != nil {
		return err
	}
	l.disk.Lock()
	defer l.disk.Unlock()
	defer l.unlockIdle()
	// A full disk may have no room for a lock, and deleting is the cure.
	if err := l.lock(id); errors.Is(err, ErrInUse) {
		return err
	}
	l.mu.Lock()
	delete(l.unsaved, id)
	l.mu.Unlock()
	_ = os.Remove(l.ticketPath(id)) // most games have none
	if _, err := os.Lstat(l.path(id)); err != nil && !errors.Is(err, fs.ErrPermission) {
		return nil
	}
	if err := os.Remove(l.path(id)); err != nil {
		return fmt.Errorf("the game cannot be deleted: %s", l.explain(err))
	}
	return nil
}

func (l *Library) setInPlay(id string) {
	l.mu.Lock()
	l.inPlay = id
	l.mu.Unlock()
	l.wakeWriter() // which frees the game that was in play
}

func (l *Library) playing() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.inPlay
}
