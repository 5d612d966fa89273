package league

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// longestWord is more than any turn needs, and bounds the reader's memory.
const longestWord = 512

// scanner splits a record at white space, and counts its lines however they end.
type scanner struct {
	in             *bufio.Reader
	last           rune
	line, wordLine int
}

func newScanner(r io.Reader) *scanner {
	decoded := transform.NewReader(r, utf.BOMOverride(encoding.Nop.NewDecoder()))
	return &scanner{in: bufio.NewReader(decoded), line: 1, wordLine: 1}
}

// word returns the next word, or "" at the end.
func (s *scanner) word() (string, error) {
	var word []rune
	for len(word) <= longestWord {
		r, _, err := s.in.ReadRune()
		if errors.Is(err, io.EOF) {
			return string(word), nil
		}
		if err != nil {
			return "", err
		}
		if r == '\r' || r == '\n' && s.last != '\r' {
			s.line++
		}
		s.last = r
		if !unicode.IsSpace(r) {
			word = append(word, r)
			s.wordLine = s.line
		} else if len(word) > 0 {
			return string(word), nil
		}
	}
	return "", fmt.Errorf("%.20q goes on too long to be a turn", string(word))
}

// header reads the first line.
func (s *scanner) header() (version string, seed uint64, err error) {
	var words [3]string
	var lines [3]int
	for i := range words {
		words[i], err = s.word()
		if err != nil {
			return "", 0, err
		}
		lines[i] = s.wordLine
	}
	s.wordLine = lines[0]
	version = words[1]
	numbered := strings.Trim(version, "0123456789") == ""
	seed, err = strconv.ParseUint(words[2], 10, 64)
	switch {
	case words[0] == "":
		return "", 0, errors.New("the record is empty")
	case words[0] != recordName || !numbered || lines[2] != lines[0] || words[2] == "":
		return "", 0, fmt.Errorf("a League record starts with a line like \"%s %s 42\", where 42 is the seed", recordName, firstVersion)
	case version != firstVersion && version != timeVersion:
		return "", 0, fmt.Errorf("this League record is of version %.20s, and only versions %s and %s can be read; a newer release may open it",
			version, firstVersion, timeVersion)
	case err != nil:
		return "", 0, fmt.Errorf("the seed %.24q is not a whole number from 0 to 18446744073709551615", words[2])
	}
	return version, seed, nil
}
