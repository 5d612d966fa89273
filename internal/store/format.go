package store

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"grandmastergrid/internal/store/sharedfile"
)

const version = 1

func encode(s Settings) string {
	text, err := toml.Marshal(s)
	if err != nil {
		panic(fmt.Errorf("numbers, strings and booleans should always encode: %w", err))
	}
	return string(text)
}

// decode reads a file's settings over earlier ones, and returns what it could not use.
func decode(file []byte, s Settings) (_ Settings, bad []string) {
	text, err := sharedfile.Text(file)
	if err != nil {
		return s, []string{err.Error()}
	}
	if !s.apply(text) {
		for _, part := range statement.FindAllString(text, -1) {
			if !slices.ContainsFunc(spellings(part), s.apply) {
				bad = append(bad, strings.TrimSpace(part))
			}
		}
	}
	for _, typed := range []*string{&s.EnginePath, &s.Server, &s.HostAddress} {
		*typed = strings.TrimSpace(*typed)
	}
	if !s.keepLegible() {
		bad = append(bad, "colours with too little contrast")
	}
	return s, bad
}

// statement is a line, or a list that runs over several.
var statement = regexp.MustCompile(`[^\n=#]*=[ \t]*\[(?:[^\]=#]|#.*\n)*\].*|.+`)

// typedSetting is a key and a value in any quotes or none, perhaps with a comment after them.
var typedSetting = regexp.MustCompile(`^([\w -]+)=[\s\pZ]*(?:'([^']*)'|"([^"]*)"|[‘“„](.*)[’”“]|([^\s'"‘“„\[].*?))(?:[\s\pZ]+#.*)?$`)

// spellings returns a statement, and then the ways to write it in TOML if a person typed it loosely:
// in other letter case, with spaces around the value, or with the wrong quotes.
func spellings(statement string) []string {
	statement = strings.TrimSpace(statement)
	parts := typedSetting.FindStringSubmatch(statement)
	if parts == nil {
		return []string{statement}
	}
	key := strings.Join(strings.Fields(strings.ReplaceAll(parts[1], "-", " ")), "_")
	value := strings.TrimSpace(strings.Join(parts[2:], ""))
	lower := strings.ToLower(value)
	return []string{statement, key + " = " + quoted(value), key + " = " + quoted(lower), key + " = " + lower}
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quoted(value string) string { return `"` + escaper.Replace(value) + `"` }

// apply changes s by a piece of TOML, wholly or not at all.
func (s *Settings) apply(text string) bool {
	next := *s
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&next)
	if err != nil || !next.valid() {
		return false
	}
	*s = next
	return true
}

// keepLegible gives up as few of the player's colours as it must, and reports whether that was none.
func (s *Settings) keepLegible() bool {
	const light, dark, highlight = 1, 2, 4
	for _, drop := range []int{0, highlight, dark, light, highlight | dark, highlight | light, dark | light, light | dark | highlight} {
		next := *s
		if drop&light != 0 {
			next.LightSquare = ""
		}
		if drop&dark != 0 {
			next.DarkSquare = ""
		}
		if drop&highlight != 0 {
			next.Highlight = ""
		}
		palette := next.Palette()
		if palette.Legible() == nil {
			*s = next
			return drop == 0
		}
	}
	return false
}

// merge makes in stored the changes that lead from before to after, and so keeps whatever another
// running copy has changed meanwhile.
func merge(stored, before, after Settings) Settings {
	old := strings.Split(encode(before), "\n")
	for line := range strings.SplitSeq(encode(after), "\n") {
		if !slices.Contains(old, line) {
			stored.apply(line)
		}
	}
	if !stored.keepLegible() { // each copy's colours suit only its own theme
		stored.Theme = after.Theme
		stored.LightSquare = after.LightSquare
		stored.DarkSquare = after.DarkSquare
		stored.Highlight = after.Highlight
	}
	return stored
}
