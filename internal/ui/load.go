package ui

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// OpenFile opens the games or the position in a file.
func (u *UI) OpenFile(path string) {
	u.load(&collection{name: filepath.Base(path), read: func(use func(*io.SectionReader) error) error {
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			return errors.New("it is not a file")
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		return errors.Join(use(io.NewSectionReader(file, 0, info.Size())), file.Close())
	}})
}

// OpenText opens the games or the position in some text.
func (u *UI) OpenText(name string, text []byte) {
	u.load(&collection{name: name, read: func(use func(*io.SectionReader) error) error {
		return use(io.NewSectionReader(bytes.NewReader(text), 0, int64(len(text))))
	}})
}

func (u *UI) openPosition(fen string) {
	switch position, err := rules.ParseFEN(fen); {
	case err != nil:
		u.reply("That position cannot be used: " + err.Error())
	case u.editor() != nil:
		u.editor().draft = position.Setup()
	default:
		u.closeAll()
		u.openNewGame(position)
	}
}

// load lists a collection behind a progress bar. Closing the dialog cancels it.
func (u *UI) load(col *collection) {
	const name = "loading"
	var percent atomic.Int64
	d := &dialog{name: name, title: "Opening", width: 400, focus: "close", body: func(r *draw.Rect) {
		u.c.Text(r.CutTop(24, gap), col.name, widget.Body)
		u.c.Progress(r.CutTop(16, gap), float32(percent.Load())/100)
	}}
	u.open(d)
	d.work.Start(u.host.Wake, func(ctx context.Context) func() {
		var fen string
		var record *pgn.Game
		err := col.read(func(in *io.SectionReader) (err error) {
			if league.IsRecord(head(in)) {
				record, err = readLeague(in)
			} else if fen = asFEN(in); fen == "" {
				col.entries, err = pgn.List(ctx, in, func(read int64) {
					if now := read * 100 / max(in.Size(), 1); percent.Swap(now) != now {
						u.host.Wake()
					}
				})
			}
			return err
		})
		return func() {
			if err == nil && record == nil && fen == "" && len(col.entries) == 0 {
				err = errors.New("it holds no game")
			}
			switch {
			case len(col.entries) == 1 && err == nil:
				u.openEntry(d, col, col.entries[0])
				return
			case record != nil:
				u.replay(record)
			case fen != "":
				u.openPosition(fen)
			}
			if u.closeNamed(name); len(col.entries) > 0 {
				col.found = col.entries
				u.c.Rewind("entry")
				u.openCollection(col)
			}
			if err != nil {
				u.failedToOpen(col, err)
			}
		}
	})
}

func readLeague(in io.Reader) (*pgn.Game, error) {
	g, err := variant.ReadLeague(in)
	if err != nil {
		return nil, err
	}
	return g.PGN(), nil
}

// head returns enough of a file to tell what it is.
func head(in *io.SectionReader) []byte {
	text, _ := io.ReadAll(io.NewSectionReader(in, 0, 512)) // whatever reads it next meets any error again
	return text
}

// asFEN returns the content if it is meant as a position, and otherwise "".
func asFEN(in *io.SectionReader) string {
	const longest = 512
	if in.Size() > longest {
		return ""
	}
	text, err := io.ReadAll(transform.NewReader(io.NewSectionReader(in, 0, in.Size()), unicode.BOMOverride(transform.Nop)))
	if err != nil || !pgn.IsFEN(string(text)) {
		return ""
	}
	return string(text)
}

func (u *UI) failedToOpen(col *collection, err error) {
	u.reply(fmt.Sprintf("Could not read %s: %v", col.name, withoutPath(err)))
}

// withoutPath drops the operation and the path from a file error.
func withoutPath(err error) error {
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}
