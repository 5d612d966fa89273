package board

// Position is a legal position. It is a plain value: copy it to keep it. The
// exported fields are for reading.
type Position struct {
	kinds   [8]Bitboard
	sides   [2]Bitboard
	squares [64]Piece

	Key       uint64    // equal for positions that count as repetitions
	PawnKey   uint64    // of the pawns alone
	PieceKeys [2]uint64 // of each side's other pieces
	Checkers  Bitboard  // the pieces that check the side on move
	shields   Bitboard  // pieces whose moving could expose the mover's king

	Halfmoves int32 // plies since a capture or a pawn move
	Turn      Color
	rights    uint8  // castling: a bit for each of KQkq
	enPassant Square // the en-passant square if that capture is legal, else 0
}

var (
	pieceKeys     [16][64]uint64
	rightsKeys    [16]uint64
	enPassantKeys [64]uint64
	turnKey       uint64

	// rightsLost holds the castling rights that end when a square is touched.
	rightsLost = [64]uint8{7: 1, 0: 2, 4: 3, 63: 4, 56: 8, 60: 12}
)

func init() {
	var count uint64
	next := func() uint64 {
		count++
		return Mix(count)
	}
	for s := range 64 {
		for piece := range pieceKeys {
			pieceKeys[piece][s] = next()
		}
		enPassantKeys[s] = next()
		rightsKeys[s%16] = next()
	}
	pieceKeys[0] = [64]uint64{}
	enPassantKeys[0] = 0
	rightsKeys[0] = 0
	turnKey = next()
}

// Mix scatters the bits of x, as the SplitMix64 generator does.
func Mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// At returns the piece on s.
func (p *Position) At(s Square) Piece { return p.squares[s&63] & 15 }

// Pieces returns where c has pieces of kind k.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.kinds[k&7] & p.sides[c&1] }

// Kinds returns where either side has pieces of kind k.
func (p *Position) Kinds(k Kind) Bitboard { return p.kinds[k&7] }

// Side returns where c has pieces.
func (p *Position) Side(c Color) Bitboard { return p.sides[c&1] }

// Officers returns where c has pieces other than pawns and the king.
func (p *Position) Officers(c Color) Bitboard {
	return p.sides[c&1] &^ (p.kinds[Pawn] | p.kinds[King])
}

// Occupied returns where any piece stands.
func (p *Position) Occupied() Bitboard { return p.sides[White] | p.sides[Black] }

// King returns the square of c's king.
func (p *Position) King(c Color) Square { return p.Pieces(c, King).First() }

// CanCastle reports whether c still has a castling right.
func (p *Position) CanCastle(c Color) bool { return p.rights>>(2*c)&3 != 0 }

// Dead reports whether too little material remains for anyone to mate.
func (p *Position) Dead() bool {
	if p.kinds[Pawn]|p.kinds[Rook]|p.kinds[Queen] != 0 {
		return false
	}
	bishops := p.kinds[Bishop]
	if p.kinds[Knight] != 0 {
		return !(p.kinds[Knight] | bishops).Several()
	}
	return bishops&DarkSquares == 0 || bishops&^DarkSquares == 0
}

// toggle adds a piece to the bitboards and keys, or takes it out of them.
func (p *Position) toggle(piece Piece, s Square) {
	p.kinds[piece.Kind()] ^= s.Bit()
	p.sides[piece.Color()] ^= s.Bit()
	p.squares[s&63] ^= piece
	key := pieceKeys[piece&15][s&63]
	p.Key ^= key
	if piece.Kind() == Pawn {
		p.PawnKey ^= key
	} else {
		p.PieceKeys[piece.Color()] ^= key
	}
}

// Play makes a legal move.
func (p *Position) Play(m Move) {
	us := p.Turn
	from, to := m.From(), m.To()
	piece := p.At(from)
	p.Halfmoves++
	if victim := p.At(to); victim != 0 {
		p.toggle(victim, to)
		p.Halfmoves = 0
	}
	p.toggle(piece, from)
	switch {
	case m&special == 0:
		p.toggle(piece, to)
	case m&promotion != 0:
		p.toggle(m.Promotion().Of(us), to)
	case m&special == enPassant:
		p.toggle(piece, to)
		p.toggle(Pawn.Of(us.Other()), to^8)
	default:
		p.toggle(piece, to)
		p.toggle(Rook.Of(us), castlingRook(m))
		p.toggle(Rook.Of(us), (from+to)/2)
	}
	if lost := p.rights & (rightsLost[from] | rightsLost[to]); lost != 0 {
		p.Key ^= rightsKeys[p.rights&15] ^ rightsKeys[(p.rights^lost)&15]
		p.rights ^= lost
	}
	p.endTurn()
	if piece.Kind() == Pawn {
		p.Halfmoves = 0
		if from^to == 16 {
			p.allowEnPassant(to ^ 8)
		}
	}
}

// After returns the position that some legal moves lead to; the zero Move passes.
func (p *Position) After(line ...Move) *Position {
	end := *p
	for _, m := range line {
		if m == 0 {
			end.Pass()
		} else {
			end.Play(m)
		}
	}
	return &end
}

// LikelyKey returns the key after m, unless m is special or ends a castling
// right. It is cheap, and serves to fetch a hash entry ahead of time.
func (p *Position) LikelyKey(m Move) uint64 {
	mover := &pieceKeys[p.At(m.From())]
	return p.Key ^ turnKey ^ enPassantKeys[p.enPassant&63] ^ mover[m.From()] ^ mover[m.To()] ^ pieceKeys[p.At(m.To())][m.To()]
}

// Pass gives the move to the other side. The mover must not be in check.
func (p *Position) Pass() {
	p.Halfmoves++
	p.endTurn()
}

func (p *Position) endTurn() {
	p.Key ^= turnKey ^ enPassantKeys[p.enPassant&63]
	p.enPassant = 0
	p.Turn ^= 1
	p.findChecks()
}

func (p *Position) findChecks() {
	king := p.King(p.Turn)
	p.Checkers, p.shields = p.Pins(p.Turn)
	p.Checkers |= (KnightAttacks(king)&p.kinds[Knight] | king.Bit().PawnAttacks(p.Turn)&p.kinds[Pawn]) & p.Side(p.Turn.Other())
}

// allowEnPassant records s only if a pawn may really capture there, so that
// keys agree with the rule on repetition.
func (p *Position) allowEnPassant(s Square) {
	for b := s.Bit().PawnAttacks(p.Turn.Other()) & p.Pieces(p.Turn, Pawn); b != 0; b &= b - 1 {
		if p.KeepsKingSafe(newMove(b.First(), s) | enPassant) {
			p.enPassant = s
			p.Key ^= enPassantKeys[s&63]
			return
		}
	}
}

func castlingRook(m Move) Square {
	if m.To() > m.From() {
		return m.From() + 3
	}
	return m.From() - 4
}
