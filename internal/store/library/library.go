// Package library keeps the player's games in a folder, one PGN file each.
//
// No save drops what a file held, unless the user deleted it: the two versions are merged, or both
// are kept. The game in play is locked against other running copies for as long as this process
// lives, and a file is only ever replaced whole.
package library

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"grandmastergrid/internal/platform/crash"
)

// ErrInUse is the error for a game that another running copy has in play.
var ErrInUse = errors.New("the game is open in another window; close it there first")

// Library is a folder of games, each known by an id, which is its file's name.
// Any goroutine may use it. New, NewID, Save, Revise, SetTicket and SetEngine
// never wait for the disk; the other methods do.
type Library struct {
	dir    string
	notify func(sentence string)
	wake   chan struct{}
	stop   func()

	mu             sync.Mutex // never held while using the disk
	inPlay         string
	changes        []change // not yet taken into drafts
	unsavedPrivate map[privateFile]string
	lastSaved      time.Time

	disk     sync.Mutex // taken before mu, and guards the rest
	locks    locks
	drafts   map[string]*draft
	seen     map[string]stamp  // files as this copy last loaded or wrote them
	rows     map[string]row    // the index, once loaded
	notified map[string]bool   // notices about files, each given once
	failures map[string]string // for each thing that cannot be saved, the cause last reported
}

// Open returns the library in a folder, which is made at the first save. Trouble
// that play can go on through is passed to notify as one sentence. It is called
// from any goroutine, and must neither block nor use the library.
func Open(dir string, notify func(sentence string)) *Library {
	l := &Library{
		dir:            dir,
		notify:         notify,
		wake:           make(chan struct{}, 1),
		unsavedPrivate: map[privateFile]string{},
		failures:       map[string]string{},
		locks:          locks{dir: filepath.Join(dir, workFolder), held: map[string]*flock.Flock{}},
		drafts:         map[string]*draft{},
		seen:           map[string]stamp{},
		notified:       map[string]bool{},
	}
	quit := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() { l.writeInBackground(quit) })
	l.stop = sync.OnceFunc(func() {
		close(quit)
		writer.Wait()
	})
	return l
}

func (l *Library) writeInBackground(quit <-chan struct{}) {
	defer crash.Guard()
	l.disk.Lock()
	l.locks.removeAbandoned()
	l.disk.Unlock()
	for {
		select {
		case <-l.wake:
			logFailure("saving", l.Flush()) // the player has had a notice
		case <-quit:
			return
		}
	}
}

func (l *Library) wakeWriter() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Close saves what is waiting, as Flush does, and frees the game in play.
func (l *Library) Close() error {
	l.stop()
	err := l.Flush()
	l.disk.Lock()
	defer l.disk.Unlock()
	l.locks.releaseAllBut(func(string) bool { return false })
	return err
}

// New returns the id for a new game, which becomes the game in play. Nothing is
// stored until it is saved.
func (l *Library) New() string {
	id := l.NewID()
	l.setInPlay(id)
	return id
}

// Delete removes a game and its private files for good, unless that fails with ErrInUse.
func (l *Library) Delete(id string) error {
	if err := checkID(id); err != nil {
		return err
	}
	l.beginDiskWork()
	defer l.endDiskWork()
	// A full disk may have no room for a lock, and deleting is the cure.
	err := l.locks.take(id)
	if errors.Is(err, ErrInUse) {
		return err
	}
	l.mu.Lock()
	l.changes = slices.DeleteFunc(l.changes, func(c change) bool { return c.id == id })
	l.mu.Unlock()
	delete(l.drafts, id)
	if err := removeIfThere(l.path(id)); err != nil {
		return fmt.Errorf("the game cannot be deleted: %s", l.explain(err))
	}
	l.deletePrivateFiles(id)
	return nil
}

// beginDiskWork waits for the disk, and brings the drafts up to date with every earlier save.
func (l *Library) beginDiskWork() {
	l.disk.Lock()
	l.mu.Lock()
	changes := l.changes
	l.changes = nil
	l.mu.Unlock()
	for _, c := range changes {
		l.apply(c)
	}
}

// endDiskWork frees the locks of games that are neither in play nor unsaved.
func (l *Library) endDiskWork() {
	inPlay := l.playing()
	l.locks.releaseAllBut(func(name string) bool { return name == inPlay || l.isUnsaved(name) })
	l.disk.Unlock()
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

// notifyOnce gives a notice about a lasting state, unless it has been given before.
func (l *Library) notifyOnce(sentence string) {
	if !l.notified[sentence] {
		l.notified[sentence] = true
		l.notify(sentence)
	}
}

// isAbsent also counts a file that stands where one of the path's folders should.
func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func removeIfThere(path string) error {
	_, err := os.Lstat(path)
	if isAbsent(err) {
		return nil
	}
	return os.Remove(path)
}

// logFailure is for tidying up and for caches, whose failure costs the player nothing.
func logFailure(step string, err error) {
	if err != nil {
		slog.Debug("library: "+step, "error", err)
	}
}
