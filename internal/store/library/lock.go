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

func (l *Library) workPath(name string) string { return l.locks.path(name) }

// locks is the names in a work folder that this process keeps other copies off.
type locks struct {
	dir  string
	held map[string]*flock.Flock
}

func (l locks) path(name string) string { return filepath.Join(l.dir, name) }

// take locks a name until it is released, or until this process dies. It may fail with ErrInUse.
func (l locks) take(name string) error { return l.try(name, lockTries) }

func (l locks) try(name string, tries int) error {
	held := l.held[name]
	if held != nil {
		if isLinked(held) {
			return nil
		}
		// Somebody has removed the folder.
		logFailure("unlocking", held.Unlock())
		delete(l.held, name)
	}
	if err := os.MkdirAll(l.dir, 0o755); err != nil {
		return err
	}
	for try := range tries {
		time.Sleep(time.Duration(try) * 2 * time.Millisecond)
		lock := flock.New(l.path(name + lockSuffix))
		got, err := lock.TryLock()
		if err != nil {
			return err
		}
		if got && isLinked(lock) {
			l.held[name] = lock
			return nil
		}
		logFailure("unlocking", lock.Unlock())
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

// releaseAllBut frees the locks that are not needed any longer.
func (l locks) releaseAllBut(needed func(name string) bool) {
	for name := range l.held {
		if !needed(name) {
			l.release(name)
		}
	}
}

func (l locks) release(name string) {
	lock := l.held[name]
	delete(l.held, name)
	logFailure("removing a temporary file", removeIfThere(l.path(name+tempSuffix)))
	var removeErr error
	if isLinked(lock) {
		removeErr = os.Remove(lock.Path())
	}
	logFailure("unlocking", lock.Unlock())
	// Windows removes only a file that nobody has open, so there it goes second.
	if removeErr != nil {
		logFailure("removing a lock", os.Remove(lock.Path()))
	}
}

// removeAbandoned removes the locks and temporary files of copies that were killed.
func (l locks) removeAbandoned() {
	files, err := os.ReadDir(l.dir)
	logFailure("listing the work folder", err)
	for _, f := range files {
		suffix := filepath.Ext(f.Name())
		name := strings.TrimSuffix(f.Name(), suffix)
		if (suffix != lockSuffix && suffix != tempSuffix) || l.held[name] != nil {
			continue
		}
		if err := l.try(name, 1); err == nil {
			l.release(name)
		}
	}
}
