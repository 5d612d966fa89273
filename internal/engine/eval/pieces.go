package eval

import "grandmastergrid/internal/engine/board"

// pieces scores c's knights, bishops, rooks and queens and records their attacks.
func (e *Classical) pieces(c board.Color) {
	c &= 1
	p, w, t, v, them := e.p, &Fitted, &e.score[c], e.viewOf(c), c^1
	occupied, pawns := p.Occupied(), p.Pieces(c, board.Pawn)
	blocked := pawns & occupied.Ahead(them)
	roomy := ^(e.attacks[them][board.Pawn] | blocked | v.king.Bit())
	// Sliders see through the friends that they back up.
	pastQueens := occupied &^ p.Pieces(c, board.Queen)
	through := [8]board.Bitboard{board.Bishop: pastQueens, board.Rook: pastQueens &^ p.Pieces(c, board.Rook), board.Queen: occupied}

	for kind := board.Knight; kind <= board.Queen; kind++ {
		b := p.Pieces(c, kind)
		t.add(&w.WithPawns[kind-1], count(b)*count(pawns))
		for ; b != 0; b &= b - 1 {
			s := b.First()
			v.place(t, kind, s)
			attacks := board.Attacks(kind, s, through[kind])
			e.twice[c] |= e.attacked[c] & attacks
			e.attacked[c] |= attacks
			e.attacks[c][kind] |= attacks
			t.add(&w.Mobility[kind-board.Knight][(attacks&roomy).Count()], 1)
			if hits := attacks & e.zone[them]; hits != 0 {
				e.danger[c].add(&w.Danger.Attacker[kind-board.Knight], 1)
				e.danger[c].add(&w.Danger.Hit[kind-board.Knight], count(hits))
			}
		}
	}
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
	p, w, t, them := e.p, &Fitted, &e.score[c], c^1
	ours, theirs := p.Pieces(c, board.Pawn), p.Pieces(them, board.Pawn)
	knights, bishops := p.Pieces(c, board.Knight), p.Pieces(c, board.Bishop)

	outposts := outpostRanks.SeenBy(c) &^ fill(e.attacks[them][board.Pawn], them)
	for b := (knights | bishops) & outposts; b != 0; b &= b - 1 {
		t.add(&w.Outpost[index(bishops.Has(b.First()))][index(e.attacks[c][board.Pawn].Has(b.First()))], 1)
	}
	behindPawn := (ours | theirs).Ahead(them)
	t.add(&w.BehindPawn[0], count(knights&behindPawn))
	t.add(&w.BehindPawn[1], count(bishops&behindPawn))
	t.add(&w.KnightRams, count(knights)*count(ours.Ahead(c)&theirs))

	if bishops&board.DarkSquares != 0 && bishops&^board.DarkSquares != 0 {
		t.add(&w.BishopPair, 1)
	}
	for b := bishops; b != 0; b &= b - 1 {
		colour := colourOf(b.First())
		t.add(&w.BishopPawns[0], count(colour&ours&^blocked))
		t.add(&w.BishopPawns[1], count(colour&blocked))
		t.add(&w.BishopPrey, count(colour&theirs))
		if (board.BishopAttacks(b.First(), ours|theirs) & centre).Several() {
			t.add(&w.LongDiagonal, 1)
		}
	}
}
