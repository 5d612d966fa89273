package ending

import (
	"context"
	"slices"

	"grandmastergrid/internal/engine/board"
)

// smallTable is the most placements that a table may have and still keep its stages.
const smallTable = 64 * 64

// solver fills one table by retrograde analysis. It works back from the mates and from the tables that
// are solved already, one move at a time, and looks again only at the neighbours of what has changed.
type solver struct {
	material
	*table
	exits exits

	losable    kings // Black is to move, and is not stalemated
	whiteStale []bool
	blackStale []bool
}

// exits are the tables that one move can lead to.
type exits struct {
	manTaken   [3]*table
	fixedTaken *table
	fixedTakes [64][]*table // by the square of Black's rook
	pawnMoves  []pawnMove
}

type pawnMove struct {
	path  board.Bitboard // must be empty
	table *table
}

// findExits solves the tables that a material leads to.
func findExits(m material, solved func(material) *table) (e exits) {
	for man := 1; man < m.count; man++ {
		e.manTaken[man] = solved(m.without(man))
	}
	if m.fixed == 0 {
		return e
	}
	e.fixedTaken = solved(m.withFixed(0, 0))
	if m.hasBlackRook() {
		rookless := m.without(m.count - 1)
		for targets := m.fixedAttacks(0); targets != 0; targets &= targets - 1 {
			to := targets.First()
			results := []material{rookless.withFixed(m.fixed, to)}
			if m.fixed == board.Pawn {
				results = rookless.pawnOn(to)
			}
			for _, result := range results {
				e.fixedTakes[to] = append(e.fixedTakes[to], solved(result))
			}
		}
	}
	if m.fixed != board.Pawn {
		return e
	}
	ahead := m.fixedAt + 8
	for _, result := range m.pawnOn(ahead) {
		e.pawnMoves = append(e.pawnMoves, pawnMove{path: ahead.Bit(), table: solved(result)})
	}
	if m.fixedAt.Rank() == 1 {
		far := ahead + 8
		e.pawnMoves = append(e.pawnMoves, pawnMove{path: ahead.Bit() | far.Bit(), table: solved(m.withFixed(board.Pawn, far))})
	}
	return e
}

// solve returns an unfinished table if the context ends first.
func solve(ctx context.Context, m material, counted bool, solved func(material) *table) *table {
	size := m.size()
	t := &table{final: stage{lost: make(kings, size)}, legal: make(kings, size), uses: map[material]*table{}}
	lastExitStage := 1
	exits := findExits(m, func(next material) *table {
		t.uses[next] = solved(next)
		lastExitStage = max(lastExitStage, len(t.uses[next].stages))
		return t.uses[next]
	})
	if counted {
		t.moves = make([]uint8, size*64)
	}
	s := solver{material: m, table: t, exits: exits, losable: make(kings, size), whiteStale: make([]bool, size), blackStale: make([]bool, size)}
	s.begin()
	for moves := 0; ctx.Err() == nil; moves++ {
		exitsChanged := moves <= lastExitStage
		if moves > 0 {
			s.findWins(moves, exitsChanged)
		}
		changed := s.findLosses(moves, exitsChanged)
		if counted && size <= smallTable {
			t.stages = append(t.stages, stage{open: slices.Clone(t.final.open), lost: slices.Clone(t.final.lost)})
		}
		if !changed && !exitsChanged {
			break
		}
	}
	t.dropRepeatedStages()
	return t
}

// dropRepeatedStages spares the tables that lead here from looking at stages that bring nothing new.
func (t *table) dropRepeatedStages() {
	for len(t.stages) > 1 {
		last := t.stages[len(t.stages)-1]
		if !slices.Equal(last.open, t.final.open) || !slices.Equal(last.lost, t.final.lost) {
			return
		}
		t.stages = t.stages[:len(t.stages)-1]
	}
}

// begin finds the legal positions.
func (s *solver) begin() {
	pieces := s.count
	if s.fixed != 0 {
		pieces++
	}
	for p := range placement(s.size()) {
		occupied := s.occupied(p)
		if occupied.Count() < pieces {
			continue
		}
		free := ^occupied &^ board.KingAttacks(p.square(0))
		s.legal[p] = free &^ s.guarded(p, occupied)
		s.losable[p] = free & s.unchecked(p, occupied)
	}
	s.final.open = slices.Clone(s.legal)
	for p := range placement(s.size()) {
		if s.losable[p] != 0 {
			stalemated := s.legal[p] &^ s.escapes(p, 0)
			s.losable[p] &^= stalemated
		}
	}
}

// guarded returns the squares that White attacks.
func (s *solver) guarded(p placement, occupied board.Bitboard) board.Bitboard {
	squares := s.fixedAttacks(occupied)
	for man := range s.whiteMen() {
		squares |= board.Attacks(s.men[man].Kind(), p.square(man), occupied)
	}
	return squares
}

