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

	otherTags   string // the values of all other tags, for searching
	plies, line int
	offset      int64
}

// List returns a file's games by their tags, without replaying them. It calls
// progress, unless nil, with the number of bytes read so far. If it is cancelled,
// the input fails or there are over a million games, it returns those found so
// far with the error.
func List(ctx context.Context, in io.Reader, progress func(read int64)) ([]Entry, error) {
	reader := NewReader(&progressReader{ctx: ctx, in: in, progress: progress})
	var entries []Entry
	names := sharedNames{}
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
		entries = append(entries, record.entry(names))
	}
}

func (r *Record) entry(names sharedNames) Entry {
	e := Entry{Number: r.Number, Result: r.Result, plies: r.Plies, line: r.line, offset: r.offset}
	var eco, opening string
	var others []byte
	for _, tag := range r.Tags {
		switch strings.ToLower(tag.Name) {
		case "white":
			e.White = names.share(tag.Value)
		case "black":
			e.Black = names.share(tag.Value)
		case "event":
			e.Event = names.share(tag.Value)
		case "date":
			e.Date = names.share(tag.Value)
		case "eco":
			eco = tag.Value
		case "opening":
			opening = tag.Value
		default:
			others = append(others, tag.Value...)
			others = append(others, ' ')
		}
	}
	e.Opening = names.share(strings.TrimSpace(eco + " " + opening))
	e.otherTags = string(others)
	return e
}

// sharedNames saves memory by giving entries one copy of a name that recurs.
type sharedNames map[string]string

func (s sharedNames) share(name string) string {
	if shared, ok := s[name]; ok {
		return shared
	}
	if len(s) < 1<<16 {
		s[name] = name
	}
	return name
}

// progressReader reports how much has been read, and stops when its context does.
type progressReader struct {
	ctx      context.Context
	in       io.Reader
	progress func(int64)
	read     int64
}

func (r *progressReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := r.in.Read(p)
	r.read += int64(n)
	if r.progress != nil {
		r.progress(r.read)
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
	r := &Reader{lexer: lexer{source: source{in: in, line: e.line}}, begun: true, pending: newRecord(e.Number)}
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
