package export

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

// Inspect finds out what saving a game to a path would meet. Opened is the game as the user opened
// it, or nil: it finds the earlier version even after edits, and tells what the user has deleted.
// The caller must not change either game while it runs, so pass copies from another goroutine.
func Inspect(ctx context.Context, path string, g, opened *game.Game) (*Target, error) {
	t := &Target{Path: path, game: g.Clone()}
	t.game.Normalize()
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return t, nil
	case err != nil:
		return nil, fileerr.WithoutPath(err)
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	}
	t.found = info
	if info.Size() == 0 {
		return t, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, fileerr.WithoutPath(err)
	}
	defer f.Close()
	if err := t.read(ctx, f, opened); err != nil {
		return nil, fileerr.WithoutPath(err)
	}
	return t, nil
}

func (t *Target) read(ctx context.Context, f *os.File, opened *game.Game) error {
	editable, err := t.readEnds(f)
	if err != nil {
		return err
	}
	t.Kind = Other
	reader := pgn.NewReader(f)
	for ctx.Err() == nil {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) || errors.Is(err, pgn.ErrNotPGN) {
			return nil
		}
		if err != nil {
			return err
		}
		t.Kind = Games
		t.Games++
		t.CanAppend = editable && t.game.Variant() == variant.Standard
		if !t.CanAppend {
			continue
		}
		found := matchRecord(f, record, t.game, opened)
		if found.likeness > t.match.likeness {
			t.match = found
			t.ThisGame = record.Number
		}
	}
	return ctx.Err()
}

// readEnds learns how the file's lines end, and reports whether UTF-8 may be written into it.
func (t *Target) readEnds(f *os.File) (editable bool, err error) {
	size := t.found.Size()
	head := make([]byte, min(size, 4096))
	if _, err := f.ReadAt(head, 0); err != nil {
		return false, err
	}
	tail := make([]byte, min(size, 4))
	if _, err := f.ReadAt(tail, size-int64(len(tail))); err != nil {
		return false, err
	}
	t.tail = string(tail)
	switch {
	case bytes.Contains(head, []byte("\r\n")):
		t.lineEnd = "\r\n"
	case bytes.Contains(head, []byte("\r")):
		t.lineEnd = "\r"
	default:
		t.lineEnd = "\n"
	}
	return !bytes.Contains(head, []byte{0}), nil
}

// match is a game of the file that is an earlier version of the one being saved.
type match struct {
	likeness   likeness
	start, end int64
	kept       *game.Game // that version, less what the user has deleted
}

type likeness int

const (
	different likeness = iota
	continued          // its main line is part of the game being saved
	sameMoves
)

// matchRecord accepts only a game that can be read whole, so that updating it loses no text.
func matchRecord(f *os.File, record *pgn.Record, g, opened *game.Game) match {
	asOpened := opened != nil && sameHeading(record.Tags, opened.Tags)
	if !asOpened && !sameHeading(record.Tags, g.Tags) {
		return match{}
	}
	start, end := record.Span()
	read, err := pgn.NewReader(io.NewSectionReader(f, start, end-start)).Read()
	if err != nil || len(read.Notes) > 0 {
		return match{}
	}
	held, err := game.FromPGN(read)
	if err != nil {
		return match{}
	}
	found := match{start: start, end: end, kept: held}
	switch {
	case asOpened && opened.SameMoves(held):
		found.likeness = sameMoves
		held.Forget(opened, g)
	case g.SameMoves(held):
		found.likeness = sameMoves
	case record.Plies > 0 && g.HasMainLineOf(held):
		found.likeness = continued
	}
	return found
}

// sameHeading takes a missing tag for an unknown one.
func sameHeading(a, b pgn.Tags) bool {
	for _, name := range []string{"White", "Black", "Date", "Event", "Round"} {
		bothUnknown := game.IsUnknown(a.Get(name)) && game.IsUnknown(b.Get(name))
		if !bothUnknown && strings.TrimSpace(a.Get(name)) != strings.TrimSpace(b.Get(name)) {
			return false
		}
	}
	return true
}
