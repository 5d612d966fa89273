package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// write replaces a game's file with a complete, synced one, whose time is played.
func (l *Library) write(id string, text []byte, played time.Time) error {
	if err := l.lock(id); err != nil {
		return err
	}
	old, _ := os.Stat(l.path(id)) // nil for a new game
	temp := l.workPath(id + tempSuffix)
	defer os.Remove(temp)
	if err := writeSynced(temp, text, played); err != nil {
		return err
	}
	written, err := os.Stat(temp)
	if err != nil {
		return err
	}
	if old != nil && stampOf(old) != l.known[id] {
		kept, err := l.moveAside(id, " (other version)"+extension)
		if err != nil {
			return err
		}
		l.notify(fmt.Sprintf("This game's file held changes from elsewhere, so that version is kept as %q.", kept))
	}
	if err := replace(temp, l.path(id)); err != nil {
		return err
	}
	l.known[id] = stampOf(written)
	syncFolder(l.dir)
	return nil
}

func writeSynced(path string, text []byte, modified time.Time) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	if _, err = f.Write(text); err == nil {
		_ = os.Chtimes(path, modified, modified) // where refused, the time of writing will do
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// replace waits a little on Windows, which refuses while anybody reads the file.
func replace(temp, path string) error {
	err := atomic.ReplaceFile(temp, path)
	for try := 0; err != nil && runtime.GOOS == "windows" && try < 10; try++ {
		time.Sleep(20 * time.Millisecond)
		err = atomic.ReplaceFile(temp, path)
	}
	return err
}

// syncFolder makes a rename survive a power cut, on the systems that need and
// allow it. Windows writes the rename through instead.
func syncFolder(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = f.Sync()
		f.Close()
	}
}

// moveAside renames a game's file, with the given ending, to a name not in use.
func (l *Library) moveAside(id, ending string) (string, error) {
	stem := id[:len(id)-len(filepath.Ext(id))]
	name := stem + ending
	for n := 2; ; n++ {
		if _, err := os.Lstat(l.path(name)); err != nil {
			return name, os.Rename(l.path(id), l.path(name))
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// explain gives the cause of a failure to change the folder, and the remedy.
func (l *Library) explain(err error) string {
	var errno syscall.Errno
	errors.As(err, &errno)
	const windowsHandleDiskFull, windowsDiskFull = 39, 112
	switch {
	case errors.Is(err, ErrInUse):
		return "it is open in another window; close it there"
	case errno == syscall.ENOSPC, errno == syscall.EDQUOT,
		runtime.GOOS == "windows" && (errno == windowsHandleDiskFull || errno == windowsDiskFull):
		return "the disk is full; free some space"
	case errors.Is(err, fs.ErrPermission), errno == syscall.EROFS:
		return fmt.Sprintf("the folder %s is read-only; allow writing to it", l.dir)
	case errno == syscall.ENOTDIR, errors.Is(err, fs.ErrExist):
		return fmt.Sprintf("the folder %s cannot be made because a file is in its way; move that file", l.dir)
	case errno != 0:
		err = errno
	}
	return fmt.Sprintf("the folder %s cannot be written (%v); check it and its disk", l.dir, err)
}
