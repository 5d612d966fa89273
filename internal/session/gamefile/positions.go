package gamefile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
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
	someRanks  = regexp.MustCompile(`^\s*(?i:[pnbrqk1-8]*[pnbrqk][pnbrqk1-8]*/|[1-8]/){2}`)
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

// Line is one position of a list.
type Line struct {
	Number   int             // among the positions, from 1
	Position *rules.Position // nil with a Fault
	Label    string          // its EPD id, if it has one
	Fault    error           // names the line of the file
}

// Game returns the position as a game with no moves, and its label as the event.
func (l Line) Game() *pgn.Game {
	game := &pgn.Game{Start: l.Position}
	if l.Label != "" {
		game.Tags.Set("Event", l.Label)
	}
	return game
}

var errLongLine = errors.New("a line is longer than 64 KB; put one position on each line")

// Positions streams a list of FEN or EPD lines, passing over headings and
// comments. An error is one of the input itself, and ends the list.
func Positions(in io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := newLineScanner(in)
		count := 0
		for number := 1; lines.Scan(); number++ {
			text := lines.Text()
			if !isPosition(text) && !someRanks.MatchString(text) { // a FEN that was cut short is no heading
				continue
			}
			count++
			position, err := rules.ParseFEN(listNumber.ReplaceAllString(text, ""))
			if err != nil {
				err = fmt.Errorf("line %d: %w", number, err)
			}
			if !yield(Line{Number: count, Position: position, Label: labelOf(text), Fault: err}, nil) {
				return
			}
		}
		err := lines.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			err = errLongLine
		}
		if err != nil {
			yield(Line{}, err)
		}
	}
}

// listPositions leaves out a faulty position, and its error names the first such line.
func listPositions(ctx context.Context, in io.Reader) ([]Entry, error) {
	var entries []Entry
	var firstFault error
	var faults int
	for line, err := range Positions(in) {
		switch {
		case err != nil:
			return entries, err
		case ctx.Err() != nil:
			return entries, ctx.Err()
		case line.Number > maxPositions:
			return entries, errors.New("the file has over 100,000 positions, and only those are listed; split it to see the rest")
		case line.Fault != nil:
			faults++
			firstFault = cmp.Or(firstFault, line.Fault)
		default:
			entries = append(entries, Entry{Entry: pgn.Entry{Number: line.Number}, Position: line.Position, Label: line.Label})
		}
	}
	if faults > 1 {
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
