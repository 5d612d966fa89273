package progress

import (
	"errors"
	"fmt"

	"grandmastergrid/internal/play"
)

// Config is what a Store is opened with.
type Config struct {
	Dir     string              // empty to keep nothing on disk
	Earlier [play.Levels]Record // the record that releases without profiles kept in the settings

	// Any goroutine may call these. Wake asks for a call to Update, and Notify gives the player a sentence.
	Wake   func()
	Notify func(string)
}

// Store is the profiles as one window sees them. It belongs to the main thread, and only Open, Flush
// and Close wait for the disk.
type Store struct {
	document *document
	current  string
	revision int
	writer   *writer // nil if nothing is kept on disk
}

// Open reads the profiles in a folder. It never fails: trouble is told through Notify.
func Open(config Config) *Store {
	f := &file{dir: config.Dir, earlier: config.Earlier, notify: config.Notify}
	if config.Dir == "" {
		return &Store{document: f.standIn(), current: firstID}
	}
	d, err := f.update(nil)
	if err != nil {
		config.Notify(fmt.Sprintf("The progress file is left as it is, and nothing will be added to it for now: %v.", err))
		d = f.standIn()
	}
	w := &writer{file: f, wake: config.Wake, failing: err != nil, asked: make(chan struct{}, 1), flushes: make(chan chan struct{})}
	go w.run()
	s := &Store{document: d, current: d.Current, writer: w}
	s.settle()
	return s
}

// Profile returns the current profile, to be read only. Ask again for each frame: Update replaces it.
func (s *Store) Profile() *Profile { return s.document.find(s.current) }

// Revision is a number that changes whenever a profile may have, or another has become the current one.
func (s *Store) Revision() int { return s.revision }

// Change edits the current profile. The edit shows at once, and is made again, later and on another
// goroutine, to the profile as the file then has it, so that no other window's changes are lost. It
// must therefore depend only on the profile and on values that never change, have no other effect,
// and put no slice or map in the profile that it did not make or copy itself.
func (s *Store) Change(edit func(*Profile)) { s.ChangeProfile(s.current, edit) }

// ChangeProfile is Change for any profile. It does nothing to one that has been deleted.
func (s *Store) ChangeProfile(id string, edit func(*Profile)) {
	s.change(func(d *document) {
		if p := d.find(id); p != nil {
			edit(p)
		}
	})
}

func (s *Store) change(c change) {
	c(s.document)
	s.settle()
	if s.writer != nil {
		s.writer.add(c)
	}
}

// settle follows each change of the document, which may have lost the current profile.
func (s *Store) settle() {
	s.revision++
	if s.Profile() == nil {
		s.current = s.document.Profiles[0].ID
	}
}

// Refresh asks for the file to be read again, for what other windows have written.
func (s *Store) Refresh() {
	if s.writer != nil {
		s.writer.ask()
	}
}

// Update takes in what the file held when it was last read or written.
func (s *Store) Update() {
	if s.writer == nil {
		return
	}
	if d := s.writer.collect(); d != nil {
		s.document = d
		s.settle()
	}
}

// Flush waits until the changes so far are in the file, or have failed to get there.
func (s *Store) Flush() {
	if s.writer != nil {
		s.writer.flush()
	}
}

// Close makes a last try at writing. Later changes are kept in memory only.
func (s *Store) Close() error {
	w := s.writer
	if w == nil {
		return nil
	}
	s.writer = nil
	unsaved := w.flush()
	close(w.flushes)
	if unsaved > 0 {
		return errors.New("the latest progress could not be saved in " + w.file.path())
	}
	return nil
}
