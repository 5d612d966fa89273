package league

import (
	"errors"
	"fmt"
	"strings"

	"grandmastergrid/rules"
)

// Record is a saved game (L58).
type Record struct {
	Seed    uint64
	Actions []Action
	Ending  rules.Outcome // a resignation, a loss on time, an agreed draw, or zero; the rules' own endings come from replaying
}

const (
	recordName = "league"
	lineWidth  = 80

	firstVersion = "1"
	timeVersion  = "2" // adds the words for a loss on time
)

// endings holds the words that may close a record.
var endings = map[string]rules.Outcome{
	"resign:w": {Result: rules.BlackWins, Reason: rules.Resignation},
	"resign:b": {Result: rules.WhiteWins, Reason: rules.Resignation},
	"time:w":   {Result: rules.BlackWins, Reason: rules.Timeout},
	"time:b":   {Result: rules.WhiteWins, Reason: rules.Timeout},
	"draw":     {Result: rules.Draw, Reason: rules.Agreement},
}

// refuseEnding says why one of the endings cannot close a game in this position, or returns nil.
func (p *Position) refuseEnding(ending rules.Outcome) error {
	winner, _ := ending.Result.Winner()
	switch {
	case p.outcome.Over():
		return errors.New("the game is over")
	case ending.Reason == rules.Timeout && p.Flag(winner.Other()) != ending:
		return fmt.Errorf("%s has too little left to win on time, so the last word should be draw", winner)
	}
	return nil
}

// String returns the text of a .league file, in the earliest version that can hold it. An Ending that
// the format has no word for is left out, and so is one that the last position does not allow.
func (r Record) String() string {
	words := r.words()
	version := firstVersion
	if len(words) > 0 && endings[words[len(words)-1]].Reason == rules.Timeout {
		version = timeVersion
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s %d", recordName, version, r.Seed)
	column := lineWidth
	for _, word := range words {
		column += 1 + len(word)
		if column > lineWidth {
			column = len(word)
			text.WriteString("\n" + word)
		} else {
			text.WriteString(" " + word)
		}
	}
	return text.String() + "\n"
}

// words returns the turns and the ending. From an illegal action on, each has a word to itself.
func (r Record) words() (words []string) {
	p := Start(r.Seed)
	for _, a := range r.Actions {
		if p != nil && p.node.Phase != MainPhase {
			words[len(words)-1] += "," + a.String()
		} else {
			words = append(words, a.String())
		}
		if p == nil {
			continue
		}
		next, err := p.Play(a)
		if err != nil {
			next = nil // the turns can no longer be told apart
		}
		p = next
	}
	for word, ending := range endings {
		if ending == r.Ending && (p == nil || p.refuseEnding(ending) == nil) {
			words = append(words, word)
		}
	}
	return words
}
