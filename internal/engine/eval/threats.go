package eval

import "grandmastergrid/internal/engine/board"

// threats scores c's attacks on pieces other than the king, and its space.
func (e *Classical) threats(c board.Color) {
	c &= 1
	p := e.p
	w := &Fitted
	t := &e.score[c]
	them := c ^ 1
	onMove := index(p.Turn == c)
	pawnHeld := e.attacks[them][board.Pawn]
	firm := pawnHeld | e.twice[them]&^e.twice[c]
	defended := firm | e.attacked[them]&^e.twice[c]

	for b := p.Side(them) &^ p.Kinds(board.King) & e.attacked[c]; b != 0; b &= b - 1 {
		s := b.First()
		cheapest := board.Pawn
		for !e.attacks[c][cheapest&7].Has(s) {
			cheapest++
		}
		t.add(&w.Threat[onMove][cheapest-1][index(defended.Has(s))][p.At(s).Kind()-1], 1)
	}

	pawns := p.Pieces(c, board.Pawn)
	empty := ^p.Occupied()
	pushes := pawns.Ahead(c) & empty
	pushes |= (pushes & (board.Rank1 << 16).SeenBy(c)).Ahead(c) & empty
	pushes &= ^pawnHeld & (e.attacked[c] | ^e.attacked[them])
	t.add(&w.PushThreat[onMove], (pushes.PawnAttacks(c) & p.Side(them) &^ p.Kinds(board.Pawn)).Count())
	t.add(&w.Restricted, (e.attacked[c] & e.attacked[them] &^ firm).Count())

	if queens := p.Pieces(them, board.Queen); queens != 0 && !queens.Several() {
		queen := queens.First()
		safe := ^(firm | p.Side(c))
		byKind := &w.QueenAttack[onMove]
		t.add(&byKind[0], (board.KnightAttacks(queen) & e.attacks[c][board.Knight] & safe).Count())
		safe &= e.twice[c]
		t.add(&byKind[1], (board.BishopAttacks(queen, ^empty) & e.attacks[c][board.Bishop] & safe).Count())
		t.add(&byKind[2], (board.RookAttacks(queen, ^empty) & e.attacks[c][board.Rook] & safe).Count())
	}

	space := centreFiles & spaceRanks.SeenBy(c) &^ (pawns | pawnHeld)
	t.add(&w.Space[min(p.Officers(c).Count(), 7)], space.Count()+(space&fill(pawns, them)&^e.attacked[them]).Count())
}

// kingAttack sums the danger that c poses to the other king.
func (e *Classical) kingAttack(c board.Color) {
	c &= 1
	p := e.p
	w := &Fitted.Danger
	d := &e.danger[c]
	them := c ^ 1
	king := p.King(them)
	theirs := &e.attacks[them]
	weak := e.attacked[c] &^ e.twice[them] & (^e.attacked[them] | theirs[board.King] | theirs[board.Queen])
	safe := ^e.attacked[them] | weak&e.twice[c]

	diagonal := board.BishopAttacks(king, p.Occupied())
	straight := board.RookAttacks(king, p.Occupied())
	for i, checks := range [4]board.Bitboard{board.KnightAttacks(king), diagonal, straight, diagonal | straight} {
		checks &= e.attacks[c][i+int(board.Knight)] &^ p.Side(c)
		if checks != 0 {
			d.add(&w.SafeCheck[i], min((checks&safe).Count(), 2))
			d.add(&w.UnsafeCheck[i], (checks &^ safe).Count())
		}
	}

	flank := flanks[king.File()] & homeRanks.SeenBy(them)
	d.add(&w.Base, 1)
	d.add(&w.Weak, (weak & e.zone[them]).Count())
	d.add(&w.Flank, (flank&e.attacked[c]).Count()+(flank&e.twice[c]).Count())
	d.add(&w.Guard, (flank & e.attacked[them]).Count())
	d.add(&w.MinorGuard, (theirs[board.King] & (theirs[board.Knight] | theirs[board.Bishop])).Count())
	d.add(&w.Flight[min((theirs[board.King]&^(p.Side(them)|e.attacked[c])).Count(), 3)], 1)
	if p.Pieces(c, board.Queen) == 0 {
		d.add(&w.NoQueen, 1)
	}

	_, shields := p.Pins(them)
	for ; shields != 0; shields &= shields - 1 {
		piece := p.At(shields.First())
		e.score[them].add(&Fitted.Pinned[index(piece.Color() == c)][piece.Kind()-1], 1)
		d.add(&w.Pin, 1)
	}
}
