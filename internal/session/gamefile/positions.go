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

// isPosition reports whether a line is meant as a position, valid or not.
func isPosition(line string) bool {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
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
	return strings.TrimSpace(parts[1] + parts[2])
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

// Positions streams a list of FEN or EPD lines, passing over headings and
// comments. An error is one of the input itself, and ends the list.
func Positions(in io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var lineNumber, count int
		for text, err := range pgn.Lines(in) {
			if err != nil {
				yield(Line{}, err)
				return
			}
			lineNumber++
			if !isPosition(text) && !someRanks.MatchString(text) { // a FEN that was cut short is no heading
				continue
			}
			count++
			position, err := rules.ParseFEN(listNumber.ReplaceAllString(text, ""))
			if err != nil {
				err = fmt.Errorf("line %d: %w", lineNumber, err)
			}
			if !yield(Line{Number: count, Position: position, Label: labelOf(text), Fault: err}, nil) {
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
