package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/rules"
)

// Game replays the record. With an *Error it returns as much of the game as
// came before the fault.
func (r *Record) Game() (*Game, error) {
	g := &Game{Tags: slices.Clone(r.Tags), Start: rules.Start(), Result: r.Result, Notes: slices.Clone(r.notes)}
	p := replay{record: r, items: r.items}
	err := p.setUp(g)
	if err == nil {
		g.Moves, g.Comment, err = p.line(g.Start, nil)
	}
	if len(g.Moves) > 0 {
		g.Comment, g.Moves[0].Preface = g.Moves[0].Preface, ""
	}
	if err == nil && r.fault != nil {
		err = r.fault
	}
	return g, err
}

// replay turns a record's items into lines of legal moves.
type replay struct {
	record *Record
	items  []item // those not yet used
}

func (p *replay) fault(at item, err error) *Error {
	return &Error{game: p.record.Number, line: int(at.line), cause: err}
}

// setUp finds the position that the game starts from.
func (p *replay) setUp(g *Game) error {
	if !isStandard(g.Tags.Get("Variant")) {
		return p.record.fault
	}
	if i := slices.IndexFunc(p.items, func(it item) bool { return it.kind == tagToken }); i >= 0 && p.items[i].text != "" {
		start, err := rules.ParseFEN(p.items[i].text)
		if err != nil {
			return p.fault(p.items[i], fmt.Errorf("in the FEN tag, %w", err))
		}
		g.Start = start
		return nil
	}
	// A game's later moves could be legal from the start, and be misread.
	first := p.record.firstNumber
	if number := strings.TrimRight(first.text, "."); number != "" && number != "1" && p.record.moves > 0 {
		return p.fault(first, fmt.Errorf("the moves begin at number %s; add the earlier moves or a FEN tag", number))
	}
	return nil
}

// line plays moves up to the end of the game, or of the variation that opened
// at the given item. A line with no moves returns its comments instead.
func (p *replay) line(from *rules.Position, opened *item) (Line, string, error) {
	b := lineBuilder{before: from, after: from}
	for len(p.items) > 0 {
		it := p.items[0]
		p.items = p.items[1:]
		if it.kind == closeToken && opened != nil {
			opened = nil
			break
		}
		if err := p.apply(&b, it); err != nil {
			line, comment := b.finish()
			return line, comment, err
		}
	}
	line, comment := b.finish()
	if opened != nil && p.record.fault == nil {
		return line, comment, p.fault(*opened, errors.New("a variation is never closed; add the missing )"))
	}
	return line, comment, nil
}

func (p *replay) apply(b *lineBuilder, it item) error {
	switch it.kind {
	case commentToken:
		b.comment(strings.ReplaceAll(it.text, safeBrace, "}"))
	case nagToken:
		nag, err := strconv.ParseUint(it.text, 10, 8)
		if err != nil {
			return p.fault(it, fmt.Errorf("%.20q is not an annotation; write $0 to $255", "$"+it.text))
		}
		b.nag(uint8(nag))
	case moveToken:
		move, err := readMove(b.after, it.text)
		if err != nil {
			fault := p.fault(it, err)
			fault.move = fmt.Sprintf("%s %.40s", moveNumber(b.after), it.text)
			return fault
		}
		b.move(move)
	case openToken:
		variation, comment, err := p.line(b.before, &it)
		if len(variation) > 0 && len(b.line) == 0 && err == nil {
			return p.fault(it, errors.New("a variation comes before any move; put it after the move that it replaces"))
		}
		b.comment(comment)
		b.variation(variation)
		return err
	case closeToken:
		return p.fault(it, errors.New("a ) closes no variation; remove it or add the missing ("))
	}
	return nil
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
	return strconv.Itoa(p.MoveNumber()) + [...]string{".", "..."}[p.Turn()]
}
