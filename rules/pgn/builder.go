package pgn

import (
	"strconv"
	"strings"

	"grandmastergrid/rules"
)

// lineBuilder gives each annotation to the move that it is about.
type lineBuilder struct {
	line          Line
	before, after *rules.Position // the last move
	comments      []string        // on the last move
	preface       []string        // for the next move
	nags          []uint8         // that came before the first move
}

func (b *lineBuilder) last() *Move { return &b.line[len(b.line)-1] }

func (b *lineBuilder) move(m Move) {
	b.settleComments()
	m.Preface, m.NAGs = tidy(strings.Join(b.preface, " ")), b.nags
	b.preface, b.nags = nil, nil
	b.line = append(b.line, m)
	b.before, b.after = b.after, m.Position
}

// comment keeps its place in the text: after a variation it leads to the next
// move, unless it holds the last one's clock.
func (b *lineBuilder) comment(text string) {
	if len(b.line) == 0 || (len(b.last().Variations) > 0 && !strings.Contains(text, "[%clk")) {
		b.preface = append(b.preface, text)
	} else {
		b.comments = append(b.comments, text)
	}
}

func (b *lineBuilder) nag(nag uint8) {
	if len(b.line) == 0 {
		b.nags = append(b.nags, nag)
	} else {
		b.last().NAGs = append(b.last().NAGs, nag)
	}
}

func (b *lineBuilder) variation(line Line) {
	if len(line) > 0 && len(b.line) > 0 {
		b.last().Variations = append(b.last().Variations, line)
	}
}

func (b *lineBuilder) settleComments() {
	if len(b.comments) > 0 {
		m := b.last()
		m.Comment, m.Clock, m.HasClock = cutClock(tidy(strings.Join(b.comments, " ")))
		b.comments = b.comments[:0]
	}
}

// finish returns the line or, if it has no move, its annotations as text.
func (b *lineBuilder) finish() (Line, string) {
	if len(b.line) == 0 {
		for _, nag := range b.nags {
			b.preface = append(b.preface, "$"+strconv.Itoa(int(nag)))
		}
		return nil, tidy(strings.Join(b.preface, " "))
	}
	b.comments = append(b.comments, b.preface...)
	b.settleComments()
	return b.line, ""
}
