package store

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const version = 1

func encode(s Settings) string {
	text, _ := toml.Marshal(s) // numbers, strings and booleans always encode
	return string(text)
}

// decode reads a file's settings over earlier ones, and returns what it could not use.
func decode(file []byte, s Settings) (_ Settings, bad []string) {
	if text := asText(file); !apply(&s, text) {
		for _, part := range statement.FindAllString(text, -1) {
			if !apply(&s, part) {
				bad = append(bad, strings.TrimSpace(part))
			}
		}
	}
	if !s.keepLegible() {
		bad = append(bad, "colours with too little contrast")
	}
	return s, bad
}

// statement is a line, or a list that runs over several.
var statement = regexp.MustCompile(`[^\n=#]*=[ \t]*\[(?:[^\]=#]|#.*\n)*\].*|.+`)

// keepLegible gives up as few of the player's colours as it must, and reports whether that was none.
func (s *Settings) keepLegible() bool {
	for _, drop := range [...]int{0b000, 0b100, 0b010, 0b001, 0b110, 0b101, 0b011, 0b111} {
		next := *s
		for i, color := range [...]*string{&next.LightSquare, &next.DarkSquare, &next.Highlight} {
			if drop>>i&1 == 1 {
				*color = ""
			}
		}
		if palette := next.Palette(); palette.Legible() == nil {
			*s = next
			return drop == 0
		}
	}
	return false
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
	for i := range after.Wins { // results add up
		stored.Wins[i] = max(0, stored.Wins[i]+after.Wins[i]-before.Wins[i])
		stored.Draws[i] = max(0, stored.Draws[i]+after.Draws[i]-before.Draws[i])
		stored.Losses[i] = max(0, stored.Losses[i]+after.Losses[i]-before.Losses[i])
	}
	after.Wins, after.Draws, after.Losses = before.Wins, before.Draws, before.Losses
	old := strings.Split(encode(before), "\n")
	for line := range strings.SplitSeq(encode(after), "\n") {
		if !slices.Contains(old, line) {
			apply(&stored, line)
		}
	}
	if !stored.keepLegible() { // each copy's colours suit only its own
		stored.Theme, stored.LightSquare, stored.DarkSquare, stored.Highlight = after.Theme, after.LightSquare, after.DarkSquare, after.Highlight
	}
	return stored
}
