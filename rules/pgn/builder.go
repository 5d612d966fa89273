package pgn

import (
	"strconv"
	"strings"

	"grandmastergrid/rules"
)

// lineBuilder gives each annotation to the move that it is about.
type lineBuilder struct {
	line          Line
	before, after *rules.Position // the positions around the last move
	comments      []string        // on the last move
	preface       []string        // for the next move
	nags          []uint8         // that came before the first move
}

func (b *lineBuilder) last() *Move { return &b.line[len(b.line)-1] }

func (b *lineBuilder) move(m Move) {
	b.settleComments()
	m.Preface = tidy(strings.Join(b.preface, " "))
	m.NAGs = b.nags
	b.preface = nil
	b.nags = nil
	b.line = append(b.line, m)
	b.before = b.after
	b.after = m.Position
}

// annotate takes a comment or a glyph, and ignores a move number.
func (b *lineBuilder) annotate(it item) {
	if it.kind == commentToken {
		b.comment(strings.ReplaceAll(it.text, safeBrace, "}"))
	}
	if it.kind != nagToken {
		return
	}
	if nag, err := strconv.ParseUint(it.text, 10, 8); err == nil { // the record lets no other through
		b.nag(uint8(nag))
	}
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

// addVariation finishes a variation on the last move. One with no move, as in
// "e4 (!)", gives that move its annotations.
func (b *lineBuilder) addVariation(variation *lineBuilder) {
	if len(variation.line) > 0 {
		line, _ := variation.finish()
		b.last().Variations = append(b.last().Variations, line)
		return
	}
	for _, nag := range variation.nags {
		b.nag(nag)
	}
	for _, text := range variation.preface {
		b.comment(text)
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
