package eval

import "grandmastergrid/internal/engine/board"

// pawnEntry remembers all that depends only on the pawns and the kings.
type pawnEntry struct {
	key           uint64
	passed        board.Bitboard
	score, danger [2]Pair
}

func (e *Classical) cachedPawns() {
	key := e.p.PawnKey ^ board.Mix(uint64(e.p.King(white))<<8|uint64(e.p.King(black)))
	entry := &e.cache[key%uint64(len(e.cache))]
	if entry.key != key {
		e.pawnsAndKings()
		*entry = pawnEntry{key, e.passed, [2]Pair{e.score[white].Pair, e.score[black].Pair}, [2]Pair{e.danger[white].Pair, e.danger[black].Pair}}
		return
	}
	e.passed = entry.passed
	for c := range 2 {
		e.score[c].Pair, e.danger[c].Pair = entry.score[c], entry.danger[c]
	}
}

func (e *Classical) pawnsAndKings() {
	e.passed = 0
	for c := range board.Color(2) {
		e.pawns(c)
		e.shelter(c)
	}
}

// view is how one side's pieces are looked up in the tables of places.
type view struct {
	flip        board.Square
	king, enemy board.Square
}

func (e *Classical) viewOf(c board.Color) view {
	v := view{flip: board.Square(0).SeenBy(c), king: e.p.King(c), enemy: e.p.King(c.Other())}
	if v.king.File() < 4 {
		v.flip ^= 7
	}
	return v
}

// place scores a piece other than the king for existing, and for where it is.
func (v view) place(t *tally, kind board.Kind, s board.Square) {
	k, seen := kind-1, s^v.flip
	t.add(&Fitted.Material[k], 1)
	t.add(&Fitted.Placement[k][seen.Rank()][seen.File()], 1)
	t.add(&Fitted.NearEnemy[k][gap(s.Rank(), v.enemy.Rank())][gap(s.File(), v.enemy.File())], 1)
	t.add(&Fitted.NearHome[k][board.Distance(s, v.king)&7], 1)
}

func (e *Classical) pawns(c board.Color) {
	c &= 1
	w, t, v := &Fitted, &e.score[c], e.viewOf(c)
	ours, theirs := e.p.Pieces(c, board.Pawn), e.p.Pieces(c.Other(), board.Pawn)
	king := v.king ^ v.flip
	t.add(&w.Placement[board.King-1][king.Rank()][king.File()], 1)
	t.add(&w.WithPawns[0], count(ours)*count(ours)/4)
	for b := ours; b != 0; b &= b - 1 {
		s := b.First() & 63
		v.place(t, board.Pawn, s)
		rank, edge, front, stop := s.SeenBy(c).Rank(), edgeDistance(s.File()), ahead[c][s], s.Ahead(c)
		open := index(front&theirs == 0)
		neighbours := fileOf(s).Beside() & ours
		support, phalanx := s.Bit().PawnAttacks(c.Other())&ours, s.Bit().Beside()&ours
		levers, pushLevers := s.Bit().PawnAttacks(c)&theirs, stop.Bit().PawnAttacks(c)&theirs
		stoppers := (front | front.Beside()) & theirs

		if neighbours == 0 {
			t.add(&w.Isolated[open][edge], 1)
		} else if neighbours&^front.Beside() == 0 && pushLevers|stop.Bit()&theirs != 0 {
			t.add(&w.Backward[open][rank], 1)
		}
		if phalanx != 0 {
			t.add(&w.Phalanx[open][rank], 1)
		}
		t.add(&w.Supported[open][rank], count(support))
		t.add(&w.Rammed[rank], count(stop.Bit()&theirs))

		switch {
		case front&ours != 0:
			t.add(&w.Doubled[edge], 1)
		case stoppers == 0:
			e.passed |= s.Bit()
			t.add(&w.Passed[index(support|phalanx != 0)][rank], 1)
			t.add(&w.PassedEdge[edge], 1)
			t.add(&w.PassedEscort[rank][board.Distance(stop, v.king)], 1)
			t.add(&w.PassedChaser[rank][board.Distance(stop, v.enemy)], 1)
		case stoppers == levers|pushLevers && count(phalanx) >= count(pushLevers):
			t.add(&w.Candidate[index(support != 0)][rank], 1)
		}
	}
}

// shelter scores the pawns of both sides on the three files before c's king.
func (e *Classical) shelter(c board.Color) {
	c &= 1
	w, t, danger := &Fitted, &e.score[c], &e.danger[c^1]
	king := e.p.King(c).SeenBy(c)
	notBehind := ^board.Bitboard(0) << (king & 56)
	ours := e.p.Pieces(c, board.Pawn).SeenBy(c) & notBehind
	theirs := e.p.Pieces(c.Other(), board.Pawn).SeenBy(c) & notBehind
	middle := min(max(king.File(), 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		// An empty file gives square 64, whose rank reads as 0.
		own, enemy := (ours & (board.FileA << file)).First().Rank(), (theirs & (board.FileA << file)).First().Rank()
		edge, blocked := edgeDistance(file), own != 0 && own+1 == enemy
		t.add(&w.Shelter[index(file == king.File())][edge][own], 1)
		t.add(&w.Storm[index(blocked)][edge][enemy], 1)
		danger.add(&w.Danger.Shelter[edge][own], 1)
		if !blocked {
			danger.add(&w.Danger.Storm[enemy], 1)
		}
	}
}

// passers scores what the pieces do to c's passed pawns.
func (e *Classical) passers(c board.Color) {
	c &= 1
	p, w, t, them := e.p, &Fitted, &e.score[c], c^1
	heavy := p.Kinds(board.Rook) | p.Kinds(board.Queen)
	for b := e.passed & p.Side(c); b != 0; b &= b - 1 {
		s := b.First() & 63
		rank, stop, path := s.SeenBy(c).Rank(), s.Ahead(c), ahead[c][s]
		t.add(&w.PassedStop[index(e.attacked[them].Has(stop))+2*index(p.Occupied().Has(stop))][rank], 1)
		if path&(e.attacked[them]|p.Side(them)) == 0 {
			t.add(&w.PassedClear[rank], 1)
		}
		if e.attacked[c].Has(stop) {
			t.add(&w.PassedCovered[rank], 1)
		}
		if behind := ahead[them][s] & heavy & board.RookAttacks(s, p.Occupied()); behind != 0 {
			t.add(&w.PassedRook[index(behind&p.Side(c) != 0)], 1)
		}
		if p.Officers(them) == 0 {
			goal := (s | 56).SeenBy(c)
			if min(7-rank, 5) < board.Distance(p.King(them), goal)-index(p.Turn == them) {
				t.add(&w.Unstoppable, 1)
			}
		}
	}
}
