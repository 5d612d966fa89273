// Package atomicfile writes files so that a failure or a crash leaves either the old content or the
// new, and never part of one.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/natefinch/atomic"
)

// ErrReadOnly is the error for a file that its owner may not write.
var ErrReadOnly = errors.New("the file is read-only")

// Options is how a file is written. The zero value suits a document.
type Options struct {
	Temp     string    // the temporary file, on the same disk; by default, and for a link, a hidden one beside the target
	Modified time.Time // the file's time; by default the present
	Private  bool      // whether a new file is for its owner alone
}

// Write makes or replaces a file with what it reads from content. It writes the target of a
// symbolic link, keeps the permissions of a file that is there, and refuses one that is read-only.
func Write(path string, content io.Reader, o Options) error {
	target, err := follow(path)
	if err != nil {
		return err
	}
	if o.Temp == "" || target != path {
		o.Temp = filepath.Join(filepath.Dir(target), ".saving-"+rand.Text()[:12])
	}
	err = writeTemp(target, content, o)
	if err == nil {
		err = rename(o.Temp, target)
	}
	if err != nil {
		remove(o.Temp)
		return err
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// Create is Write for a new file. It fails with fs.ErrExist if there is one already.
func Create(path string, content io.Reader) error {
	path, err := follow(path)
	if err != nil {
		return err
	}
	// An empty file holds the name against others while the content is written.
	empty, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = empty.Close()
	if err == nil {
		err = Write(path, content, Options{})
	}
	if err != nil {
		remove(path)
	}
	return err
}

// follow follows symbolic links to the file that a path stands for, which need not exist.
func follow(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil // not a link; writing will report any other trouble
		}
		if !filepath.IsAbs(link) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			link = filepath.Join(folder, link)
		}
		path = link
	}
	return "", errors.New("its symbolic links form a loop")
}

func writeTemp(path string, content io.Reader, o Options) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		return ErrReadOnly
	}
	mode := fs.FileMode(0o666)
	if o.Private {
		mode = 0o600
	}
	f, err := os.OpenFile(o.Temp, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if old != nil {
		logFailure("keeping a file's permissions", f.Chmod(old.Mode().Perm()))
	}
	if _, err := io.Copy(f, content); err != nil {
		return errors.Join(err, f.Close())
	}
	if !o.Modified.IsZero() {
		logFailure("setting a file's time", os.Chtimes(o.Temp, o.Modified, o.Modified))
	}
	return errors.Join(f.Sync(), f.Close())
}

// rename waits a little on Windows, which refuses while anybody reads the file.
func rename(temp, path string) error {
	err := atomic.ReplaceFile(temp, path)
	for try := 0; err != nil && runtime.GOOS == "windows" && try < 10; try++ {
		time.Sleep(20 * time.Millisecond)
		err = atomic.ReplaceFile(temp, path)
	}
	return err
}

// syncFolder makes a rename survive a power cut, on the systems that need and allow it. Windows
// writes the rename through instead.
func syncFolder(dir string) {
	f, err := os.Open(dir)
	if err == nil {
		err = errors.Join(f.Sync(), f.Close())
	}
	logFailure("syncing a folder", err)
}

func remove(path string) { logFailure("removing an unfinished file", os.Remove(path)) }

// logFailure is for the steps that some file systems refuse, and that a write can do without.
func logFailure(step string, err error) {
	if err != nil {
		slog.Debug(step, "error", err)
	}
}
