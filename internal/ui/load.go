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
	"strings"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// collection is a file or a paste, and the games that it holds.
type collection struct {
	name    string
	read    func(use func(*io.SectionReader) error) error
	entries []pgn.Entry
	query   string // the last search, and what it found
	found   []pgn.Entry
}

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

func (u *UI) paste() {
	text := u.host.Clipboard()
	switch {
	case strings.TrimSpace(text) == "":
		u.reply("The clipboard holds no text. Copy a PGN game or a FEN position first")
	case pgn.IsFEN(text):
		u.openPosition(text)
	case isInvitation(text):
		u.openJoin(strings.TrimSpace(text))
	default:
		u.OpenText("the pasted text", []byte(text))
	}
}

func isInvitation(text string) bool {
	if len(text) > longestInvitation || !strings.Contains(text, "/") {
		return false
	}
	_, err := online.ParseInvitation(text)
	return err == nil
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
	u.reply(fmt.Sprintf("Could not read %s: %v", col.name, plain(err)))
}

// plain drops the operation and the path from a file error.
func plain(err error) error {
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}

// openEntry replays one game as a dialog's task. A game with a fault opens as far as the fault.
func (u *UI) openEntry(d *dialog, col *collection, entry pgn.Entry) {
	d.work.Start(u.host.Wake, func(context.Context) func() {
		var record *pgn.Game
		err := col.read(func(in *io.SectionReader) (err error) {
			if record, err = entry.Open(in); err == nil {
				_, err = variant.FromPGN(record)
			}
			return err
		})
		return func() {
			if u.closeNamed("loading"); err != nil && (record == nil || len(record.Moves) == 0) {
				u.failedToOpen(col, err)
				return
			}
			if err != nil {
				record.Result = rules.Undecided
				u.reply("Only the moves before a fault are shown: " + err.Error())
			}
			if u.replay(record); len(col.entries) > 1 {
				u.source = col
			}
		}
	})
}

func (u *UI) openCollection(col *collection) {
	d := &dialog{name: "file-games", title: fmt.Sprintf("%d games in %s", len(col.entries), col.name), width: 720, focus: "search"}
	search := func(then func()) {
		query := col.query
		d.work.Start(u.host.Wake, func(context.Context) func() {
			matches := pgn.Search(col.entries, query)
			return func() {
				col.found = matches
				then()
			}
		})
	}
	d.accept = func() {
		search(func() { // again, since the last letters may not have been searched for yet
			if len(col.found) > 0 {
				u.openEntry(d, col, col.found[0])
			}
		})
	}
	d.head = func(r *draw.Rect) {
		if u.c.Field(row(r), "search", "Search players, events, dates, openings", 100, &col.query) {
			search(func() { u.c.Rewind("entry") })
		}
	}
	d.list = func(r draw.Rect) {
		found := col.found
		if len(found) == 0 {
			u.placeholder(r, "No game matches.")
		}
		rows := widget.Rows{ID: "entry", Count: len(found), Height: gameRowHeight, Reveal: -1}
		u.c.List(r, rows, func(i int, r draw.Rect) {
			e := found[i]
			facts := known(fmt.Sprint("Game ", e.Number), date(e.Date), e.Event, e.Opening)
			if u.gameRow(r, rows, i, players(e.White, e.Black), strings.Join(facts, "  ·  "), e.Result) {
				u.openEntry(d, col, e)
			}
		})
	}
	u.open(d)
}
