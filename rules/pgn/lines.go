package pgn

import (
	"errors"
	"io"
	"iter"
)

// Lines streams the lines of a text that is not PGN, such as a list of positions,
// decoded as [NewReader] decodes. The first error ends it.
func Lines(in io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		l := lexer{source: source{in: in}}
		l.decodeWide()
		for l.current() != endOfInput {
			line := l.restOfLine()
			if len(line) > maxText {
				yield("", errors.New("a line is longer than 1 MB"))
				return
			}
			if l.take() == endOfInput && l.failed() {
				break // the line was cut short
			}
			if !yield(line, nil) {
				return
			}
		}
		if l.failed() {
			yield("", l.err)
		}
	}
}
