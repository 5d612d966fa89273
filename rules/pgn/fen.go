package pgn

import (
	"regexp"
	"strings"
)

// fenWrapper matches the markup that forums put around a position.
var fenWrapper = regexp.MustCompile(`(?i)\[/?fen\]`)

// IsFEN reports whether text, such as a paste, is meant as a position rather
// than as games. It need not be a valid one: rules.ParseFEN then names the fault.
func IsFEN(text string) bool {
	text = fenWrapper.ReplaceAllString(text, "")
	lines := strings.FieldsFunc(strings.TrimSpace(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) != 1 {
		return false
	}
	// A game on one line has more than the one FEN tag, or moves after it.
	line := lines[0]
	end := strings.IndexByte(line, ']')
	if strings.Contains(line, "{") || (end >= 0 && end < len(line)-1) {
		return false
	}
	for word := range strings.FieldsSeq(line) {
		if strings.Count(word, "/") >= 5 && !strings.Contains(word, "://") {
			return true
		}
	}
	return false
}
