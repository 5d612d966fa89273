package library

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The work folder holds the index, and a lock and at most one temporary file for
// each name being written. Only a lock's holder touches that name's files.
const (
	workFolder = ".work"
	lockSuffix = ".lock"
	tempSuffix = ".tmp"
)

// lockTries, a few milliseconds apart, outlast another copy's tidying up.
const lockTries = 8

func (l *Library) workPath(name string) string { return filepath.Join(l.dir, workFolder, name) }

// lock keeps other copies off a name until unlockIdle, or until this process dies.
func (l *Library) lock(name string) error { return l.tryLock(name, lockTries) }

func (l *Library) tryLock(name string, tries int) error {
	if held := l.locks[name]; held != nil {
		if isLinked(held) {
			return nil
		}
		_ = held.Unlock() // somebody has removed the folder
		delete(l.locks, name)
	}
	if err := os.MkdirAll(l.workPath(""), 0o755); err != nil {
		return err
	}
	for try := range tries {
		time.Sleep(time.Duration(try) * 2 * time.Millisecond)
		lock := flock.New(l.workPath(name + lockSuffix))
		got, err := lock.TryLock()
		if err != nil {
			return err
		}
		if got && isLinked(lock) {
			l.locks[name] = lock
			return nil
		}
		_ = lock.Unlock()
	}
	return ErrInUse
}

// isLinked reports whether a lock's file still has its name. Its last holder
// may have removed it between our opening and locking it.
func isLinked(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err == nil && os.SameFile(held, named)
}

// unlockIdle frees every lock but those of the game in play and of unsaved games.
func (l *Library) unlockIdle() {
	inPlay, unsaved := l.playing(), l.drafts()
	for name := range l.locks {
		if name != inPlay && unsaved[name] == nil {
			l.unlock(name)
		}
	}
}

func (l *Library) unlock(name string) {
	lock := l.locks[name]
	delete(l.locks, name)
	_ = os.Remove(l.workPath(name + tempSuffix))
	// Windows removes only a file that nobody has open, so there it goes second.
	stillThere := isLinked(lock) && os.Remove(lock.Path()) != nil
	_ = lock.Unlock()
	if stillThere {
		_ = os.Remove(lock.Path())
	}
}

// sweep removes the locks and temporary files of copies that were killed.
func (l *Library) sweep() {
	l.disk.Lock()
	defer l.disk.Unlock()
	left, _ := os.ReadDir(l.workPath(""))
	for _, f := range left {
		suffix := filepath.Ext(f.Name())
		name := strings.TrimSuffix(f.Name(), suffix)
		if (suffix == lockSuffix || suffix == tempSuffix) && l.locks[name] == nil && l.tryLock(name, 1) == nil {
			l.unlock(name)
		}
	}
}
