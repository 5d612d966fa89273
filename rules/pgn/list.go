package pgn

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"grandmastergrid/rules"
)

// Entry is one row in the list of a file's games.
type Entry struct {
	Number                    int // from 1
	White, Black, Event, Date string
	Opening                   string // the ECO and Opening tags together
	Result                    rules.Result

	site, round string // only searched
	plies, line int
	offset      int64
}

// List returns a file's games by their tags, without replaying them. It calls
// progress, unless nil, with the number of bytes read so far. If it is cancelled,
// the input fails or there are over a million games, it returns those found so
// far with the error.
func List(ctx context.Context, in io.Reader, progress func(read int64)) ([]Entry, error) {
	reader := NewReader(&meter{ctx: ctx, in: in, progress: progress})
	var entries []Entry
	names := map[string]string{}
	for {
		record, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return entries, nil
		case err != nil:
			return entries, err
		case len(entries) == maxEntries:
			return entries, errors.New("the file has over a million games, and only those are listed; split it to see the rest")
		}
		// Names recur, so entries share them.
		tag := func(name string) string {
			value := record.Tags.Get(name)
			if shared, ok := names[value]; ok {
				return shared
			}
			if len(names) < 1<<16 {
				names[value] = value
			}
			return value
		}
		entries = append(entries, Entry{
			Number: record.Number, Result: record.Result, plies: record.Plies, line: record.line, offset: record.offset,
			White: tag("White"), Black: tag("Black"), Event: tag("Event"), site: tag("Site"), Date: tag("Date"), round: tag("Round"),
			Opening: strings.TrimSpace(tag("ECO") + " " + tag("Opening")),
		})
	}
}

// meter reports how much has been read, and stops when its context does.
type meter struct {
	ctx      context.Context
	in       io.Reader
	progress func(int64)
	read     int64
}

func (m *meter) Read(p []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.in.Read(p)
	if m.read += int64(n); m.progress != nil {
		m.progress(m.read)
	}
	return n, err
}

var errChanged = errors.New("the file has changed since it was listed; open it again")

// Open replays the entry's game from the file that was listed, as Reader.Read
// would. It goes straight there, except that UTF-16 and UTF-32 are decoded from
// the start.
func (e Entry) Open(file io.ReaderAt) (*Game, error) {
	if e.Number == 1 {
		return e.read(NewReader(io.NewSectionReader(file, 0, math.MaxInt64)))
	}
	head := make([]byte, headSize)
	n, err := file.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	in := io.Reader(io.NewSectionReader(file, e.offset, math.MaxInt64-e.offset))
	if wide := wideEncoding(head[:n]); wide != nil {
		in = wide.NewDecoder().Reader(io.NewSectionReader(file, 0, math.MaxInt64))
		if _, err := io.CopyN(io.Discard, in, e.offset); err != nil {
			return nil, fmt.Errorf("%w (%w)", errChanged, err)
		}
	}
	r := &Reader{lexer: lexer{source: source{in: in, line: e.line}}, begun: true, pending: &Record{Number: e.Number}}
	r.ahead = r.lexer.next(false)
	r.skipToGame(r.pending)
	return e.read(r)
}

func (e Entry) read(r *Reader) (*Game, error) {
	record, err := r.Next()
	switch {
	case errors.Is(err, io.EOF):
		return nil, errChanged
	case err != nil:
		return nil, err
	case record.Plies != e.plies || record.Tags.Get("White") != e.White || record.Tags.Get("Black") != e.Black:
		return nil, errChanged
	}
	return record.Game()
}
