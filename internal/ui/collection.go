package ui

import (
	"context"
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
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
