package board

import "grandmastergrid/rules"

// Move packs two squares and what is special about the move. The zero Move is
// no move, or a pass.
type Move uint16

const (
	castling  Move = 1 << 12
	enPassant Move = 2 << 12
	promotion Move = 8 << 12 // with the new kind in the three bits below
	special   Move = 15 << 12
)

func newMove(from, to Square) Move { return Move(from) | Move(to)<<6 }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that the piece reaches; in castling, the king's.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion returns the kind that a pawn becomes, or zero.
func (m Move) Promotion() Kind {
	if m&promotion == 0 {
		return 0
	}
	return Kind(m >> 12 & 7)
}

// Rules returns the move as the rules name it. Both boards number squares and kinds alike.
func (m Move) Rules() rules.Move {
	return rules.Move{From: rules.Square(m.From()), To: rules.Square(m.To()), Promotion: rules.Kind(m.Promotion())}
}

func (m Move) promoting(k Kind) Move { return m | promotion | Move(k)<<12 }

// String returns the move as UCI writes it.
func (m Move) String() string {
	if m == 0 {
		return "0000"
	}
	text := m.From().String() + m.To().String()
	if k := m.Promotion(); k != 0 {
		text += string(letters[k.Of(Black)])
	}
	return text
}

// ParseMove returns the legal move that UCI writes as text.
func (p *Position) ParseMove(text string) (Move, bool) {
	for _, m := range p.LegalMoves() {
		if m.String() == text {
			return m, true
		}
	}
	return 0, false
}

// Victim returns the kind that m captures, or zero.
func (p *Position) Victim(m Move) Kind {
	if m&special == enPassant {
		return Pawn
	}
	return p.At(m.To()).Kind()
}

// IsNoisy reports whether m captures or makes a queen.
func (p *Position) IsNoisy(m Move) bool { return p.Victim(m) != 0 || m.Promotion() == Queen }

// Checks reports whether the piece that m moves would attack the enemy king from
// its new square. Discovered checks and promotions are not considered.
func (p *Position) Checks(m Move) bool {
	kind := p.At(m.From()).Kind()
	king := p.King(p.Turn.Other())
	if kind == Pawn {
		return m.To().Bit().PawnAttacks(p.Turn).Has(king)
	}
	return kind != King && Attacks(kind, m.To(), p.Occupied()).Has(king)
}

// MaxMoves exceeds the number of moves in any arrangement of pieces, even one
// that no game could reach.
const MaxMoves = 384

// List is a buffer for generated moves.
type List struct {
	Len   int
	Moves [MaxMoves]Move
}

func (l *List) add(m Move) {
	l.Moves[l.Len] = m
	l.Len++
}

func (l *List) addAll(from Square, targets Bitboard) {
	for ; targets != 0; targets &= targets - 1 {
		l.add(newMove(from, targets.First()))
	}
}
