package eval

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

func (e *Evaluator) addPawns(s, enemy *side) {
	w := e.Weights
	pawns := s.kinds[rules.Pawn]
	e.add(s, &w.Material[rules.Pawn], pawns.Count())
	for rest := pawns; rest != 0; rest &= rest - 1 {
		e.addPlace(s, rules.Pawn, rest.First())
	}
	for rest := pawns & centreFiles; rest != 0; rest &= rest - 1 {
		e.add(s, &w.CentrePawn[rest.First().SeenBy(s.color).Rank()], 1)
	}
	rear := behind(pawns, s.color)
	files := pawns | rear | behind(pawns, s.color.Other())
	e.add(s, &w.Doubled, (pawns & rear).Count())
	e.add(s, &w.Isolated, (pawns &^ files.Beside()).Count())
	e.add(s, &w.Supported, (pawns & s.covers[rules.Pawn]).Count())
	e.add(s, &w.Abreast, (pawns & pawns.Beside()).Count())
	e.add(s, &w.OpenFile, (s.kinds[rules.Rook] &^ files).Count())

	stopped := behind(enemy.kinds[rules.Pawn], s.color)
	for rest := pawns &^ (rear | stopped | stopped.Beside()); rest != 0; rest &= rest - 1 {
		e.addPassedPawn(s, enemy, rest.First())
	}
}

func (e *Evaluator) addPassedPawn(s, enemy *side, sq board.Square) {
	w := e.Weights
	moves := min(5, 7-sq.SeenBy(s.color).Rank())
	if e.node.Sides[s.color].Stacks > 0 {
		moves = (moves + 1) / 2
	}
	next := sq.Ahead(s.color)
	e.add(s, &w.Passed[moves-1], 1)
	e.add(s, &w.PassedOwnKing[moves-1], board.Distance(s.king, next)-3)
	e.add(s, &w.PassedEnemyKing[moves-1], board.Distance(enemy.king, next)-3)
	if !(e.occupied | e.zones | enemy.covered&^s.covered).Has(next) {
		e.add(s, &w.PassedFree[moves-1], 1)
	}
	goal := board.Square(56 + sq.File()).SeenBy(s.color)
	path := behind(sq.Bit(), s.color.Other())
	if enemy.phase == 0 && path&(e.occupied|e.zones) == 0 && board.Distance(enemy.king, goal)-enemy.acts > moves {
		e.add(s, &w.Unstoppable, 1)
	}
}

func (e *Evaluator) addPlace(s *side, kind rules.Kind, sq board.Square) {
	e.add(s, &e.Weights.Rank[kind][sq.SeenBy(s.color).Rank()], 1)
	e.add(s, &e.Weights.File[kind][fromEdge(sq.File())], 1)
}

func (e *Evaluator) addPieces(s, enemy *side) {
	w := e.Weights
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		open := ^(s.all | e.sword | enemy.cheaply[kind])
		for rest := s.kinds[kind]; rest != 0; rest &= rest - 1 {
			sq := rest.First() & 63
			squares := (e.attacks[sq] & open).Count()
			e.add(s, &w.Material[kind], 1)
			e.addPlace(s, kind, sq)
			e.add(s, &w.Mobility[kind], squares-4)
			if squares < len(w.Cramped) {
				e.add(s, &w.Cramped[squares][kind], 1)
			}
			e.add(s, &w.Closeness[kind], 5-board.Distance(sq, enemy.king))
		}
	}
	e.add(s, &w.BishopPair, one(s.kinds[rules.Bishop].Several()))

	victims := enemy.all &^ (enemy.kinds[rules.Pawn] | enemy.kinds[rules.King])
	spots := s.covers[rules.Queen] & spread(victims) &^ (e.occupied | enemy.covered)
	e.add(s, &w.StunSpot[s.acts], one(spots != 0))

	// This is L18, without its division.
	pieces := s.all.Count()
	enemies := enemy.all.Count()
	lead := s.value*enemies - enemy.value*pieces
	if lead >= 2*pieces*enemies {
		e.add(s, &w.Lead[one(lead >= 3*pieces*enemies)], 1)
	}
}

// addThreats counts the threats to a side's pieces.
func (e *Evaluator) addThreats(s, enemy *side) {
	w := e.Weights
	for kind := rules.Pawn; kind <= rules.Queen; kind++ {
		loose := s.kinds[kind] &^ s.covered
		e.add(s, &w.Loose[kind], loose.Count())
		if s.kinds[kind]&enemy.covered == 0 {
			continue
		}
		byLesser := s.kinds[kind] & enemy.cheaply[kind]
		hanging := loose & enemy.covered &^ byLesser
		e.add(s, &w.ByLesser[s.acts][kind], byLesser.Count())
		e.add(s, &w.Hanging[s.acts][kind], hanging.Count())
		e.add(s, &w.ByQueen[s.acts][kind], (loose & enemy.covers[rules.Queen]).Count())
		s.threatened |= byLesser | hanging
	}
	for rest := s.kinds[rules.Bishop] &^ s.threatened; rest != 0; rest &= rest - 1 {
		sq := rest.First() & 63
		guarded := s.covered&^e.attacks[sq] | s.coveredTwice
		approaches := (enemy.landings|enemy.covers[rules.King]&^enemy.all)&^guarded | enemy.pawnLandings
		if board.KingAttacks(sq)&approaches&^e.occupied != 0 {
			e.add(s, &w.Fragile[s.acts], 1)
			s.threatened |= sq.Bit()
		}
	}
	e.add(s, &w.Forked[s.acts], one((s.threatened &^ s.kinds[rules.Pawn]).Several()))
}

// addKing counts the safety of a side's king, and the checks that the side can give.
func (e *Evaluator) addKing(s, enemy *side) {
	w := e.Weights
	ring := s.covers[rules.King]
	e.addPlace(s, rules.King, s.king)
	e.add(s, &w.Shelter, (ring & s.kinds[rules.Pawn]).Count())
	e.add(s, &w.FarShelter, (ring.Ahead(s.color) &^ ring & s.kinds[rules.Pawn]).Count())
	e.add(s, &w.Castling, one(e.node.Sides[s.color].Castling != [2]bool{}))
	e.add(s, &w.Flights[min(3, (ring&^(s.all|enemy.covered|e.zones)).Count())], 1)
	besieged := ring & enemy.covered
	e.add(s, &w.Besieged[one(enemy.kinds[rules.Queen] != 0)][min(5, besieged.Count())], 1)
	e.add(s, &w.Breach, (besieged & enemy.coveredTwice &^ s.coveredTwice).Count())

	safe := ^(s.all | e.sword | enemy.covered)
	s.checks[rules.Pawn] = enemy.kinds[rules.King].PawnAttacks(enemy.color)
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		if s.kinds[kind] != 0 {
			s.checks[kind] = e.reach(kind, enemy.king, s.blockers)
			e.add(s, &w.SafeCheck[s.acts][kind], one(s.checks[kind]&s.covers[kind]&safe != 0))
		}
	}
}
