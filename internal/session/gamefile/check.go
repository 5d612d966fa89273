package gamefile

import (
	"context"
	"errors"
	"fmt"
	"io"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// Check refuses a source that holds no chess, in a sentence for the command
// line. It parses no further than the first game or the second position. If the
// source is exactly one position, it returns that.
func Check(s Source) (position *rules.Position, err error) {
	if _, err := s.textSize(context.Background()); err != nil {
		return nil, s.unreadable(err)
	}
	var refusal error
	err = s.withText(func(text io.ReaderAt) error {
		position, refusal = s.checkText(text)
		return nil
	})
	if err != nil {
		return nil, s.unreadable(err)
	}
	return position, refusal
}

func (s Source) checkText(text io.ReaderAt) (*rules.Position, error) {
	format, err := readFormat(text)
	if err != nil {
		return nil, s.unreadable(err)
	}
	switch format {
	case PositionList:
		return s.lonePosition(fromStart(text))
	case LeagueRecord:
		if _, err := league.ReadRecord(fromStart(text)); err != nil {
			return nil, fmt.Errorf("cannot open %s: %w", s.quoted(), err)
		}
	case PGN:
		if _, err := pgn.NewReader(fromStart(text)).Next(); err != nil {
			return nil, s.unreadable(err)
		}
	}
	return nil, nil
}

// lonePosition returns a list's position if it has just one. A longer list is left to Open.
func (s Source) lonePosition(in io.Reader) (*rules.Position, error) {
	var first Line
	for line, err := range Positions(in) {
		if err != nil {
			return nil, s.unreadable(err)
		}
		if line.Number > 1 {
			return nil, nil
		}
		first = line
	}
	if first.Fault != nil {
		return nil, fmt.Errorf("cannot use the position in %s: %w", s.quoted(), errors.Unwrap(first.Fault))
	}
	return first.Position, nil
}

func (s Source) unreadable(cause error) error {
	switch {
	case errors.Is(cause, pgn.ErrNotPGN), errors.Is(cause, io.EOF):
		return fmt.Errorf("cannot open %s: it is %w; give one that holds games, or a FEN position", s.quoted(), pgn.ErrNotPGN)
	case isArchiveError(cause):
		return fmt.Errorf("cannot open %s: %w", s.quoted(), cause)
	}
	return fmt.Errorf("cannot read %s (%w); check that it is readable", s.quoted(), cause)
}
