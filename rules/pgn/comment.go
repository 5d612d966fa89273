package pgn

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"
)

// safeBrace stands for a closing brace within a written comment, for which PGN
// has no escape. It is the full-width brace, and reading turns it back.
const safeBrace = "｝"

// tidy leaves one space between words, since a file's line breaks are only wrapping.
func tidy(text string) string {
	var b strings.Builder
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		if b.Len() > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(word)
	}
	return b.String()
}

var clockCommand = regexp.MustCompile(`\[%clk (?:(\d{1,5}):)?(\d{1,2}):(\d{1,2}(?:\.\d{1,9})?) ?\]`)

// cutClock takes the first [%clk] out of a tidy comment.
func cutClock(comment string) (rest string, clock time.Duration, found bool) {
	parts := clockCommand.FindStringSubmatch(comment)
	if parts == nil {
		return comment, 0, false
	}
	clock, err := time.ParseDuration("0" + parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	if err != nil {
		return comment, 0, false
	}
	return tidy(strings.Replace(comment, parts[0], " ", 1)), clock.Truncate(time.Millisecond), true
}

// formatClock writes h:mm:ss, and thousandths of a second as far as needed.
func formatClock(clock time.Duration) string {
	ms := max(0, clock.Milliseconds())
	text := fmt.Sprintf("%d:%02d:%02d.%03d", ms/3600e3, ms/60e3%60, ms/1000%60, ms%1000)
	return "[%clk " + strings.TrimSuffix(strings.TrimRight(text, "0"), ".") + "]"
}
