// Package puzzlestore keeps imported puzzles on disk, where there may be millions of them.
package puzzlestore

import (
	"errors"
	"os"
	"strings"
	"sync/atomic"

	"grandmastergrid/internal/train/puzzle"
)

// Store is a puzzle.Collection on disk, which Import makes. It holds no file open between calls, and follows
// a later import to the same path, also by another window.
type Store struct {
	path      string
	directory atomic.Pointer[directory]
}

// Open reads a store's directory. If there is no store, the error is fs.ErrNotExist.
func Open(path string) (*Store, error) {
	s := &Store{path: path}
	if err := s.withFile(func(storeFile) error { return nil }); err != nil {
		return nil, err
	}
	return s, nil
}

// Name returns the name of the file that the puzzles came from.
func (s *Store) Name() string { return s.directory.Load().Name }

// Count is as for puzzle.Collection.
func (s *Store) Count(theme string) int {
	d := s.directory.Load()
	if theme == "" {
		return d.Count
	}
	if index := d.Themes[theme]; index != nil {
		return index.Count
	}
	return 0
}

// Pick is as for puzzle.Collection.
func (s *Store) Pick(q puzzle.Query) (p puzzle.Puzzle, err error) {
	err = s.withFile(func(f storeFile) (err error) {
		p, err = q.Widen(f.pickWithin)
		return err
	})
	return p, err
}

// Find is as for puzzle.Collection. It is quickest if the imported file was in the order of its IDs, as lichess's is.
func (s *Store) Find(id string) (p puzzle.Puzzle, err error) {
	err = s.withFile(func(f storeFile) (err error) {
		p, err = f.find(id)
		return err
	})
	return p, err
}

func (s *Store) withFile(use func(storeFile) error) error {
	file, err := os.Open(s.path)
	if err != nil {
		return err
	}
	defer file.Close()
	t, err := readTrailer(file)
	if err != nil {
		return err
	}
	d := s.directory.Load()
	if d == nil || d.trailer != t {
		d, err = readDirectory(file, t)
		if err != nil {
			return err
		}
		s.directory.Store(d)
	}
	return use(storeFile{file, d})
}

// storeFile is a store while it is open.
type storeFile struct {
	file      *os.File
	directory *directory
}

func (f storeFile) pickWithin(q puzzle.Query, reach int) (puzzle.Puzzle, error) {
	theme := f.directory.Themes[q.Theme]
	for _, i := range q.Dice().Perm(len(f.directory.Blocks)) {
		b := f.directory.Blocks[i]
		near := b.Highest >= q.Rating-reach && b.Lowest <= q.Rating+reach
		if !near || q.Theme != "" && !theme.isIn(i) {
			continue
		}
		set, err := f.puzzles(b)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		if p, err := set.PickWithin(q, reach); !errors.Is(err, puzzle.ErrNone) {
			return p, err
		}
	}
	return puzzle.Puzzle{}, puzzle.ErrNone
}

func (f storeFile) puzzles(b block) (set puzzle.Set, err error) {
	content, err := readFrame(f.file, b.span)
	if err != nil {
		return nil, err
	}
	for text := range strings.SplitSeq(string(content), "\n") {
		p, err := parseStoredLine(text)
		if err != nil {
			return nil, err
		}
		set = append(set, p)
	}
	return set, nil
}

func (f storeFile) find(id string) (puzzle.Puzzle, error) {
	start := id + "\t"
	for _, b := range f.directory.Blocks {
		if id < b.FirstID || id > b.LastID {
			continue
		}
		content, err := readFrame(f.file, b.span)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		for text := range strings.SplitSeq(string(content), "\n") {
			if strings.HasPrefix(text, start) {
				return parseStoredLine(text)
			}
		}
	}
	return puzzle.Puzzle{}, puzzle.ErrNone
}
