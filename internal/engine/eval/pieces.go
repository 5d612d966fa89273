package eval

import "grandmastergrid/internal/engine/board"

// pieces scores c's knights, bishops, rooks and queens and records their attacks.
func (e *Classical) pieces(c board.Color) {
	c &= 1
	p := e.p
	w := &Fitted
	t := &e.score[c]
	v := e.viewOf(c)
	them := c ^ 1
	occupied := p.Occupied()
	pawns := p.Pieces(c, board.Pawn)
	blocked := pawns & occupied.Ahead(them)
	mobilityArea := ^(e.attacks[them][board.Pawn] | blocked | v.king.Bit())
	// Sliders see through the friends that they back up.
	pastQueens := occupied &^ p.Pieces(c, board.Queen)
	pastRooks := pastQueens &^ p.Pieces(c, board.Rook)
	attacked := e.attacked[c]
	twice := e.twice[c]
	zone := e.zone[them]

	for kind := board.Knight; kind <= board.Queen; kind++ {
		b := p.Pieces(c, kind)
		if b == 0 {
			continue
		}
		v.place(t, kind, b)
		k := (kind - board.Knight) & 3
		t.add(&w.WithPawns[k], b.Count()*(p.Kinds(board.Pawn).Count()-8))
		for ; b != 0; b &= b - 1 {
			var attacks board.Bitboard
			s := b.First()
			switch kind {
			case board.Knight:
				attacks = board.KnightAttacks(s)
			case board.Bishop:
				attacks = board.BishopAttacks(s, pastQueens)
			case board.Rook:
				attacks = board.RookAttacks(s, pastRooks)
			default:
				attacks = board.BishopAttacks(s, occupied) | board.RookAttacks(s, occupied)
			}
			twice |= attacked & attacks
			attacked |= attacks
			e.attacks[c][kind] |= attacks
			t.add(&w.Mobility[k][(attacks&mobilityArea).Count()], 1)
			hits := (attacks & zone).Count()
			e.danger[c].add(&w.Danger.Attacker[k], min(hits, 1))
			e.danger[c].add(&w.Danger.Hit[k], hits)
		}
	}
	e.attacked[c] = attacked
	e.twice[c] = twice
	e.minors(c, blocked)
	for b := p.Pieces(c, board.Rook); b != 0; b &= b - 1 {
		if file := fileOf(b.First()); file&pawns == 0 {
			t.add(&w.RookFile[index(file&p.Kinds(board.Pawn) != 0)], 1)
		} else if file&blocked != 0 {
			t.add(&w.RookFile[2], 1)
		}
	}
	if p.CanCastle(c) {
		t.add(&w.Castling, 1)
	}
}

func (e *Classical) minors(c board.Color, blocked board.Bitboard) {
	c &= 1
	p := e.p
	w := &Fitted
	t := &e.score[c]
	them := c ^ 1
	ours, theirs := p.Pieces(c, board.Pawn), p.Pieces(them, board.Pawn)
	knights := p.Pieces(c, board.Knight)
	bishops := p.Pieces(c, board.Bishop)

	outposts := outpostRanks.SeenBy(c) &^ fill(e.attacks[them][board.Pawn], them)
	for b := (knights | bishops) & outposts; b != 0; b &= b - 1 {
		t.add(&w.Outpost[index(bishops.Has(b.First()))][index(e.attacks[c][board.Pawn].Has(b.First()))], 1)
	}
	behindPawn := (ours | theirs).Ahead(them)
	t.add(&w.BehindPawn[0], (knights & behindPawn).Count())
	t.add(&w.BehindPawn[1], (bishops & behindPawn).Count())
	t.add(&w.KnightRams, knights.Count()*(ours.Ahead(c)&theirs).Count())

	if bishops&board.DarkSquares != 0 && bishops&^board.DarkSquares != 0 {
		t.add(&w.BishopPair, 1)
	}
	for b := bishops; b != 0; b &= b - 1 {
		colour := colourOf(b.First())
		t.add(&w.BishopPawns[0], (colour & ours &^ blocked).Count())
		t.add(&w.BishopPawns[1], (colour & blocked).Count())
		t.add(&w.BishopEnemyPawns, (colour & theirs).Count())
		if (board.BishopAttacks(b.First(), ours|theirs) & centre).Several() {
			t.add(&w.LongDiagonal, 1)
		}
	}
}
