package gamefile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// maxPositions bounds the memory of a list, at about a kilobyte for each.
const maxPositions = 100_000

var (
	listNumber = regexp.MustCompile(`^\s*\d+[.):]\s+`)
	epdID      = regexp.MustCompile(`(?i)[\s;]id\s+(?:["“]([^"”]*)|([^;]*))`)
)

// isPosition reports whether a line is meant as a position, valid or not.
func isPosition(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "%") {
		return false
	}
	if !strings.HasPrefix(line, "[") {
		line, _, _ = strings.Cut(line, ";") // an EPD comment may hold anything
	}
	return pgn.IsFEN(line)
}

func parsePosition(line string) (*rules.Position, error) {
	return rules.ParseFEN(listNumber.ReplaceAllString(line, ""))
}

// labelOf returns the id of an EPD line, or "".
func labelOf(line string) string {
	parts := epdID.FindStringSubmatch(line)
	if parts == nil {
		return ""
	}
	label := strings.TrimSpace(parts[1] + parts[2])
	if utf8.ValidString(label) {
		return label
	}
	return fromWindows1252(label)
}

func fromWindows1252(text string) string {
	var runes []rune
	for _, b := range []byte(text) {
		runes = append(runes, charmap.Windows1252.DecodeByte(b))
	}
	return string(runes)
}

// listPositions reads one position a line, and passes over lines of other text.
// A faulty position is left out, and the error names the first such line.
func listPositions(ctx context.Context, in io.Reader) ([]Entry, error) {
	var entries []Entry
	var firstFault error
	var faults int
	lines := newLineScanner(in)
	for number := 1; lines.Scan(); number++ {
		line := lines.Text()
		switch {
		case ctx.Err() != nil:
			return entries, ctx.Err()
		case !isPosition(line):
			continue
		case len(entries)+faults == maxPositions:
			return entries, errors.New("the file has over 100,000 positions, and only those are listed; split it to see the rest")
		}
		position, err := parsePosition(line)
		if err != nil {
			faults++
			if firstFault == nil {
				firstFault = fmt.Errorf("line %d: %w", number, err)
			}
			continue
		}
		entry := Entry{Position: position, Label: labelOf(line)}
		entry.Number = len(entries) + 1
		entries = append(entries, entry)
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return entries, errors.New("a line is longer than 64 KB; put one position on each line")
	case err != nil:
		return entries, err
	case faults > 1:
		return entries, fmt.Errorf("%d lines were left out, the first being %w", faults, firstFault)
	}
	return entries, firstFault
}

// newLineScanner returns a scanner of lines that end in any of the usual ways.
func newLineScanner(in io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(decoded(in))
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := bytes.IndexAny(data, "\r\n")
		if end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
			return end + 1, data[:end], nil
		}
		return bufio.ScanLines(data, atEOF)
	})
	return lines
}
