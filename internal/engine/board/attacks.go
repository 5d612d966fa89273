package board

// Sliders use kindergarten bitboards: one multiplication gathers the six inner
// squares of a line into an index. The tables are small enough to stay in the
// first-level cache and to fill at start-up in well under a millisecond.
const (
	gatherFiles = FileA << 1
	gatherRanks = Bitboard(0x0080402010080400)
)

// rays holds what a piece would reach from one square of an empty board.
type rays struct{ rising, falling, rank, diagonal, straight, knight, king Bitboard }

var (
	raysFrom    [64]rays
	acrossFiles [8][64]Bitboard // by file: the files reached, on every rank
	alongFileA  [8][64]Bitboard // by rank: the squares reached on the a-file
	between     [64][64]Bitboard
)

func init() {
	for s := range Square(64) {
		r := &raysFrom[s]
		r.rising = slide(s, 1, 1, 0)
		r.falling = slide(s, 1, -1, 0)
		r.rank = slide(s, 1, 0, 0)
		r.diagonal = r.rising | r.falling
		r.straight = r.rank | slide(s, 0, 1, 0)
		one := s.Bit().Beside()
		two := one.Beside() &^ s.Bit()
		r.knight = one<<16 | one>>16 | two<<8 | two>>8
		r.king = one | (one|s.Bit())<<8 | (one|s.Bit())>>8
	}
	for i := range Square(8) {
		for inner := range Bitboard(64) {
			acrossFiles[i][inner] = slide(i, 1, 0, inner<<1) * FileA
			var file Bitboard
			for b := inner << 1; b != 0; b &= b - 1 {
				file |= (b.First() * 8).Bit()
			}
			alongFileA[i][file*gatherRanks>>58] = slide(i*8, 0, 1, file)
		}
	}
	for a := range Square(64) {
		for b := range Square(64) {
			if raysFrom[a].diagonal.Has(b) {
				between[a][b] = BishopAttacks(a, b.Bit()) & BishopAttacks(b, a.Bit())
			} else if raysFrom[a].straight.Has(b) {
				between[a][b] = RookAttacks(a, b.Bit()) & RookAttacks(b, a.Bit())
			}
		}
	}
}

// slide walks both ways along a line from s, up to and including a blocker.
func slide(s Square, df, dr int, occupied Bitboard) (reached Bitboard) {
	for range 2 {
		for f, r := s.File()+df, s.Rank()+dr; f|r >= 0 && f|r < 8; f, r = f+df, r+dr {
			to := Square(r*8 + f)
			reached |= to.Bit()
			if occupied.Has(to) {
				break
			}
		}
		df, dr = -df, -dr
	}
	return reached
}

// KnightAttacks returns the squares that a knight on s attacks.
func KnightAttacks(s Square) Bitboard { return raysFrom[s&63].knight }

// KingAttacks returns the squares that a king on s attacks.
func KingAttacks(s Square) Bitboard { return raysFrom[s&63].king }

// BishopAttacks returns the squares that a bishop on s attacks.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	r := &raysFrom[s&63]
	t := &acrossFiles[s&7]
	return t[occupied&r.rising*gatherFiles>>58]&r.rising | t[occupied&r.falling*gatherFiles>>58]&r.falling
}

// RookAttacks returns the squares that a rook on s attacks.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return acrossFiles[s&7][occupied>>(s&56+1)&63]&raysFrom[s&63].rank |
		alongFileA[s>>3&7][occupied>>(s&7)&FileA*gatherRanks>>58]<<(s&7)
}

// Attacks returns the squares that a piece other than a pawn attacks from s.
func Attacks(k Kind, s Square, occupied Bitboard) Bitboard {
	switch k {
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	default:
		return KingAttacks(s)
	}
}

// attackers returns the pieces of either side that attack s.
func (p *Position) attackers(s Square, occupied Bitboard) Bitboard {
	return s.Bit().PawnAttacks(Black)&p.Pieces(White, Pawn) |
		s.Bit().PawnAttacks(White)&p.Pieces(Black, Pawn) |
		KnightAttacks(s)&p.kinds[Knight] | KingAttacks(s)&p.kinds[King] |
		BishopAttacks(s, occupied)&(p.kinds[Bishop]|p.kinds[Queen]) |
		RookAttacks(s, occupied)&(p.kinds[Rook]|p.kinds[Queen])
}

// Threats returns the squares that the side not on move attacks.
func (p *Position) Threats() Bitboard {
	them := p.Turn.Other()
	occupied := p.Occupied()
	threats := p.Pieces(them, Pawn).PawnAttacks(them) | KingAttacks(p.King(them))
	for b := p.Pieces(them, Knight); b != 0; b &= b - 1 {
		threats |= KnightAttacks(b.First())
	}
	for b := p.Pieces(them, Bishop) | p.Pieces(them, Queen); b != 0; b &= b - 1 {
		threats |= BishopAttacks(b.First(), occupied)
	}
	for b := p.Pieces(them, Rook) | p.Pieces(them, Queen); b != 0; b &= b - 1 {
		threats |= RookAttacks(b.First(), occupied)
	}
	return threats
}

// Pins returns the sliders that check c's king, and the pieces of either side
// that stand alone between that king and an enemy slider.
func (p *Position) Pins(c Color) (checkers, shields Bitboard) {
	king := p.King(c) & 63
	sliders := raysFrom[king].diagonal&(p.kinds[Bishop]|p.kinds[Queen]) | raysFrom[king].straight&(p.kinds[Rook]|p.kinds[Queen])
	sliders &= p.Side(c.Other())
	for ; sliders != 0; sliders &= sliders - 1 {
		s := sliders.First()
		if blockers := between[king][s&63] & p.Occupied(); blockers == 0 {
			checkers |= s.Bit()
		} else if !blockers.Several() {
			shields |= blockers
		}
	}
	return checkers, shields
}

// Attackers returns c's pieces that attack s.
func (p *Position) Attackers(s Square, c Color) Bitboard {
	return p.attackers(s, p.Occupied()) & p.Side(c)
}
