package league

import (
	"fmt"
	"strings"

	"grandmastergrid/rules"
)

// Record is a saved game (L58).
type Record struct {
	Seed    uint64
	Actions []Action
	Ending  rules.Outcome // a resignation, an agreed draw, or zero; the rules' own endings come from replaying
}

const (
	recordName    = "league"
	recordVersion = "1"
	lineWidth     = 80
)

// endings holds the words that may close a record.
var endings = map[string]rules.Outcome{
	"resign:w": {Result: rules.BlackWins, Reason: rules.Resignation},
	"resign:b": {Result: rules.WhiteWins, Reason: rules.Resignation},
	"draw":     {Result: rules.Draw, Reason: rules.Agreement},
}

// String returns the text of a .league file. An Ending that the format has no word for is left out,
// and so is one after the rules' own.
func (r Record) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s %d", recordName, recordVersion, r.Seed)
	column := lineWidth
	for _, word := range r.words() {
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
		if ending == r.Ending && (p == nil || !p.outcome.Over()) {
			words = append(words, word)
		}
	}
	return words
}
