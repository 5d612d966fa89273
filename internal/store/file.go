package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/store/atomicfile"
)

// File is the settings on disk. Saving happens in the background.
type File struct {
	path   string
	notify func(string)
	stored Settings // the file, as last read or written; it stands in for what the file loses
	saved  Settings // this copy's own settings, as last saved
	queue  chan Settings
	done   chan struct{}
}

// Open reads the settings in a folder. It never fails: what cannot be read keeps its default, and
// notify, which may be called from any goroutine, gets a sentence about it.
func Open(dir string, notify func(string)) (*File, Settings) {
	f := &File{path: filepath.Join(dir, "settings.toml"), notify: notify, queue: make(chan Settings, 1), done: make(chan struct{})}
	f.stored = Defaults()
	if _, err := os.Lstat(f.path); errors.Is(err, fs.ErrNotExist) {
		f.stored.Tips = Tips{MoveTip: true, OrbitTip: true, ZoomTip: true}
	}
	err := f.read()
	if err != nil {
		notify(fmt.Sprintf("Changes to the settings will not be saved: %v.", err))
	}
	settings := f.stored
	f.saved = settings
	go f.writeInBackground(err != nil)
	return f, settings
}

// Save stores the settings soon, and never waits. Only one goroutine may call it.
func (f *File) Save(s Settings) {
	select {
	case <-f.queue:
	default:
	}
	f.queue <- s
}

// Close waits for the last Save.
func (f *File) Close() {
	close(f.queue)
	<-f.done
}

// writeInBackground reports a run of failures once.
func (f *File) writeInBackground(failing bool) {
	defer crash.Guard()
	defer close(f.done)
	for s := range f.queue {
		err := f.update(s)
		if err != nil && !failing {
			f.notify(fmt.Sprintf("The settings could not be saved: %v.", err))
		}
		failing = err != nil
	}
}

// update writes what has changed since the last one.
func (f *File) update(s Settings) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
		return cause(err)
	}
	unlock := f.lock()
	defer unlock()
	if err := f.read(); err != nil {
		return err
	}
	if err := f.write(merge(f.stored, f.saved, s)); err != nil {
		return err
	}
	f.saved = s
	return nil
}

// lock keeps other copies from writing between our read and our write. A save goes ahead without
// it rather than be lost, as on a file system that has no locks.
func (f *File) lock() (unlock func()) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(f.path), ".settings.lock"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		slog.Debug("locking the settings", "error", err)
	}
	return func() {
		if err := lock.Close(); err != nil {
			slog.Debug("unlocking the settings", "error", err)
		}
	}
}

// read brings f.stored up to date, and repairs a damaged file. With an error, the file must be left
// as it is.
func (f *File) read() error {
	content, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return cause(err)
	}
	s, bad := decode(content, f.stored)
	f.stored = s
	if s.Version > version {
		f.stored.Version = version
		return errors.New("they come from a newer version of the game")
	}
	if len(bad) == 0 {
		return nil
	}
	aside, err := f.setAside(content)
	if err != nil {
		return fmt.Errorf("the file is damaged and could not be set aside: %w", cause(err))
	}
	f.notify(fmt.Sprintf("The settings file was damaged (%.40q), so it is set aside as %s. What could be read is kept.", bad[0], aside))
	return f.write(s)
}

// setAside makes a copy, so that there is no moment without a settings file. The same damage met
// twice is kept once.
func (f *File) setAside(content []byte) (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf("settings.damaged-%d.toml", n)
		path := filepath.Join(filepath.Dir(f.path), name)
		if _, err := os.Lstat(path); err != nil {
			return name, atomicfile.Write(path, bytes.NewReader(content), atomicfile.Options{Private: true})
		}
		earlier, err := os.ReadFile(path)
		if err == nil && bytes.Equal(earlier, content) {
			return name, nil
		}
	}
}

func (f *File) write(s Settings) error {
	if err := atomicfile.Write(f.path, strings.NewReader(encode(s)), atomicfile.Options{Private: true}); err != nil {
		return cause(err)
	}
	f.stored = s
	return nil
}

// cause keeps the last part of an error, such as "permission denied".
func cause(err error) error {
	text := err.Error()
	return errors.New(strings.TrimSpace(text[strings.LastIndex(text, ":")+1:]))
}
