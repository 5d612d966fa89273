package pgn

import (
	"fmt"
	"slices"

	"grandmastergrid/rules"
)

// Game replays the record. With an *Error it returns as much of the game as
// came before the fault. Its Notes say where it had to choose between readings.
func (r *Record) Game() (*Game, error) {
	g := &Game{Tags: slices.Clone(r.Tags), Start: rules.Start(), Result: r.Result, Notes: slices.Clone(r.notes.list)}
	start, fault := r.start()
	if fault != nil {
		return g, fault
	}
	best := r.bestReading(start)
	g.Start = start
	g.Moves = best.moves
	g.Comment = best.comment
	g.Notes = best.notes.list
	if len(g.Moves) > 0 {
		g.Comment = g.Moves[0].Preface
		g.Moves[0].Preface = ""
	}
	switch {
	case best.fault != nil:
		return g, best.fault
	case r.fault != nil:
		return g, r.fault
	}
	return g, nil
}

// start returns the position that the game starts from.
func (r *Record) start() (*rules.Position, *Error) {
	if !isStandard(r.Tags.Get("Variant")) {
		return nil, r.fault
	}
	if r.fen.text != "" {
		start, err := rules.ParseFEN(r.fen.text)
		if err != nil {
			return nil, r.faultAt(r.fen, fmt.Errorf("in the FEN tag, %w", err))
		}
		return start, nil
	}
	// A game's later moves could be legal from the start, and be misread.
	if number := numberOf(r.firstNumber.text); number != "0" && number != "1" && r.moves > 0 {
		return nil, r.faultAt(r.firstNumber, fmt.Errorf("the moves begin at number %s; add the earlier moves or a FEN tag", number))
	}
	return rules.Start(), nil
}

func (r *Record) faultAt(at item, cause error) *Error {
	return &Error{game: r.Number, line: int(at.line), cause: cause}
}

// reading is a record replayed with the piece letters of one language.
type reading struct {
	language *language
	moves    Line
	comment  string // of a game with no moves
	notes    notes
	fault    *Error // in the main line
	badLines int    // variations that were cut short
}

// bestReading replays the record in English, and in the other languages that
// have its letters if it is not legal in English or has letters foreign to it.
func (r *Record) bestReading(start *rules.Position) *reading {
	inEnglish := r.replay(start, &english)
	use := r.letterUse()
	if r.figurines || (inEnglish.fault == nil && !use.foreign) {
		return inEnglish
	}
	var others []*reading
	for i := range languages {
		l := &languages[i]
		if !l.has(use.mainLine...) || (l.rare && !use.foreign) {
			continue
		}
		other := r.replay(start, l)
		if other.improves(inEnglish, use.foreign) {
			others = append(others, other)
		}
	}
	if len(others) == 0 {
		if inEnglish.fault == nil && use.barePawns && slices.Contains(use.mainLine, "P") {
			inEnglish.notes.add(r.line, "read P as a pawn, since the game is not legal with it as a Dutch knight")
		}
		return inEnglish
	}
	best := slices.MinFunc(others, compareReadings)
	best.notes.add(r.line, "read the moves with %v", best.language)
	for _, other := range others {
		if other.fault == nil && !sameMoves(other.moves, best.moves) {
			best.notes.add(r.line, "with %v the game is also legal, but has other moves", other.language)
			break
		}
	}
	return best
}

// improves reports whether a reading is to be preferred to the English one. It
// may be where both are legal: English takes "Pf3" and "Cxd4" for pawn moves only
// as a courtesy. One with a fault of its own counts only for a game with foreign letters.
func (r *reading) improves(inEnglish *reading, foreign bool) bool {
	order := compareReadings(r, inEnglish)
	if r.fault != nil {
		return foreign && order < 0
	}
	return order < 0 || (order == 0 && !sameMoves(r.moves, inEnglish.moves))
}

// compareReadings puts the one first that has more of the game legal.
func compareReadings(a, b *reading) int {
	switch {
	case a.fault == nil && b.fault == nil:
		return a.badLines - b.badLines
	case a.fault == nil:
		return -1
	case b.fault == nil:
		return 1
	}
	return len(b.moves) - len(a.moves)
}

func sameMoves(a, b Line) bool {
	return slices.EqualFunc(a, b, func(x, y Move) bool {
		return x.Move == y.Move && slices.EqualFunc(x.Variations, y.Variations, sameMoves)
	})
}
