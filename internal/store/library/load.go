package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"grandmastergrid/rules/pgn"
)

// stamp tells one version of a file from another.
type stamp struct {
	Size, Modified int64
}

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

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

// load replays a game. With adopt, a later save may replace the file as it was
// found, unless that would lose text which reading skipped.
func (l *Library) load(id string, adopt bool) (*pgn.Game, error) {
	if d := l.drafts()[id]; d != nil {
		return replay(d.text)
	}
	text, found, err := readFile(l.path(id))
	var g *pgn.Game
	if err == nil {
		g, err = replay(text)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the game is no longer in %s: %w", l.dir, fs.ErrNotExist)
	case errors.As(err, new(damage)):
		l.setAside(id, found, err.Error())
		return nil, fmt.Errorf("the saved game %q is damaged: %w", id, err)
	case err != nil:
		return nil, fmt.Errorf("%q cannot be opened: %w", id, err)
	case adopt && len(g.Notes) == 0:
		l.known[id] = found
	}
	return g, nil
}

// setAside takes a damaged file out of the library, if it is still as found.
func (l *Library) setAside(id string, found stamp, cause string) {
	var kept string
	err := l.lock(id)
	if info, statErr := os.Stat(l.path(id)); statErr != nil || stampOf(info) != found {
		return
	}
	if err == nil {
		kept, err = l.moveAside(id, extension+".damaged")
	}
	if err != nil {
		l.tell(fmt.Sprintf("The saved game %q is damaged and was left as it is (%s).", id, cause))
		return
	}
	l.notify(fmt.Sprintf("A saved game is damaged and was set aside as %q (%s).", l.path(kept), cause))
}

// tell gives a notice about a lasting state, once.
func (l *Library) tell(sentence string) {
	if !l.told[sentence] {
		l.told[sentence] = true
		l.notify(sentence)
	}
}
