package fact

import (
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// moveContext is a move with the positions around it.
type moveContext struct {
	before, after board.Position
	move          board.Move
	mover         Man // where it arrives, and as what
	side          board.Color
	game          *board.Game
	line          []board.Move
	expectsMate   bool // against the mover
}

func newMoveContext(g *board.Game, line []board.Move, mateIn int) *moveContext {
	s := &moveContext{before: g.Position, after: *g.Position.After(line[0]), move: line[0], side: g.Position.Turn, game: g, line: line, expectsMate: mateIn < 0}
	s.mover = ManAt(&s.after, s.move.To())
	return s
}

// finders look for each fact but mate, the most telling first.
func (s *moveContext) finders() []func() (Fact, bool) {
	return []func() (Fact, bool){
		s.promotion, s.capture, s.mateStopped, s.mateThreat,
		s.fork, s.pin, s.rescue, s.castling, s.check, s.threat, s.escape, s.placement,
	}
}

// Find returns the one or two most telling facts about the first move of a line
// that continues a game. It tries to prove a mate in at most mateIn moves. If
// that is negative the mover expects to be mated, and is not said to win anything.
func Find(g *board.Game, line []board.Move, mateIn int) []Fact {
	s := newMoveContext(g, line, mateIn)
	moves := provenMate(&s.after, max(mateIn, 1))
	if moves > 0 {
		return []Fact{{Kind: Mates, Count: moves}}
	}
	var facts []Fact
	for _, find := range s.finders() {
		f, found := find()
		if found && !slices.ContainsFunc(facts, f.repeats) {
			facts = append(facts, f)
		}
		if len(facts) == 2 {
			break
		}
	}
	if len(facts) == 0 {
		return []Fact{{Kind: Moves, Men: []Man{s.mover}}}
	}
	return facts
}

// Unshared returns those of a move's facts that could not be said of another
// move as well, whose line is given as for Find. A mate is always returned.
func Unshared(facts []Fact, g *board.Game, other []board.Move, mateIn int) []Fact {
	facts = slices.Clone(facts)
	for _, find := range newMoveContext(g, other, mateIn).finders() {
		if shared, found := find(); found {
			facts = slices.DeleteFunc(facts, shared.implies)
		}
	}
	return facts
}

// implies reports whether a move that does f does what the other fact says.
func (f Fact) implies(other Fact) bool {
	if other.Kind == Takes && f.Kind >= Recaptures && f.Kind <= Takes {
		return f.Men[0] == other.Men[0]
	}
	return f.String() == other.String()
}

// repeats reports whether f would add nothing to an earlier fact.
func (f Fact) repeats(earlier Fact) bool {
	switch f.Kind {
	case Saves, Escapes, Develops, Centres, Passes, Opens: // the capture is the point
		return earlier.Kind <= Takes
	case Checks, Threatens:
		return earlier.Kind == Forks || earlier.Kind == ThreatensMate || earlier.Kind == Pins && f.Kind == Threatens
	}
	return false
}

func about(k Kind, men ...Man) Fact { return Fact{Kind: k, Men: men} }

func (s *moveContext) promotion() (Fact, bool) {
	return about(Promotes, s.mover), s.move.Promotion() != 0
}

func (s *moveContext) capture() (Fact, bool) {
	if s.before.Victim(s.move) == 0 {
		return Fact{}, false
	}
	victim := ManAt(&s.before, victimSquare(&s.before, s.move))
	cost := exchange(&s.after, s.move.To())
	// A capture wins nothing if it only evens the score, or the line gives it back.
	gain := victim.Kind.Value() - cost
	kept := s.lineGain() >= gain && gain > 0 && !s.expectsMate
	switch {
	case IsRecapture(s.game, s.move):
		return about(Recaptures, victim), true
	case kept && cost == 0:
		return about(Wins, victim), true
	case kept && cost == s.mover.Kind.Value():
		return about(WinsFor, victim, s.mover), true
	case kept:
		return about(WinsFor, victim), true
	}
	return about(Takes, victim), true
}

// lineGain is the material that the line leaves the mover with, less what the
// opponent's last move took. A capture that ends the line is not counted, as
// the answer to it is unknown.
func (s *moveContext) lineGain() int {
	gain := Gain(&s.before, s.line)
	if len(s.line) > 1 {
		gain = min(gain, Gain(&s.before, s.line[:len(s.line)-1]))
	}
	return gain - LastVictim(s.game).Value()
}

func (s *moveContext) castling() (Fact, bool) {
	from := s.move.From()
	to := s.move.To()
	rook := Man{rules.Rook, rules.SquareAt(7*(to.File()/4), to.Rank())}
	return about(Castles, rook), s.mover.Kind == rules.King && board.Distance(from, to) == 2
}

func (s *moveContext) check() (Fact, bool)  { return about(Checks), s.after.Checkers != 0 }
func (s *moveContext) escape() (Fact, bool) { return about(Escapes), s.before.Checkers != 0 }

func (s *moveContext) placement() (Fact, bool) {
	from := s.move.From().SeenBy(s.side)
	to := s.move.To().SeenBy(s.side)
	switch s.before.At(s.move.From()).Kind() {
	case board.Knight:
		return about(Develops, s.mover), from == 1 || from == 6
	case board.Bishop:
		return about(Develops, s.mover), from == 2 || from == 5
	case board.Rook:
		const aFile = board.Bitboard(0x0101010101010101)
		return about(Opens, s.mover), from.File() != to.File() && s.after.Kinds(board.Pawn)&(aFile<<to.File()) == 0
	case board.Pawn:
		var path board.Bitboard
		for step := s.move.To().Bit().Ahead(s.side); step != 0; step = step.Ahead(s.side) {
			path |= step | step.Beside()
		}
		// Beside it, a pawn might take it en passant.
		if (path|s.move.To().Bit().Beside())&s.after.Pieces(s.side.Other(), board.Pawn) == 0 {
			return about(Passes, s.mover), from.File() == to.File() && s.move.Promotion() == 0
		}
		central := func(n int) bool { return n == 3 || n == 4 }
		return about(Centres, s.mover), central(to.File()) && central(to.Rank())
	}
	return Fact{}, false
}

// ManAt returns the piece on a square. It relies on both boards numbering squares and kinds alike.
func ManAt(p *board.Position, s board.Square) Man {
	return Man{rules.Kind(p.At(s).Kind()), rules.Square(s)}
}
