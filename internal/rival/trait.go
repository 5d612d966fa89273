package rival

import "grandmastergrid/internal/engine/board"

// Trait is something about a move that a rival may like or dislike.
type Trait uint8

// The traits. A recapture is no trade, grab or sacrifice.
const (
	PawnMove   Trait = iota
	KnightMove       // in the first twenty moves
	EarlyQueen       // a queen's move in the first ten
	Check
	Castling
	KingWalk   // a king's step, with no check to answer, while the other side has three pieces or more
	Fianchetto // a bishop to b2 or g2, or the pawn's step that makes room for it
	Trade      // a piece takes one of its own worth that is defended, or offers itself to its like
	QueenTrade // a trade of queens
	Grab       // a capture that wins a pawn on its square
	Raid       // a piece moves to attack a pawn that nothing defends
	Sacrifice  // a capture, a pawn's move or a move near the other king, that loses material on its square
	PawnStorm  // a pawn advances to the fourth rank or beyond on the wing of the other king, with queens on
	KingHunt   // a piece moves to attack more of the squares around the other king
	Shelter    // a pawn leaves its own castled king, with queens on
	traitCount
)

// Traits is a set of them.
type Traits uint16

// Has reports whether t is in the set.
func (s Traits) Has(t Trait) bool { return s&(1<<t) != 0 }

func (s *Traits) addIf(t Trait, holds bool) {
	if holds {
		*s |= 1 << t
	}
}

// Turn is a position in which a move is to be chosen, with what its traits need to know of the past.
type Turn struct {
	position *board.Position
	number   int            // of the move, from 1
	taken    board.Bitboard // the square on which the last move captured, if it did
}

// pastTheOpening is how many moves are taken to have led to a set-up position.
const pastTheOpening = 20

// NewTurn returns the turn at the end of a game. It holds until the game's next move.
func NewTurn(g *board.Game) Turn {
	turn := Turn{position: &g.Position, number: len(g.Moves)/2 + 1}
	if !fromTheStart(g) {
		turn.number += pastTheOpening
	}
	positions := positionsOf(g)
	if last := len(g.Moves) - 1; last >= 0 && g.Moves[last] != 0 && positions[last].Victim(g.Moves[last]) != 0 {
		turn.taken = g.Moves[last].To().Bit()
	}
	return turn
}

// fromTheStart reports whether a game began from the usual array.
func fromTheStart(g *board.Game) bool { return g.Start.Key == board.Start().Key }

// positionsOf returns the position before each move of a game, and then the current one.
func positionsOf(g *board.Game) []board.Position {
	replay := board.NewGame(g.Start)
	positions := append(make([]board.Position, 0, len(g.Moves)+1), g.Start)
	for _, m := range g.Moves {
		replay.Play(m)
		positions = append(positions, replay.Position)
	}
	return positions
}

func (t Turn) recaptures(m board.Move) bool { return t.taken.Has(m.To()) }

// Traits returns the traits of a legal move.
func (t Turn) Traits(m board.Move) Traits {
	p := t.position
	kind := p.At(m.From()).Kind()
	them := p.Turn.Other()
	castles := kind == board.King && board.Distance(m.From(), m.To()) == 2
	traits := t.materialTraits(m)
	traits.addIf(PawnMove, kind == board.Pawn)
	traits.addIf(KnightMove, kind == board.Knight && t.number <= 20)
	traits.addIf(EarlyQueen, kind == board.Queen && t.number <= 10)
	traits.addIf(Check, p.Checks(m))
	traits.addIf(Castling, castles)
	traits.addIf(KingWalk, kind == board.King && !castles && p.Checkers == 0 && p.Officers(them).Count() >= 3 && advances(p, m))
	traits.addIf(Fianchetto, fianchettoes(p, m))
	traits.addIf(PawnStorm, kind == board.Pawn && storms(p, m))
	traits.addIf(Shelter, kind == board.Pawn && leavesKing(p, m))
	traits.addIf(Raid, kind != board.Pawn && kind != board.King && raids(p, m))
	traits.addIf(KingHunt, kind != board.Pawn && kind != board.King && hunts(p, m))
	return traits
}

