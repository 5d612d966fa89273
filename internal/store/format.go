package store

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"unicode/utf8"
)

const version = 1

func encode(s Settings) string {
	text, _ := toml.Marshal(s) // numbers, strings and booleans always encode
	return string(text)
}

// decode reads a file's settings over the defaults, and returns the lines that it could not use.
func decode(file []byte) (s Settings, bad []string) {
	s = Defaults()
	if text := asText(file); !apply(&s, text) {
		for line := range strings.Lines(text) {
			if !apply(&s, line) {
				bad = append(bad, strings.TrimSpace(line))
			}
		}
	}
	if palette := s.Palette(); palette.Legible() != nil {
		s.LightSquare, s.DarkSquare, s.Highlight = "", "", ""
		bad = append(bad, "colours with too little contrast")
	}
	return s, bad
}

// asText undoes what editors do to a file: a byte-order mark, UTF-16, Windows-1252, other line endings.
func asText(file []byte) string {
	fallback := transform.Transformer(transform.Nop)
	if !utf8.Valid(file) {
		fallback = charmap.Windows1252.NewDecoder()
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback), file) // bad bytes become U+FFFD
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}

// apply changes s by a piece of TOML, wholly or not at all.
func apply(s *Settings, text string) bool {
	next := *s
	if toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&next) != nil || !next.valid() {
		return false
	}
	*s = next
	return true
}

// merge makes in stored the changes that lead from before to after, and so keeps whatever another
// running copy has changed meanwhile.
func merge(stored, before, after Settings) Settings {
	old := strings.Split(encode(before), "\n")
	for line := range strings.SplitSeq(encode(after), "\n") {
		if !slices.Contains(old, line) {
			apply(&stored, line)
		}
	}
	return stored
}
