package eval

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// side is what the survey learns of a player. Its sets of moves leave out pins and rare captures: they guide
// the search, and never decide what is legal.
type side struct {
	color board.Color
	acts  int // 1 for the actor, else 0
	sign  int // 1 for the actor, else -1
	phase int // 1 for each minor piece, 2 for a rook and 4 for a queen
	value int // as in L1
	king  board.Square

	kinds    [8]board.Bitboard
	all      board.Bitboard
	blockers board.Bitboard // what it cannot pass over

	covers                [rules.King + 1]board.Bitboard // where each kind could capture
	covered, coveredTwice board.Bitboard
	landings              board.Bitboard // where its pieces can move, the king apart
	pawnLandings          board.Bitboard

	cheaply    [rules.King + 1]board.Bitboard // where an enemy of each kind could be taken by a lesser piece
	checks     [rules.King + 1]board.Bitboard // where each kind would give check
	threatened board.Bitboard                 // its pieces that stand to be lost
}

// survey finds where the pieces stand and what they reach. It returns the actor's side first.
func (e *Evaluator) survey(n *league.Node) (us, them *side) {
	e.node = n
	e.sides = [2]side{{color: board.White, sign: -1}, {color: board.Black, sign: -1}}
	us = &e.sides[n.Actor()]
	them = &e.sides[n.Actor().Other()]
	us.acts = 1
	us.sign = 1
	for sq := range &n.Board {
		piece := &n.Board[sq]
		e.sides[piece.Color&1].kinds[piece.Kind&7] |= 1 << sq
	}
	us.count()
	them.count()
	e.occupied = us.all | them.all
	e.sword = 1 << uint8(n.Sword) // NoSquare shifts the bit out.
	e.lairs = 0
	for i := range n.Monsters {
		if n.Monsters[i].Kind != league.NoMonster {
			e.lairs |= lairs[i]
		}
	}
	e.zones = spread(e.lairs)
	e.findMoves(us, them)
	e.findMoves(them, us)
	return us, them
}

func (s *side) count() {
	k := &s.kinds
	s.all = k[rules.Pawn] | k[rules.Knight] | k[rules.Bishop] | k[rules.Rook] | k[rules.Queen] | k[rules.King]
	s.king = k[rules.King].First()
	minors := (k[rules.Knight] | k[rules.Bishop]).Count()
	s.phase = minors + 2*k[rules.Rook].Count() + 4*k[rules.Queen].Count()
	s.value = k[rules.Pawn].Count() + 3*minors + 5*k[rules.Rook].Count() + 9*k[rules.Queen].Count()
}

func (e *Evaluator) findMoves(s, enemy *side) {
	stacks := e.node.Sides[s.color].Stacks
	s.blockers = e.occupied &^ enemy.kinds[rules.King] // so that a king cannot flee along the line of a check
	switch stacks {
	case 3:
		s.blockers &^= s.kinds[rules.Pawn]
	case 4:
		s.blockers &^= s.all
	}
	s.blockers |= e.lairs | e.sword

	e.findPawnMoves(s, enemy, stacks)
	s.landings = s.pawnLandings
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		for rest := s.kinds[kind]; rest != 0; rest &= rest - 1 {
			sq := rest.First() & 63
			e.attacks[sq] = e.reach(kind, sq, s.blockers)
			s.cover(kind, e.attacks[sq])
			if !e.node.Status[sq].Stunned {
				s.landings |= e.attacks[sq]
			}
		}
	}
	s.landings &^= s.all | e.sword | enemy.kinds[rules.King]
	s.cover(rules.King, board.KingAttacks(s.king))

	s.cheaply[rules.Knight] = s.covers[rules.Pawn]
	s.cheaply[rules.Bishop] = s.covers[rules.Pawn] | spread(s.pawnLandings)
	s.cheaply[rules.Rook] = s.covers[rules.Pawn] | s.covers[rules.Knight] | s.covers[rules.Bishop]
	s.cheaply[rules.Queen] = s.cheaply[rules.Rook] | s.covers[rules.Rook]
}

func (e *Evaluator) findPawnMoves(s, enemy *side, stacks int) {
	pawns := s.kinds[rules.Pawn]
	ahead := pawns.Ahead(s.color)
	s.cover(rules.Pawn, ahead&^board.FileA>>1)
	s.cover(rules.Pawn, ahead&^board.FileH<<1)
	if e.node.Sides[s.color].BaronUntil != 0 {
		s.cover(rules.Pawn, ahead)
	}
	steps := ahead | (ahead & thirdRank.SeenBy(s.color) &^ s.blockers).Ahead(s.color)
	if stacks > 0 {
		steps |= (steps &^ s.blockers).Ahead(s.color)
	}
	s.pawnLandings = steps&^(e.occupied|e.sword) | s.covers[rules.Pawn]&(enemy.all|e.lairs)&^s.all
}

func (s *side) cover(kind rules.Kind, squares board.Bitboard) {
	s.covers[kind] |= squares
	s.coveredTwice |= s.covered & squares
	s.covered |= squares
}

// reach returns where a knight, bishop, rook or queen could capture from a square.
func (e *Evaluator) reach(kind rules.Kind, sq board.Square, blockers board.Bitboard) board.Bitboard {
	switch kind {
	case rules.Knight:
		return knightWalks(sq.Bit(), ^blockers)
	case rules.Bishop:
		return board.BishopAttacks(sq, blockers)
	case rules.Rook:
		return board.RookAttacks(sq, blockers) & rookRanges[e.node.RookRange()][sq&63]
	}
	return board.BishopAttacks(sq, blockers) | board.RookAttacks(sq, blockers)&rookRanges[7][sq&63]
}

// Hazards is what the last Score found out that helps to tell the actor's good moves from its bad ones.
type Hazards struct {
	Unsafe     [rules.King + 1]board.Bitboard // where each kind would probably be lost
	Checks     [rules.King + 1]board.Bitboard // where each kind would give check
	Covered    board.Bitboard                 // where the enemy could capture
	Threatened board.Bitboard                 // the actor's pieces that stand to be lost
}

// Hazards fills in those of the position that was scored last.
func (e *Evaluator) Hazards(h *Hazards) {
	us := &e.sides[e.node.Actor()]
	them := &e.sides[e.node.Actor().Other()]
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		h.Unsafe[kind] = them.cheaply[kind] | them.covered&^us.coveredTwice
	}
	h.Unsafe[rules.Pawn] = them.covered &^ us.covered
	h.Checks = us.checks
	h.Covered = them.covered
	h.Threatened = us.threatened
}
