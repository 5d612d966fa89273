package library

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"grandmastergrid/internal/store/atomicfile"
)

const otherVersion = " (other version)" + extension

// write is the only way by which a game reaches its file. Before that file is replaced, every
// version that the draft does not hold is put safely beside it.
func (l *Library) write(id string) error {
	d := l.drafts[id]
	if err := l.locks.take(id); err != nil {
		return err
	}
	if err := l.keepOtherVersions(id, d); err != nil {
		return err
	}
	text, err := encode(d.stored)
	if err != nil {
		return err
	}
	if err := l.writeFile(id, id, text, d.modified); err != nil {
		return err
	}
	d.unsaved = false
	d.base = l.stampNow(id)
	l.seen[id] = d.base
	return nil
}

func (l *Library) keepOtherVersions(id string, d *draft) error {
	// The other versions are older than the game, so that it is the one to be resumed.
	older := d.modified.Add(-2 * time.Second)
	found := l.stampNow(id)
	if found != (stamp{}) && found != d.base {
		text, err := os.ReadFile(l.path(id))
		if err != nil {
			return err
		}
		if err := l.writeOtherVersion(id, text, older); err != nil {
			return err
		}
		d.base = found
	}
	for len(d.displaced) > 0 {
		text, err := encode(d.displaced[0])
		if err != nil {
			return err
		}
		if err := l.writeOtherVersion(id, text, older); err != nil {
			return err
		}
		d.displaced = d.displaced[1:]
	}
	return nil
}

func (l *Library) writeOtherVersion(id string, text []byte, modified time.Time) error {
	name := l.freeName(id, otherVersion)
	if err := l.writeFile(id, name, text, modified); err != nil {
		return err
	}
	l.notify(fmt.Sprintf("This game's file held another version of it, which is kept in My games as %q.", name))
	return nil
}

// writeFile replaces the named file with a complete, synced one, under the lock of a game.
func (l *Library) writeFile(id, name string, text []byte, modified time.Time) error {
	return atomicfile.Write(l.path(name), bytes.NewReader(text), atomicfile.Options{Temp: l.workPath(id + tempSuffix), Modified: modified})
}

// freeName returns a name that is not in use, made of a game's id and the given ending.
func (l *Library) freeName(id, ending string) string {
	stem := strings.TrimSuffix(id, filepath.Ext(id))
	name := stem + ending
	for n := 2; ; n++ {
		if _, err := os.Lstat(l.path(name)); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// explain gives the cause of a failure to change the folder, and the remedy.
func (l *Library) explain(err error) string {
	const windowsHandleDiskFull, windowsDiskFull = 39, 112
	errno, isErrno := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, ErrInUse):
		return "it is open in another window; close it there"
	case errors.Is(err, atomicfile.ErrReadOnly):
		return fmt.Sprintf("its file in %s is read-only; allow writing to it", l.dir)
	case errno == syscall.ENOSPC, errno == syscall.EDQUOT,
		runtime.GOOS == "windows" && (errno == windowsHandleDiskFull || errno == windowsDiskFull):
		return "the disk is full; free some space"
	case errors.Is(err, fs.ErrPermission), errno == syscall.EROFS:
		return fmt.Sprintf("the folder %s is read-only; allow writing to it", l.dir)
	case errno == syscall.ENOTDIR, errors.Is(err, fs.ErrExist):
		return fmt.Sprintf("the folder %s cannot be made because a file is in its way; move that file", l.dir)
	case isErrno:
		err = errno
	}
	return fmt.Sprintf("the folder %s cannot be written (%v); check it and its disk", l.dir, err)
}
