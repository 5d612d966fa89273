package puzzle

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A row of lichess's is about 200 bytes long.
const (
	maxRow  = 4 << 10 // a longer one is skipped
	maxLine = 1 << 20 // a longer one ends the reading
)

var errEndlessLine = errors.New("it has a line of over 1 MB, so it is not a puzzle CSV")

// line is a line of the file with its number, which counts from 1.
type line struct {
	number int
	text   string
}

// lineReader gives the lines that hold more than separators, whatever their encoding and ending.
type lineReader struct {
	scanner *bufio.Scanner
	number  int
}

func newLineReader(in io.Reader) *lineReader {
	scanner := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	scanner.Buffer(make([]byte, 64<<10), maxLine)
	scanner.Split(splitLines)
	return &lineReader{scanner: scanner}
}

func (r *lineReader) next() (line, error) {
	for r.scanner.Scan() {
		r.number++
		text := r.scanner.Bytes()
		if len(bytes.TrimLeft(text, " \t,;|\"\x1a")) > 0 {
			return line{r.number, string(text)}, nil
		}
	}
	switch err := r.scanner.Err(); {
	case err == nil:
		return line{}, io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		return line{}, errEndlessLine
	default:
		return line{}, err
	}
}

// splitLines is bufio.ScanLines, except that a lone carriage return ends a line too, as on an old Mac.
func splitLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	advance, token, err = bufio.ScanLines(data, atEOF)
	if advance == 0 {
		// A carriage return at the very end may yet be followed by its line feed.
		token = data[:max(len(data)-1, 0)]
	}
	if end := bytes.IndexByte(token, '\r'); end >= 0 {
		return end + 1, token[:end], nil
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, token, err
}
