package pgn

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
)

// usualItems is room for the moves of most games.
const usualItems = 128

// Reader reads a file's games one after another, holding only one at a time.
type Reader struct {
	lexer   lexer
	begun   bool
	ahead   token   // the first token that no record has taken
	pending *Record // the next record, holding any comments above its tags
}

// NewReader returns a Reader of text in UTF-8, UTF-16, UTF-32 or Windows-1252
// (which covers Latin-1), with any line ending.
func NewReader(in io.Reader) *Reader {
	return &Reader{lexer: lexer{source: source{in: in, line: 1}}, pending: newRecord(1)}
}

// Read returns the next game, or io.EOF after the last. With an *Error it
// returns as much of the game as came before the fault, and Read may be called
// again for the games after it. Any other error is final.
func (r *Reader) Read() (*Game, error) {
	record, err := r.Next()
	if err != nil {
		return nil, err
	}
	return record.Game()
}

// Next returns the next game without replaying it, which is many times quicker
// than Read. Every error is final: io.EOF, ErrNotPGN or one of the input's own.
func (r *Reader) Next() (*Record, error) {
	if !r.begun {
		if err := r.begin(); err != nil {
			r.lexer.err = err
			r.ahead = token{}
		}
	}
	if r.ahead.kind == endToken {
		return nil, r.lexer.err
	}
	record := r.pending
	r.pending = newRecord(record.Number + 1)
	record.items = slices.Grow(record.items, usualItems)
	for r.ahead.kind != endToken && !record.Terminated && !record.endsBefore(r.ahead) {
		record.add(r.ahead)
		r.ahead = r.lexer.next(record.Terminated)
	}
	if r.ahead.kind == endToken && r.lexer.failed() && !record.Terminated {
		return nil, r.lexer.err
	}
	for r.ahead.kind == commentToken && r.ahead.breaks == 0 {
		record.add(r.ahead)
		r.ahead = r.lexer.next(true)
	}
	r.skipToGame(record)
	if r.ahead.kind == endToken {
		for _, comment := range r.pending.items {
			record.keep(comment)
		}
		record.end = max(record.end, r.pending.end)
	}
	record.settleResult()
	return record, nil
}

func (r *Reader) begin() error {
	r.begun = true
	r.lexer.decodeWide()
	head := r.lexer.ahead(64)
	if len(head) == 0 && !r.lexer.failed() {
		return fmt.Errorf("%w: it is empty", ErrNotPGN)
	}
	if bytes.Count(head, []byte{0}) > 1 {
		return fmt.Errorf("%w: it holds binary data; if it is an archive or a database, get the games out as text first", ErrNotPGN)
	}
	r.ahead = r.lexer.next(true)
	r.skipToGame(r.pending)
	if r.ahead.kind == endToken && !r.lexer.failed() {
		return fmt.Errorf(`%w: it has no tags like [Event "?"] and no moves like 1. e4 e5`, ErrNotPGN)
	}
	return nil
}

// skipToGame passes over what lies between games. Comments go to the next
// game, and other text is noted on the given one.
func (r *Reader) skipToGame(noted *Record) {
	var first, last token
	for r.ahead.isBetweenGames() {
		switch r.ahead.kind {
		case commentToken:
			r.pending.add(r.ahead)
		case proseToken, faultToken:
			last = r.ahead
			if first.line == 0 {
				first = last
			}
		}
		r.ahead = r.lexer.next(true)
	}
	text := strings.TrimSpace(first.text)
	switch {
	case first.line == 0:
	case first.kind == faultToken:
		noted.notes.add(first.line, "skipped text outside any game, where %s", text)
	case first.line == last.line:
		noted.notes.add(first.line, "skipped text outside any game: %.40q", text)
	default:
		noted.notes.add(first.line, "skipped text outside any game, from %.40q to line %d", text, last.line)
	}
}

// isBetweenGames reports whether a token cannot be the first of a game.
func (t token) isBetweenGames() bool {
	return t.kind == commentToken || t.kind == proseToken || t.kind == faultToken || t.kind == wrapperToken
}
