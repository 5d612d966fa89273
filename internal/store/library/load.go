package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"grandmastergrid/internal/game"
	"grandmastergrid/rules"
)

// Load returns a game as last saved, even if another copy has it in play. A
// damaged file is set aside.
func (l *Library) Load(id string) (*game.Game, error) {
	if err := checkID(id); err != nil {
		return nil, err
	}
	l.beginDiskWork()
	defer l.endDiskWork()
	g, _, err := l.load(id)
	return g, err
}

// Claim loads a game and makes it the game in play. If that fails, as it does
// with ErrInUse, the game in play stays as it was.
func (l *Library) Claim(id string) (*game.Game, error) {
	if err := checkID(id); err != nil {
		return nil, err
	}
	l.beginDiskWork()
	defer l.endDiskWork()
	// Where no lock can be made, nothing can be saved either, and play goes on.
	err := l.locks.take(id)
	if errors.Is(err, ErrInUse) {
		return nil, err
	}
	g, found, err := l.load(id)
	if err != nil {
		return nil, err
	}
	l.seen[id] = found
	l.setInPlay(id)
	return g, nil
}

// Resume claims the game that was played last, if it is unfinished and no other
// copy has it in play. Games that were only annotated here, and files that other
// programs wrote, do not count as played.
func (l *Library) Resume() (id string, g *game.Game, ok bool) {
	files, err := l.files()
	logFailure("looking for a game to resume", err) // List reports it
	for _, f := range files {
		r := l.readRow(f.id)
		if r.Fault == "" && !r.Ours {
			continue
		}
		if r.Fault == "" && r.Result != rules.Undecided {
			break
		}
		if g, err := l.Claim(f.id); err == nil {
			return f.id, g, true
		}
		if r.Ours || r.Damaged {
			break
		}
	}
	return "", nil, false
}

// load returns a game for the caller to keep, and the version of the file that it stems from.
func (l *Library) load(id string) (*game.Game, stamp, error) {
	if l.isUnsaved(id) {
		d := l.drafts[id]
		return d.game.Clone(), d.base, nil
	}
	held, found, err := readGame(l.path(id))
	switch {
	case isAbsent(err):
		err = fmt.Errorf("the game is no longer in %s: %w", l.dir, fs.ErrNotExist)
	case errors.As(err, new(damage)):
		l.setAside(id, found, err.Error())
		err = fmt.Errorf("the saved game %q is damaged: %w", id, err)
	case err != nil:
		err = fmt.Errorf("%q cannot be opened: %w", id, err)
	}
	return held.game, found, err
}

// setAside takes a damaged file out of the library, if it is still as found.
func (l *Library) setAside(id string, found stamp, cause string) {
	err := l.locks.take(id)
	if l.stampNow(id) != found {
		return
	}
	aside := l.path(l.freeName(id, extension+".damaged"))
	if err == nil {
		err = os.Rename(l.path(id), aside)
	}
	if err != nil {
		l.notifyOnce(fmt.Sprintf("The saved game %q is damaged and was left as it is (%s).", id, cause))
		return
	}
	l.notify(fmt.Sprintf("A saved game is damaged and was set aside as %q (%s).", aside, cause))
}

// stamp tells one version of a file from another.
type stamp struct {
	Size, Modified int64
}

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

func readGame(path string) (stored, stamp, error) {
	text, found, err := readFile(path)
	if err != nil {
		return stored{}, found, err
	}
	held, err := replay(text)
	return held, found, err
}

// readFile returns a file's text, and the stamp of that very text.
func readFile(path string) ([]byte, stamp, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, stamp{}, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, stamp{}, err
	}
	if info.Size() > maxFile {
		return nil, stampOf(info), errSeveral
	}
	text := make([]byte, info.Size())
	_, err = io.ReadFull(f, text)
	return text, stampOf(info), err
}
