package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grandmastergrid/rules"
)

// replay turns a record's items into lines of legal moves.
type replay struct {
	reading
	record *Record
	next   int // the index of the first item not yet used
}

func (r *Record) replay(start *rules.Position, l *language) *reading {
	p := replay{record: r, reading: reading{language: l, notes: notes{r.Number, slices.Clone(r.notes.list)}}}
	b := lineBuilder{before: start, after: start}
	p.fault = p.mainLine(&b)
	p.moves, p.comment = b.finish()
	return &p.reading
}

func (p *replay) take() (it item, ok bool) {
	if p.next == len(p.record.items) {
		return item{}, false
	}
	p.next++
	return p.record.items[p.next-1], true
}

func (p *replay) mainLine(b *lineBuilder) *Error {
	for it, ok := p.take(); ok; it, ok = p.take() {
		var fault *Error
		switch it.kind {
		case closeToken:
			fault = p.record.faultAt(it, errors.New("a ) closes no variation; remove it or add the missing ("))
		case openToken:
			fault = p.variation(b, it)
		case moveToken:
			fault = p.move(b, it)
		default:
			b.annotate(it)
		}
		if fault != nil {
			return fault
		}
	}
	return nil
}

// variation plays from an opening parenthesis to its closing one. From a move
// that cannot be played, the rest is kept as a comment. The only fault is a
// missing end, which leaves it unknown where the main line goes on.
func (p *replay) variation(parent *lineBuilder, opened item) *Error {
	b := lineBuilder{before: parent.before, after: parent.before}
	defer parent.addVariation(&b)
	for it, ok := p.take(); ok; it, ok = p.take() {
		switch it.kind {
		case closeToken:
			return nil
		case openToken:
			if fault := p.variation(&b, it); fault != nil {
				return fault
			}
		case moveToken:
			if len(parent.line) == 0 {
				p.notes.add(int(it.line), "kept a variation as a comment, since it comes before any move")
				p.keepAsComment(&b)
			} else if fault := p.move(&b, it); fault != nil {
				p.notes.add(int(it.line), "kept a variation as a comment from move %s: %v", fault.move, fault.cause)
				p.keepAsComment(&b)
			}
		default:
			b.annotate(it)
		}
	}
	if p.record.fault != nil {
		return nil // the record stops at its own fault, which says more
	}
	return p.record.faultAt(opened, errors.New("a variation is never closed; add the missing )"))
}

// keepAsComment turns the move just taken, and the rest of its variation, into text.
func (p *replay) keepAsComment(b *lineBuilder) {
	items := p.record.items
	p.badLines++
	first := p.next - 1
	if p.followsNumber() {
		first--
	}
	for depth := 0; p.next < len(items) && (depth > 0 || items[p.next].kind != closeToken); p.next++ {
		depth += items[p.next].nesting()
	}
	var text strings.Builder
	for _, it := range items[first:p.next] {
		if it.kind == nagToken {
			text.WriteByte('$')
		}
		text.WriteString(it.text + " ")
	}
	b.comment(variationText.Replace(text.String()))
}

// variationText closes up parentheses, and disarms commands such as [%clk],
// which would otherwise be taken for those of the move before.
var variationText = strings.NewReplacer("( ", "(", " )", ")", "[%", "[", safeBrace, "}")

// followsNumber reports whether the item just taken has a move number before it.
func (p *replay) followsNumber() bool {
	return p.next >= 2 && p.record.items[p.next-2].kind == numberToken
}

func (p *replay) move(b *lineBuilder, it item) *Error {
	move, err := readMove(b.after, p.language.translate(it.text))
	if it.text == "oo" && p.isInfinity(b.after.Turn(), err == nil) {
		p.notes.add(int(it.line), `read "oo" as the sign for an unclear position, and not as castling`)
		b.nag(13)
		return nil
	}
	if err == nil {
		b.move(move)
		return nil
	}
	if errors.Is(err, rules.ErrNotAMove) && p.isRemark(it.text, b.after.Turn()) {
		p.notes.add(int(it.line), "kept %.40q as a comment, since it is no move", it.text)
		b.comment(it.text)
		return nil
	}
	fault := p.record.faultAt(it, err)
	fault.move = fmt.Sprintf("%s %.40s", moveNumber(b.after), it.text)
	return fault
}

// isInfinity reports whether the "oo" just taken is a typed ∞. Where castling is
// legal, that takes White's move number right after it.
func (p *replay) isInfinity(turn rules.Color, mayCastle bool) bool {
	if !mayCastle {
		return p.isRemark("oo", turn)
	}
	rest := p.record.items[p.next:]
	return turn == rules.White && !p.followsNumber() && len(rest) > 0 && rest[0].kind == numberToken
}

// isRemark reports whether the move numbers show that the word just taken stands
// between two moves, and not in the place of one that was mistyped.
func (p *replay) isRemark(word string, turn rules.Color) bool {
	switch {
	case hasSquare(word) || p.followsNumber() || p.record.firstNumber.text == "":
		return false
	case turn == rules.White:
		return true // White's move would have its number
	}
	const farthest = 1000 // items to look ahead, which keeps a game of remarks quick
	rest := p.record.items[p.next:]
	depth := 0
	for _, it := range rest[:min(len(rest), farthest)] {
		depth += it.nesting()
		if depth < 0 {
			break
		}
		if depth == 0 && it.kind == numberToken {
			return strings.HasSuffix(it.text, "..")
		}
		if depth == 0 && it.kind == moveToken && (hasSquare(it.text) || strings.Contains(it.text, "-")) {
			return true
		}
	}
	return !strings.ContainsFunc(word, unicode.IsLetter)
}

func readMove(from *rules.Position, text string) (Move, error) {
	switch text {
	case "--", "Z0", "0000", "@@@@":
		return NewMove(from, rules.Move{})
	}
	m, err := from.ParseMove(text)
	if err != nil {
		return Move{}, err
	}
	return NewMove(from, m)
}

// moveNumber returns "12." before White's move and "12..." before Black's.
func moveNumber(p *rules.Position) string {
	if p.Turn() == rules.Black {
		return strconv.Itoa(p.MoveNumber()) + "..."
	}
	return strconv.Itoa(p.MoveNumber()) + "."
}
