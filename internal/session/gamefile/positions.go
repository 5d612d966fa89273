package gamefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// maxPositions bounds the memory of a list, at about a kilobyte for each.
const maxPositions = 100_000

var (
	listNumber = regexp.MustCompile(`^\x{feff}?\s*\d+[.):]\s+`)
	someRanks  = regexp.MustCompile(`^\s*(?i:[pnbrqk1-8]*[pnbrqk][pnbrqk1-8]*/|[1-8]/){2}`)
	epdID      = regexp.MustCompile(`(?i)[\s;]id\s+(?:["“]([^"”]*)|([^;]*))`)
)

// isComment also holds for a line that is empty, or only a spreadsheet's empty cells.
func isComment(line string) bool {
	line = strings.Trim(line, " \t\u00a0\ufeff\x1a,;\"")
	return line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "%")
}

// isPosition reports whether a line is meant as a position, valid or not.
func isPosition(line string) bool {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if isComment(line) {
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
	return strings.TrimSpace(parts[1] + parts[2])
}

// Line is one position of a list.
type Line struct {
	Number   int             // among the positions, from 1
	InFile   int             // its line, from 1
	Text     bool            // it is not even meant as a position; only Lines gives such a line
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

// Positions streams a list of FEN or EPD lines, passing over headings and
// comments. An error is one of the input itself, and ends the list.
func Positions(in io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range Lines(in) {
			if !line.Text && !yield(line, err) {
				return
			}
		}
	}
}

var errNoFEN = errors.New("that is no FEN; begin a comment with #")

// Lines is Positions with the headings and other text left in, each as a fault.
func Lines(in io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var lineNumber, count int
		for text, err := range pgn.Lines(in) {
			if err != nil {
				yield(Line{}, err)
				return
			}
			lineNumber++
			line := Line{InFile: lineNumber}
			switch {
			case isPosition(text) || someRanks.MatchString(text): // a FEN that was cut short is no heading
				count++
				line.Number = count
				line.Label = labelOf(text)
				line.Position, line.Fault = rules.ParseFEN(listNumber.ReplaceAllString(text, ""))
			case isComment(text):
				continue
			default:
				line.Text = true
				line.Fault = errNoFEN
			}
			if line.Fault != nil {
				line.Fault = fmt.Errorf("line %d: %w", lineNumber, line.Fault)
			}
			if !yield(line, nil) {
				return
			}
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
