package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Entry is one row in the list of games.
type Entry struct {
	ID           string
	Played       time.Time // when it was last saved in play, or changed by another program
	Date         string    // the Date tag, such as "2026.03.14"
	White, Black string
	Result       rules.Result
	Variant      variant.Name
	Analysis     bool
}

// row is what the index remembers of one version of a file.
type row struct {
	Stamp              stamp
	Date, White, Black string
	Result             rules.Result
	Variant            variant.Name
	Analysis           bool
	Ours               bool   // whether it was played here, as its tags tell
	Fault              string // why it is not listed, or ""
	Damaged            bool
}

type file struct {
	id    string
	stamp stamp
}

// List returns the games, the one played last first. It reads only the files
// that have changed since any copy last listed them, and sets damaged ones aside.
func (l *Library) List() ([]Entry, error) {
	l.beginDiskWork()
	defer l.endDiskWork()
	files, err := l.files()
	if err != nil {
		return nil, fmt.Errorf("the saved games cannot be listed: %w", err)
	}
	l.updateIndex(files)
	entries := make([]Entry, 0, len(files)+len(l.drafts))
	for id, d := range l.drafts {
		if d.unsaved {
			entries = append(entries, d.entry(id))
		}
	}
	for _, f := range files {
		r := l.rows[f.id]
		switch {
		case l.isUnsaved(f.id):
		case r.Damaged:
			l.setAside(f.id, r.Stamp, r.Fault)
		case r.Fault != "":
			l.notifyOnce(fmt.Sprintf("%q is not listed: %s.", f.id, r.Fault))
		default:
			entries = append(entries, r.entry(f.id))
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Played.Compare(a.Played) })
	return entries, nil
}

func (r row) entry(id string) Entry {
	return Entry{
		ID: id, Played: time.Unix(0, r.Stamp.Modified), Date: r.Date, White: r.White, Black: r.Black,
		Result: r.Result, Variant: r.Variant, Analysis: r.Analysis,
	}
}

func (d *draft) entry(id string) Entry {
	tags := d.game.Tags
	return Entry{
		ID: id, Played: d.modified, Date: tags.Get("Date"), White: tags.Get("White"), Black: tags.Get("Black"),
		Result: d.game.Result, Variant: d.game.Variant(), Analysis: IsAnalysis(tags),
	}
}

// files returns the folder's PGN files, newest first. A missing folder has none.
func (l *Library) files() ([]file, error) {
	listing, err := os.ReadDir(l.dir)
	if err != nil && !isAbsent(err) {
		return nil, err
	}
	files := make([]file, len(listing))
	inParallel(len(listing), func(i int) {
		// Windows has the stamps in the listing already; a link needs a look at its target.
		id := listing[i].Name()
		info, err := listing[i].Info()
		if err == nil && !info.Mode().IsRegular() {
			info, err = os.Stat(l.path(id))
		}
		if err == nil && info.Mode().IsRegular() && checkID(id) == nil {
			files[i] = file{id, stampOf(info)}
		}
	})
	files = slices.DeleteFunc(files, func(f file) bool { return f.id == "" })
	slices.SortFunc(files, func(a, b file) int {
		return cmp.Or(cmp.Compare(b.stamp.Modified, a.stamp.Modified), cmp.Compare(b.id, a.id))
	})
	return files, nil
}

// readRow gives a file that cannot be read no stamp, so that it is tried again.
func (l *Library) readRow(id string) row {
	text, found, err := readFile(l.path(id))
	if err != nil {
		return row{Fault: err.Error()}
	}
	return parseRow(text, found)
}

func parseRow(text []byte, found stamp) row {
	r := row{Stamp: found}
	record, err := decode(withoutMoves(text))
	if record != nil {
		r.Date = record.Tags.Get("Date")
		r.White = record.Tags.Get("White")
		r.Black = record.Tags.Get("Black")
		r.Variant = game.VariantOf(record.Tags)
		r.Result = record.Result
		r.Analysis = IsAnalysis(record.Tags)
		r.Ours = playedHere(record.Tags)
	}
	if err != nil {
		r.Fault = err.Error()
		r.Damaged = errors.As(err, new(damage))
	}
	return r
}

// withoutMoves cuts a file that is plainly one game down to its tags and result,
// which is all that a row needs. Any other file it returns whole.
func withoutMoves(text []byte) []byte {
	tags, moves, _ := bytes.Cut(bytes.TrimSpace(text), []byte("]\n\n"))
	result := moves[bytes.LastIndexAny(moves, " \n")+1:]
	if bytes.Contains(moves, []byte("\n[")) || bytes.Contains(moves, []byte("\n\n")) ||
		!bytes.Contains(tags, slices.Concat([]byte(`[Result "`), result, []byte(`"`))) {
		return text
	}
	return slices.Concat(tags, []byte("]\n\n"), result)
}

// inParallel calls do for each index below n, on every core.
func inParallel(n int, do func(i int)) {
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for first := range min(workers, n) {
		group.Go(func() {
			defer crash.Guard()
			for i := first; i < n; i += workers {
				do(i)
			}
		})
	}
	group.Wait()
}
