package eval

import "grandmastergrid/internal/engine/board"

// pawnEntry remembers all that depends only on the pawns and the kings.
type pawnEntry struct {
	key           uint64
	passed        board.Bitboard
	score, danger [2]Pair
}

func (e *Classical) cachedPawns() {
	key := pawnsAndKingsKey(e.p)
	entry := &e.cache[key%uint64(len(e.cache))]
	if entry.key != key {
		e.pawnsAndKings()
		*entry = pawnEntry{key, e.passed, [2]Pair{e.score[white].Pair, e.score[black].Pair}, [2]Pair{e.danger[white].Pair, e.danger[black].Pair}}
		return
	}
	e.passed = entry.passed
	for c := range 2 {
		e.score[c].Pair = entry.score[c]
		e.danger[c].Pair = entry.danger[c]
	}
}

// pawnsAndKingsKey inverts the kings' number, since the board's own keys are small numbers mixed.
func pawnsAndKingsKey(p *board.Position) uint64 {
	kings := uint64(p.King(white))<<8 | uint64(p.King(black))
	return p.PawnKey ^ board.Mix(^kings)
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
	king := e.p.King(c)
	return view{board.Square(7 * index(king.File() < 4)).SeenBy(c), king & 63, e.p.King(c.Other()) & 63}
}

// place scores pieces of one kind, other than the king, for existing and for
// where they are.
func (v view) place(t *tally, kind board.Kind, pieces board.Bitboard) {
	w := &Fitted
	k := kind - 1
	placement := &w.Placement[k]
	nearEnemy := &w.NearEnemy[k]
	nearHome := &w.NearHome[k]
	fromEnemy := &offset[v.enemy&63]
	fromHome := &distance[v.king&63]
	t.add(&w.Material[k], pieces.Count())
	for ; pieces != 0; pieces &= pieces - 1 {
		s := pieces.First() & 63
		t.add(&placement[(s^v.flip)&63], 1)
		t.add(&nearEnemy[fromEnemy[s]&63], 1)
		t.add(&nearHome[fromHome[s]&7], 1)
	}
}

func (e *Classical) pawns(c board.Color) {
	c &= 1
	w := &Fitted
	t := &e.score[c]
	v := e.viewOf(c)
	ours, theirs := e.p.Pieces(c, board.Pawn), e.p.Pieces(c.Other(), board.Pawn)
	v.place(t, board.Pawn, ours)
	t.add(&w.Placement[board.King-1][v.king^v.flip], 1)
	for b := ours; b != 0; b &= b - 1 {
		s := b.First() & 63
		rank := s.SeenBy(c).Rank()
		edge := edgeDistance(s.File())
		front := ahead[c][s]
		stop := s.Ahead(c)
		open := index(front&theirs == 0)
		neighbours := fileOf(s).Beside() & ours
		support := s.Bit().PawnAttacks(c.Other()) & ours
		phalanx := s.Bit().Beside() & ours
		levers := s.Bit().PawnAttacks(c) & theirs
		pushLevers := stop.Bit().PawnAttacks(c) & theirs
		stoppers := (front | front.Beside()) & theirs

		if neighbours == 0 {
			t.add(&w.Isolated[open][edge], 1)
		} else if neighbours&^front.Beside() == 0 && pushLevers|stop.Bit()&theirs != 0 {
			t.add(&w.Backward[open][rank], 1)
		}
		if phalanx != 0 {
			t.add(&w.Phalanx[open][rank], 1)
		}
		t.add(&w.Supported[open][rank], support.Count())
		t.add(&w.Rammed[rank], (stop.Bit() & theirs).Count())

		switch {
		case front&ours != 0:
			t.add(&w.Doubled[edge], 1)
		case stoppers == 0:
			e.passed |= s.Bit()
			t.add(&w.Passed[index(support|phalanx != 0)][rank], 1)
			t.add(&w.PassedEdge[edge], 1)
			t.add(&w.PassedOwnKing[rank][distance[v.king][stop]], 1)
			t.add(&w.PassedEnemyKing[rank][distance[v.enemy][stop]], 1)
		case stoppers == levers|pushLevers && phalanx.Count() >= pushLevers.Count():
			t.add(&w.Candidate[index(support != 0)][rank], 1)
		}
	}
}

// shelter scores the pawns of both sides on the three files before c's king.
func (e *Classical) shelter(c board.Color) {
	c &= 1
	w := &Fitted
	t := &e.score[c]
	danger := &e.danger[c^1]
	king := e.p.King(c).SeenBy(c)
	notBehind := ^board.Bitboard(0) << (king & 56)
	ours := e.p.Pieces(c, board.Pawn).SeenBy(c) & notBehind
	theirs := e.p.Pieces(c.Other(), board.Pawn).SeenBy(c) & notBehind
	middle := min(max(king.File(), 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		// An empty file gives square 64, whose rank reads as 0.
		own := (ours & (board.FileA << file)).First().Rank()
		enemy := (theirs & (board.FileA << file)).First().Rank()
		edge := edgeDistance(file)
		blocked := own != 0 && own+1 == enemy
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
	p := e.p
	w := &Fitted
	t := &e.score[c]
	them := c ^ 1
	heavy := p.Kinds(board.Rook) | p.Kinds(board.Queen)
	for b := e.passed & p.Side(c); b != 0; b &= b - 1 {
		s := b.First() & 63
		rank := s.SeenBy(c).Rank()
		stop := s.Ahead(c)
		path := ahead[c][s]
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
