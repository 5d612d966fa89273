package pgn

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"grandmastergrid/rules/internal/typeset"
)

const (
	invisible  rune = -1 // what typeset.Plain gives for a character that takes no room
	endOfInput rune = -2
)

const (
	headSize         = 512 // bytes from which the encoding is told
	longestCharacter = 24  // bytes, for a colour code
)

// wideEncoding recognises UTF-16 and UTF-32 in a file's first bytes, by a mark
// or by the zeros that pad ASCII. For all else it returns nil.
func wideEncoding(head []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	padded := func(i int) bool { return zeros[i] > len(head)/4 && zeros[1-i] <= len(head)/32 }
	switch text := string(head); {
	case strings.HasPrefix(text, "\xff\xfe\x00\x00"), strings.HasPrefix(text, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(text, "\xfe\xff"), padded(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case strings.HasPrefix(text, "\xff\xfe"), padded(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	return nil
}

// source is a stream of characters in which every line ends with '\n'. Bytes
// that are not UTF-8 count as Windows-1252, one at a time, because collections
// of games are often joined from files of both kinds.
type source struct {
	in     io.Reader
	store  []byte
	buf    []byte // the unread end of store
	err    error  // why in gave no more
	offset int64  // of buf, in the text after any wide decoding
	line   int
	column int // in bytes, from 0
}

// failed reports whether the input broke off before its end.
func (s *source) failed() bool { return s.err != nil && !errors.Is(s.err, io.EOF) }

// decodeWide switches to UTF-16 or UTF-32 if the input starts like them.
func (s *source) decodeWide() {
	wide := wideEncoding(s.ahead(headSize))
	if wide == nil || s.failed() {
		return
	}
	rest := io.Reader(bytes.NewReader(s.buf))
	if s.err == nil {
		rest = io.MultiReader(rest, s.in)
	}
	*s = source{in: wide.NewDecoder().Reader(rest), line: s.line}
}

// ahead returns the next n bytes without consuming them, or fewer at the end.
func (s *source) ahead(n int) []byte {
	if len(s.buf) < n && s.err == nil {
		// The store grows with use, so that a small file costs little.
		if len(s.store) < max(2*n, 64<<10) {
			s.store = make([]byte, max(2*n, 2*len(s.store)))
		}
		kept := copy(s.store, s.buf)
		for kept < n && s.err == nil {
			var read int
			read, s.err = s.in.Read(s.store[kept:])
			kept += read
		}
		s.buf = s.store[:kept]
	}
	return s.buf[:min(n, len(s.buf))]
}

// peek returns the next character and its size in bytes.
func (s *source) peek() (rune, int) {
	if len(s.buf) > 0 && s.buf[0] >= ' ' && s.buf[0] < utf8.RuneSelf {
		return rune(s.buf[0]), 1
	}
	return decode(s.ahead(longestCharacter))
}

// current returns the next character as it is written.
func (s *source) current() rune {
	r, _ := s.peek()
	return r
}

// plain returns the next character as notation means it.
func (s *source) plain() rune {
	if len(s.buf) > 0 && s.buf[0] >= ' ' && s.buf[0] < utf8.RuneSelf {
		return rune(s.buf[0])
	}
	return typeset.Plain(s.current())
}

// take consumes and returns the next character.
func (s *source) take() rune {
	r, size := s.peek()
	s.buf = s.buf[size:]
	s.offset += int64(size)
	s.column += size
	if r == '\n' {
		s.line++
		s.column = 0
	}
	return r
}

// byteSet holds printable ASCII characters.
type byteSet [256]bool

func printableExcept(chars string) *byteSet {
	var set byteSet
	for c := ' '; c <= '~'; c++ {
		set[c] = !strings.ContainsRune(chars, c)
	}
	return &set
}

// takeRun consumes the buffered characters that are in the set, in one step.
// The result is good until the source is next used.
func (s *source) takeRun(set *byteSet) []byte {
	n := 0
	for n < len(s.buf) && set[s.buf[n]] {
		n++
	}
	run := s.buf[:n]
	s.buf = s.buf[n:]
	s.offset += int64(n)
	s.column += n
	return run
}

// preview returns the next n bytes or so as notation means them.
func (s *source) preview(n int) string {
	text := make([]byte, 0, n)
	for rest := s.ahead(n); len(rest) > 0; {
		r, size := decode(rest)
		if plain := typeset.Plain(r); plain != invisible {
			text = utf8.AppendRune(text, plain)
		}
		rest = rest[size:]
	}
	return string(text)
}

// colourCode is what a terminal's colours leave in captured output.
var colourCode = regexp.MustCompile(`^\x1b\[[\d;]{0,20}[mK]`)

// decode returns the first character of b. Control characters and colour codes
// count as spaces.
func decode(b []byte) (rune, int) {
	r, size := utf8.DecodeRune(b)
	switch {
	case r >= ' ' && r < utf8.RuneSelf:
		return r, 1
	case size == 0:
		return endOfInput, 0
	case bytes.HasPrefix(b, []byte("\r\r\n")):
		return '\n', 3
	case bytes.HasPrefix(b, []byte("\r\n")):
		return '\n', 2
	case r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n', size
	case r == '\x1b':
		return ' ', max(1, len(colourCode.Find(b)))
	case r < ' ':
		return ' ', 1
	case r == utf8.RuneError && size == 1:
		return charmap.Windows1252.DecodeByte(b[0]), 1
	}
	return r, size
}