// unchecked returns the squares of Black's king with which White's is not in check.
func (s *solver) unchecked(p placement, occupied board.Bitboard) board.Bitboard {
	king := p.square(0)
	rook := p.square(s.count - 1)
	if s.hasBlackRook() && board.RookAttacks(rook, occupied).Has(king) {
		return between[rook][king]
	}
	return ^board.Bitboard(0)
}

// findWins settles the positions in which White needs so many moves.
func (s *solver) findWins(moves int, everywhere bool) {
	for i, open := range s.final.open {
		if open == 0 || !everywhere && !s.whiteStale[i] {
			continue
		}
		s.whiteStale[i] = false
		p := placement(i)
		won := open & s.wins(p, moves-1)
		if won == 0 {
			continue
		}
		s.final.open[p] &^= won
		s.blackStale[p] = true
		if s.hasBlackRook() {
			s.markNeighbours(s.blackStale, p, s.count-1)
		}
		for ; s.moves != nil && won != 0; won &= won - 1 {
			s.moves[i*64+int(won.First())] = uint8(moves)
		}
	}
}

// findLosses settles the positions in which Black can last so many moves, and reports whether there were any.
func (s *solver) findLosses(moves int, everywhere bool) (found bool) {
	for i, losable := range s.losable {
		if losable == 0 || !everywhere && !s.blackStale[i] {
			continue
		}
		s.blackStale[i] = false
		p := placement(i)
		lost := losable &^ s.escapes(p, moves)
		if lost == 0 {
			continue
		}
		found = true
		s.losable[p] &^= lost
		s.final.lost[p] |= lost
		for man := range s.whiteMen() {
			s.markNeighbours(s.whiteStale, p, man)
		}
	}
	return found
}

// markNeighbours marks the placements from which a man could have come.
func (s *solver) markNeighbours(stale []bool, p placement, man int) {
	occupied := s.occupied(p)
	for from := board.Attacks(s.men[man].Kind(), p.square(man), occupied) &^ occupied; from != 0; from &= from - 1 {
		stale[p.with(man, from.First())] = true
	}
}

// wins returns the squares of Black's king with which White can move to a position that is lost in so many moves.
func (s *solver) wins(p placement, moves int) (won board.Bitboard) {
	occupied := s.occupied(p)
	last := s.count - 1
	rook := p.square(last)
	hasRook := s.hasBlackRook()
	for man := range s.whiteMen() {
		from := p.square(man)
		attacks := board.Attacks(s.men[man].Kind(), from, occupied)
		for targets := attacks &^ occupied; targets != 0; targets &= targets - 1 {
			to := targets.First()
			won |= s.final.lost[p.with(man, to)] &^ between[from][to&63]
		}
		if hasRook && attacks.Has(rook) {
			won |= s.exits.manTaken[last].after(moves).lost[p.with(man, rook).without(last)] &^ between[from][rook]
		}
	}
	for _, move := range s.exits.pawnMoves {
		if move.path&occupied == 0 {
			won |= move.table.after(moves).lost[p] &^ move.path
		}
	}
	if hasRook && s.fixedAttacks(occupied).Has(rook) {
		for _, next := range s.exits.fixedTakes[rook] {
			won |= next.after(moves).lost[p.without(last)] &^ between[s.fixedAt][rook]
		}
	}
	if s.promoted() {
		// White has won once the new piece is free to move: the king is not in check, and would not be without it.
		won |= s.unchecked(p, occupied&^s.fixedAt.Bit())
	}
	return won
}

// escapes returns the squares of Black's king with which Black can move to a position that White cannot
// win in so many moves. Before any win has been found, that is any legal move.
func (s *solver) escapes(p placement, moves int) board.Bitboard {
	safe := around(s.final.open[p])
	occupied := s.occupied(p)
	last := s.count - 1
	rook := p.square(last)
	var rookAttacks board.Bitboard
	if s.hasBlackRook() {
		rookAttacks = board.RookAttacks(rook, occupied)
	}
	for targets := rookAttacks &^ occupied; targets != 0; targets &= targets - 1 {
		to := targets.First()
		safe |= s.final.open[p.with(last, to)] &^ between[rook][to&63]
	}
	for man := 1; man < s.whiteMen(); man++ {
		victim := p.square(man)
		open := s.exits.manTaken[man].after(moves).open
		if open[p.without(man)].Has(victim) {
			safe |= board.KingAttacks(victim)
		}
		if rookAttacks.Has(victim) {
			safe |= open[p.with(last, victim).without(man)] &^ between[rook][victim]
		}
	}
	if s.fixed != 0 {
		open := s.exits.fixedTaken.after(moves).open
		if open[p].Has(s.fixedAt) {
			safe |= board.KingAttacks(s.fixedAt)
		}
		if rookAttacks.Has(s.fixedAt) {
			safe |= open[p.with(last, s.fixedAt)] &^ between[rook][s.fixedAt]
		}
	}
	return safe
}
