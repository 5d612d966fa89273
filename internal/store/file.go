package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store/atomicfile"
	"grandmastergrid/internal/store/sharedfile"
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
		f.stored.Rival = rival.All[0].ID // whoever has played before keeps their level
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
		return sharedfile.Cause(err)
	}
	unlock := sharedfile.Lock(f.path)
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

// read brings f.stored up to date, and repairs a damaged file. With an error, the file must be left
// as it is.
func (f *File) read() error {
	content, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return sharedfile.Cause(err)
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
	aside, err := sharedfile.SetAside(f.path, content)
	if err != nil {
		return fmt.Errorf("the file is damaged and could not be set aside: %w", sharedfile.Cause(err))
	}
	f.notify(fmt.Sprintf("The settings file was damaged (%.40q), so it is set aside as %s. What could be read is kept.", bad[0], aside))
	return f.write(s)
}

func (f *File) write(s Settings) error {
	if err := atomicfile.Write(f.path, strings.NewReader(encode(s)), atomicfile.Options{Private: true}); err != nil {
		return sharedfile.Cause(err)
	}
	f.stored = s
	return nil
}
