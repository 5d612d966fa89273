package gamefile

import (
	"bytes"
	"errors"
	"io"
	"math"
	"strings"

	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// Format is what a text holds.
type Format int

// The formats. Text that is none of them counts as PGN, whose reader refuses it.
const (
	PGN Format = iota
	LeagueRecord
	PositionList
)

// HeadSize is how many bytes of a text decide its format.
const HeadSize = 8 << 10

// FormatOf tells the format from a text's first HeadSize bytes, since pastes
// have no name and files' names are often wrong.
func FormatOf(head []byte) Format {
	switch {
	case league.IsRecord(head):
		return LeagueRecord
	case holdsPositions(head):
		return PositionList
	}
	return PGN
}

// readFormat leaves a failure after the first bytes to be met by whatever reads the text.
func readFormat(text io.ReaderAt) (Format, error) {
	head, err := io.ReadAll(io.NewSectionReader(text, 0, HeadSize))
	if err != nil && len(head) == 0 {
		return PGN, err
	}
	return FormatOf(head), nil
}

func fromStart(text io.ReaderAt) io.Reader { return io.NewSectionReader(text, 0, math.MaxInt64) }

// holdsPositions reports whether a text has FEN lines, and no game beside them.
func holdsPositions(head []byte) bool {
	var positions int
	var others []string
	for line, err := range pgn.Lines(bytes.NewReader(head)) {
		switch {
		case err != nil:
			return false
		case isPosition(line):
			positions++
		default:
			others = append(others, line)
		}
	}
	if len(head) == HeadSize && len(others) > 0 {
		others = others[:len(others)-1] // it may be a position cut short
	}
	_, err := pgn.NewReader(strings.NewReader(strings.Join(others, "\n"))).Next()
	return positions > 0 && errors.Is(err, pgn.ErrNotPGN)
}
