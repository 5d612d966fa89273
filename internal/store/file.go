package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// File is the settings on disk. Saving happens in the background.
type File struct {
	path    string
	notify  func(string)
	written Settings // what this copy last read or wrote
	queue   chan Settings
	done    chan struct{}
}

// Open reads the settings in a folder. It never fails: what cannot be read keeps its default, and
// notify, which may be called from any goroutine, gets a sentence about it.
func Open(dir string, notify func(string)) (*File, Settings) {
	f := &File{path: filepath.Join(dir, "settings.toml"), notify: notify, queue: make(chan Settings, 1), done: make(chan struct{})}
	settings, err := f.read()
	if err != nil {
		notify(fmt.Sprintf("Changes to the settings will not be saved: %v.", err))
	}
	f.written = settings
	go f.keep(err != nil)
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

// keep reports a run of failures once.
func (f *File) keep(failing bool) {
	defer close(f.done)
	for s := range f.queue {
		stored, err := f.read()
		if err == nil {
			err = f.write(merge(stored, f.written, s))
		}
		if err == nil {
			f.written = s
		} else if !failing {
			f.notify(fmt.Sprintf("The settings could not be saved: %v.", err))
		}
		failing = err != nil
	}
}

// read repairs a damaged file. With an error, the file must be left as it is.
func (f *File) read() (Settings, error) {
	content, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	}
	if err != nil {
		return Defaults(), cause(err)
	}
	s, bad := decode(content)
	if s.Version > version {
		return s, errors.New("they come from a newer version of the game")
	}
	if len(bad) == 0 {
		return s, nil
	}
	aside, err := f.setAside()
	if err != nil {
		return s, fmt.Errorf("the file is damaged and could not be set aside: %w", cause(err))
	}
	f.notify(fmt.Sprintf("The settings file was damaged (%.40q), so it is set aside as %s. What could be read is kept.", bad[0], aside))
	return s, f.write(s)
}

func (f *File) setAside() (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf("settings.damaged-%d.toml", n)
		path := filepath.Join(filepath.Dir(f.path), name)
		if _, err := os.Lstat(path); err != nil {
			return name, os.Rename(f.path, path)
		}
	}
}

func (f *File) write(s Settings) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
		return cause(err)
	}
	return cause(atomic.WriteFile(f.path, strings.NewReader(encode(s))))
}

// cause keeps the last part of an error, such as "permission denied".
func cause(err error) error {
	if err == nil {
		return nil
	}
	text := err.Error()
	return errors.New(strings.TrimSpace(text[strings.LastIndex(text, ":")+1:]))
}
