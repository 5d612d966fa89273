// Package openings names chess openings. It knows them by position, so any order
// of moves finds the name. The names are lichess-org/chess-openings (CC0).
package openings

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Opening is a named position.
type Opening struct {
	ECO  string // such as "C60"
	Name string // such as "Ruy Lopez"
}

// String returns the code and the name, such as "C60 Ruy Lopez".
func (o Opening) String() string { return o.ECO + " " + o.Name }

// Continuation is a move that stays in the book.
type Continuation struct {
	Move    rules.Move
	SAN     string
	Opening Opening // of the position reached, or else the nearest that it leads to
	Lines   int     // how many named lines pass through that position
}

// Book holds every position of every named line. It never changes, so goroutines
// may share it, and its methods are quick enough to call between frames.
type Book struct {
	names     []Opening
	positions map[uint64]entry
}

type entry struct {
	name     uint16 // an index into names
	distance uint16 // in plies to the position of that name
	lines    uint16
}

// Name returns the name of exactly this position.
func (b *Book) Name(p *rules.Position) (Opening, bool) {
	e, known := b.find(p)
	if known && e.distance == 0 {
		return b.names[e.name], true
	}
	return Opening{}, false
}

// Last returns the name of the last named position in a game so far.
func (b *Book) Last(g *pgn.Game) (Opening, bool) {
	for _, m := range slices.Backward(g.Moves) {
		if o, named := b.Name(m.Position); named {
			return o, true
		}
	}
	return b.Name(cmp.Or(g.Start, rules.Start()))
}

// Knows reports whether a position lies on a named line.
func (b *Book) Knows(p *rules.Position) bool {
	_, known := b.find(p)
	return known
}

// Continuations returns the moves that lead to a position of the book, those
// with the most named lines first.
func (b *Book) Continuations(p *rules.Position) []Continuation {
	from, err := board.ParseFEN(p.FEN())
	if err != nil {
		return nil
	}
	var found []Continuation
	for _, m := range p.Moves() {
		next := from
		fast, legal := next.ParseMove(m.String())
		if !legal {
			continue
		}
		next.Play(fast)
		if e, known := b.positions[next.Key]; known {
			found = append(found, Continuation{m, p.SAN(m), b.names[e.name], int(e.lines)})
		}
	}
	slices.SortFunc(found, func(a, b Continuation) int { return cmp.Or(b.Lines-a.Lines, cmp.Compare(a.SAN, b.SAN)) })
	return found
}

func (b *Book) find(p *rules.Position) (entry, bool) {
	fast, err := board.ParseFEN(p.FEN())
	if err != nil {
		return entry{}, false
	}
	e, known := b.positions[fast.Key]
	return e, known
}
