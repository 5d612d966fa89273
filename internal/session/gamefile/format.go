package gamefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// format is what a text holds.
type format int

const (
	pgnGames format = iota
	leagueRecord
	positionList
)

// headSize is how many bytes of a text decide its format.
const headSize = 8 << 10

func fromStart(text io.ReaderAt) io.Reader { return io.NewSectionReader(text, 0, math.MaxInt64) }

// formatOf tells the format from the content, since pastes have no name and names are often wrong.
func formatOf(text io.ReaderAt) (format, error) {
	head, err := io.ReadAll(io.NewSectionReader(text, 0, headSize))
	switch {
	case err != nil && len(head) == 0:
		return 0, err
	case league.IsRecord(head):
		return leagueRecord, nil
	case holdsPositions(head):
		return positionList, nil
	}
	return pgnGames, nil
}

// holdsPositions reports whether a text has FEN lines, and no game beside them.
func holdsPositions(head []byte) bool {
	var positions int
	var others []string
	lines := newLineScanner(strings.NewReader(string(head)))
	for lines.Scan() {
		if isPosition(lines.Text()) {
			positions++
		} else {
			others = append(others, lines.Text())
		}
	}
	if len(head) == headSize && len(others) > 0 {
		others = others[:len(others)-1] // it may be a position cut short
	}
	_, err := pgn.NewReader(strings.NewReader(strings.Join(others, "\n"))).Next()
	return positions > 0 && errors.Is(err, pgn.ErrNotPGN)
}

// Check refuses a source that holds no chess, in a sentence for the command
// line. It parses no further than the first game or the second position. If the
// source is exactly one position, it returns that.
func Check(s Source) (position *rules.Position, err error) {
	var refusal error
	check := func(text io.ReaderAt) error {
		kind, err := formatOf(text)
		if err != nil {
			return err
		}
		switch kind {
		case positionList:
			position, refusal = checkPositions(s, fromStart(text))
		case leagueRecord:
			if _, err := league.ReadRecord(fromStart(text)); err != nil {
				refusal = fmt.Errorf("cannot open %s: %w", s.quoted(), err)
			}
		case pgnGames:
			_, err = pgn.NewReader(fromStart(text)).Next()
		}
		return err
	}
	_, err = s.textSize(context.Background())
	if err == nil {
		err = s.withText(check)
	}
	switch {
	case errors.Is(err, pgn.ErrNotPGN), errors.Is(err, io.EOF):
		return nil, fmt.Errorf("cannot open %s: it is %w; give one that holds games, or a FEN position", s.quoted(), pgn.ErrNotPGN)
	case IsArchiveError(err):
		return nil, fmt.Errorf("cannot open %s: %w", s.quoted(), err)
	case err != nil:
		return nil, fmt.Errorf("cannot read %s (%w); check that it is readable", s.quoted(), err)
	}
	return position, refusal
}

// checkPositions returns a list's position if it has just one. A longer list is left to Open.
func checkPositions(s Source, in io.Reader) (*rules.Position, error) {
	var found []string
	lines := newLineScanner(in)
	for len(found) < 2 && lines.Scan() {
		if isPosition(lines.Text()) {
			found = append(found, lines.Text())
		}
	}
	if len(found) != 1 {
		return nil, nil
	}
	position, err := parsePosition(found[0])
	if err != nil {
		return nil, fmt.Errorf("cannot use the position in %s: %w", s.quoted(), err)
	}
	return position, nil
}
