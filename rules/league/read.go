package league

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"grandmastergrid/rules"
)

// IsRecord reports whether a file that starts with these bytes is meant as a League record, even a
// faulty one or one of another version.
func IsRecord(head []byte) bool {
	word, err := newScanner(bytes.NewReader(head)).word()
	return err == nil && strings.EqualFold(word, recordName)
}

// ReadRecord reads a saved game and replays it (L58). At the first fault it stops, and returns the
// actions before it and an error that says where and why. The text is UTF-8, or UTF-16 with a byte order mark.
func ReadRecord(r io.Reader) (Record, error) {
	var record Record
	s := newScanner(r)
	if err := record.read(s); err != nil {
		return record, fmt.Errorf("line %d: %w", s.wordLine, err)
	}
	return record, nil
}

func (r *Record) read(s *scanner) error {
	version, seed, err := s.header()
	if err != nil {
		return err
	}
	r.Seed = seed
	headerLine := s.wordLine
	p := Start(r.Seed)
	for {
		word, err := s.word()
		switch ending, closes := endings[word]; {
		case err != nil || word == "":
			return err
		case s.wordLine == headerLine:
			return fmt.Errorf("%.20q follows the seed; start the turns on a new line", word)
		case r.Ending.Over():
			return fmt.Errorf("turn %d, %.20q: the game is over", p.node.Turn, word)
		case ending.Reason == rules.Timeout && version == firstVersion:
			return fmt.Errorf("%q belongs to version %s; start the record with \"%s %s\"", word, timeVersion, recordName, timeVersion)
		case closes:
			if err := p.refuseEnding(ending); err != nil {
				return fmt.Errorf("turn %d, %.20q: %w", p.node.Turn, word, err)
			}
			r.Ending = ending
		default:
			p, err = r.playTurn(p, word)
			if err != nil {
				return err
			}
		}
	}
}

// playTurn plays the actions that one word joins with commas.
func (r *Record) playTurn(p *Position, word string) (*Position, error) {
	turn := p.node.Turn
	for i, text := range strings.Split(word, ",") {
		a, err := ParseAction(text)
		switch {
		case text == "":
			return nil, fmt.Errorf("turn %d, %.20q: a comma belongs between two actions, with no space around it", turn, word)
		case err != nil:
			return nil, fmt.Errorf("turn %d: %w", turn, err)
		case i == 0 && p.node.Phase != MainPhase:
			err = errors.New("the turn is not finished, so its next action must follow a comma, even if that is --")
		case p.node.Turn != turn && !p.outcome.Over():
			err = errors.New("the turn is already finished, so a space must come before this action, not a comma")
		default:
			p, err = p.Play(a)
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d, action %s: %w", turn, text, err)
		}
		r.Actions = append(r.Actions, a)
	}
	return p, nil
}