func (t Turn) materialTraits(m board.Move) (traits Traits) {
	p := t.position
	if t.recaptures(m) {
		return 0
	}
	kind := p.At(m.From()).Kind()
	victim := p.Victim(m)
	them := p.Turn.Other()
	safe := p.Gains(m, 0)
	wins := p.Gains(m, 1)
	meetsItsLike := kind != board.Pawn && kind != board.King &&
		board.Attacks(kind, m.To(), p.Occupied()&^m.From().Bit())&p.Pieces(them, kind) != 0
	nearKing := board.Distance(m.To(), p.King(them)) <= 2
	traits.addIf(Trade, safe && !wins && (victim > board.Pawn || meetsItsLike))
	traits.addIf(QueenTrade, kind == board.Queen && safe && !wins && (victim == board.Queen || meetsItsLike))
	traits.addIf(Grab, victim == board.Pawn && wins)
	traits.addIf(Sacrifice, !safe && (victim != 0 || kind == board.Pawn || nearKing))
	return traits
}

// advances reports whether a move goes up the board.
func advances(p *board.Position, m board.Move) bool {
	return m.To().SeenBy(p.Turn).Rank() > m.From().SeenBy(p.Turn).Rank()
}

func raids(p *board.Position, m board.Move) bool {
	kind := p.At(m.From()).Kind()
	them := p.Turn.Other()
	next := p.After(m)
	newlyAttacked := board.Attacks(kind, m.To(), next.Occupied()) &^ board.Attacks(kind, m.From(), p.Occupied())
	for pawns := newlyAttacked & next.Pieces(them, board.Pawn); pawns != 0; pawns &= pawns - 1 {
		if next.Attackers(pawns.First(), them) == 0 {
			return true
		}
	}
	return false
}

func fianchettoes(p *board.Position, m board.Move) bool {
	const c1, f1, b2, g2, b3, g3 board.Square = 2, 5, 9, 14, 17, 22
	to := m.To().SeenBy(p.Turn)
	bishops := p.Pieces(p.Turn, board.Bishop).SeenBy(p.Turn)
	switch p.At(m.From()).Kind() {
	case board.Bishop:
		return m.From().SeenBy(p.Turn).Rank() == 0 && (to == b2 || to == g2)
	case board.Pawn:
		return p.Victim(m) == 0 && (to == b3 && bishops.Has(c1) || to == g3 && bishops.Has(f1))
	}
	return false
}

// wing returns the three files at the edge of the board on a king's side. The e-file counts as the kingside.
func wing(king board.Square) board.Bitboard {
	const queenside = board.FileA | board.FileA<<1 | board.FileA<<2
	if king.File() < 4 {
		return queenside
	}
	return queenside << 5
}

func storms(p *board.Position, m board.Move) bool {
	return p.Pieces(p.Turn, board.Queen) != 0 && p.Victim(m) == 0 &&
		wing(p.King(p.Turn.Other())).Has(m.To()) && m.To().SeenBy(p.Turn).Rank() >= 3
}

func leavesKing(p *board.Position, m board.Move) bool {
	king := p.King(p.Turn)
	return p.Pieces(p.Turn.Other(), board.Queen) != 0 && p.Victim(m) == 0 &&
		wing(king).Has(king) && wing(king).Has(m.From())
}

func hunts(p *board.Position, m board.Move) bool {
	kind := p.At(m.From()).Kind()
	around := board.KingAttacks(p.King(p.Turn.Other()))
	occupied := p.Occupied() &^ m.From().Bit()
	before := board.Attacks(kind, m.From(), occupied) & around
	after := board.Attacks(kind, m.To(), occupied) & around
	return p.Pieces(p.Turn, board.Queen) != 0 && after.Count() > before.Count()
}
