package export

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/store/atomicfile"
)

// Kind is what a path holds.
type Kind int

// The kinds of Target.
const (
	Absent Kind = iota // nothing, or an empty file
	Games              // PGN
	Other
)

// ErrChanged is the error for a file that is no longer as Inspect found it.
var ErrChanged = errors.New("it has changed meanwhile; choose it again")

// Target is a path to which one game is to be saved, with what it holds now. Offer Create for an
// absent one. Otherwise offer Update and Append where they are possible, and Replace with a warning.
type Target struct {
	Path      string
	Kind      Kind
	Games     int  // how many it holds
	ThisGame  int  // the number among them, from 1, of the game being saved; 0 unless Update is possible
	CanAppend bool // false for UTF-16, and for a game that is not PGN

	game    *game.Game
	found   fs.FileInfo // nil if there was no file
	lineEnd string
	tail    string // the file's last few bytes
	match   match
}

// Create writes the game to an absent target.
func (t *Target) Create() error {
	if t.Kind != Absent {
		return fs.ErrExist
	}
	return t.Replace()
}

// Replace leaves the game as the file's only content.
func (t *Target) Replace() error {
	var text bytes.Buffer
	if err := t.game.Export(&text); err != nil {
		return err
	}
	if t.found == nil {
		err := Create(t.Path, text.Bytes())
		if errors.Is(err, fs.ErrExist) {
			return ErrChanged
		}
		return err
	}
	if err := t.checkUnchanged(); err != nil {
		return err
	}
	return Write(t.Path, text.Bytes())
}

// Append adds the game after all that the file holds.
func (t *Target) Append() error {
	if !t.CanAppend {
		return errors.New("this game cannot be added to it")
	}
	text, err := t.textOf(t.game)
	if err != nil {
		return err
	}
	blankLine := t.lineEnd + t.lineEnd
	switch {
	case strings.HasSuffix(t.tail, blankLine):
	case strings.HasSuffix(t.tail, t.lineEnd):
		text = t.lineEnd + text
	default:
		text = blankLine + text
	}
	return t.splice(t.found.Size(), t.found.Size(), text+blankLine)
}

// Update writes the game in the place of its earlier version, and leaves every other byte as it
// was. What that version holds is merged in, unless the user has deleted it since opening the game.
func (t *Target) Update() error {
	if t.ThisGame == 0 {
		return errors.New("it does not hold this game")
	}
	merged := t.game.Clone()
	merged.MergeOlder(t.match.kept)
	text, err := t.textOf(merged)
	if err != nil {
		return err
	}
	return t.splice(t.match.start, t.match.end, text)
}

// textOf returns a game with the file's line ends, and none after its result.
func (t *Target) textOf(g *game.Game) (string, error) {
	var text strings.Builder
	err := g.Export(&text)
	return strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", t.lineEnd), err
}

// splice puts text in the place of the file's bytes from start up to end.
func (t *Target) splice(start, end int64, text string) error {
	if err := t.checkUnchanged(); err != nil {
		return err
	}
	f, err := os.Open(t.Path)
	if err != nil {
		return fileerr.WithoutPath(err)
	}
	defer f.Close()
	content := io.MultiReader(
		io.NewSectionReader(f, 0, start),
		strings.NewReader(text),
		io.NewSectionReader(f, end, t.found.Size()-end),
		closeOnRead{f},
	)
	return fileerr.WithoutPath(atomicfile.Write(t.Path, content, atomicfile.Options{}))
}

// closeOnRead closes a file once it has been copied, since Windows cannot replace one that is open.
type closeOnRead struct{ file *os.File }

func (c closeOnRead) Read([]byte) (int, error) {
	if err := c.file.Close(); err != nil {
		return 0, err
	}
	return 0, io.EOF
}

func (t *Target) checkUnchanged() error {
	now, err := os.Stat(t.Path)
	if err != nil || now.Size() != t.found.Size() || !now.ModTime().Equal(t.found.ModTime()) {
		return ErrChanged
	}
	return nil
}
