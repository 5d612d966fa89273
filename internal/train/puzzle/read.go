package puzzle

import (
	"errors"
	"fmt"
	"io"
)

// ErrNotPuzzles is the error for a file that has neither lichess's header nor its rows.
var ErrNotPuzzles = errors.New("it is not a puzzle CSV, which has the columns FEN, Moves and Rating")

// maxPreamble is how many lines, such as a title, may come before the header or the first row.
const maxPreamble = 20

// RowError is a row that holds no playable puzzle. Reading can go on after it.
type RowError struct {
	Line  int // from 1
	Cause error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Reader reads lichess's puzzle CSV as a stream, as it is served or as a spreadsheet saves it.
type Reader struct {
	lines    *lineReader
	ahead    []line // read in looking for the header, and still to be parsed
	columns  columns
	splitter splitter
}

// NewReader reads far enough to learn the file's columns.
func NewReader(in io.Reader) (*Reader, error) {
	r := &Reader{lines: newLineReader(in)}
	for range maxPreamble {
		next, err := r.lines.next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if c, ok := headerColumns(next.text); ok {
			return &Reader{lines: r.lines, columns: c}, c.check()
		}
		r.ahead = append(r.ahead, next)
		if c, ok := rowColumns(next.text); ok {
			r.columns = c
			return r, nil
		}
	}
	return nil, ErrNotPuzzles
}

// Read returns the next puzzle, a *RowError, or io.EOF. Any other error is final.
func (r *Reader) Read() (Puzzle, error) {
	for {
		next, err := r.nextLine()
		if err != nil {
			return Puzzle{}, err
		}
		p, err := r.parse(next.text)
		if err == nil {
			return p, nil
		}
		// Files that were joined repeat their header.
		if c, isHeader := headerColumns(next.text); !isHeader || c != r.columns {
			return Puzzle{}, &RowError{Line: next.number, Cause: err}
		}
	}
}

func (r *Reader) nextLine() (line, error) {
	if len(r.ahead) == 0 {
		return r.lines.next()
	}
	next := r.ahead[0]
	r.ahead = r.ahead[1:]
	return next, nil
}

func (r *Reader) parse(text string) (Puzzle, error) {
	if len(text) > maxRow {
		return Puzzle{}, fmt.Errorf("it is over %d characters long", maxRow)
	}
	cells, err := r.splitter.cells(text, r.columns.separator)
	if err != nil {
		return Puzzle{}, err
	}
	return r.columns.parse(cells)
}

// ReadAll reads a whole CSV into memory, and fails at the first bad row.
func ReadAll(in io.Reader) (Set, error) {
	reader, err := NewReader(in)
	if err != nil {
		return nil, err
	}
	var set Set
	for {
		p, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return set, nil
		}
		if err != nil {
			return nil, err
		}
		set = append(set, p)
	}
}
