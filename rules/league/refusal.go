package league

import (
	"fmt"
	"slices"

	"grandmastergrid/rules"
)

// Refusal says, in one sentence for a player who has not read the rules, why the actor's piece on
// from cannot go to to now. It returns "" if it can, and if no such piece moves that way in chess.
func (p *Position) Refusal(from, to rules.Square) string {
	n := &p.node
	goes := func(a Action) bool { return a.Kind == Move && a.From == from && a.To == to }
	switch {
	case !n.sides[n.Actor()].has(from) || !onBoard(to) || n.sides[n.Actor()].has(to) || !n.plausible(from, to) ||
		slices.ContainsFunc(p.actions, goes):
		return ""
	case p.whyImmobile(from) != "":
		return p.whyImmobile(from)
	case n.castlingWing(from, to) >= 0:
		return n.whyNoCastling(n.castlingWing(from, to))
	case n.landings(from, only(to)) == 0:
		return n.whyBlocked(from, to)
	}
	return n.whyUnsafe(from, to)
}

// whyImmobile says why a piece may not move at all, wherever it could go.
func (p *Position) whyImmobile(from rules.Square) string {
	switch n := &p.node; {
	case p.outcome.Over():
		return "The game is over."
	case n.Phase != MainPhase && (n.Phase != ExtraPhase || !n.turn.credited.has(from)):
		return phasePrompts[n.Phase]
	case n.Status[from].Stunned:
		return fmt.Sprintf("This %v was stunned by a queen and cannot move this turn.", n.Board[from].Kind)
	}
	return ""
}

// phasePrompts says what each phase but the main one asks for.
var phasePrompts = [...]string{
	SurrenderPhase: "First give up one of the pieces next to the one that has just moved.",
	ExecutionPhase: "First execute a piece that has three marks, or spare it.",
	ExtraPhase:     "Only the queen that earned the extra move may make it, or it can be declined.",
}

// plausible reports whether somebody who knows chess could expect the move.
func (n *Node) plausible(from, to rules.Square) bool {
	piece := n.Board[from]
	if piece.Kind != rules.Pawn {
		return chessShaped(piece.Kind, from, to) || n.castlingWing(from, to) >= 0
	}
	steps := (to.Rank() - from.Rank()) * forward(piece.Color)
	return steps == 1 && adjacent[from].has(to) || fileOf(from).has(to) && steps > 0 && steps <= n.longestAdvance(from)
}

// whyBlocked says why a square is not among a piece's landings.
func (n *Node) whyBlocked(from, to rules.Square) string {
	piece := n.Board[from]
	blockers := n.blockers(piece.Color)
	blocker := nearest(from, routes[from][to][0]&blockers)
	switch {
	case piece.Kind == rules.Knight && !open(from, to, blockers):
		return "Knights cannot jump in League, and both routes are blocked."
	case piece.Kind == rules.Rook && distance(from, to) > n.RookRange():
		return fmt.Sprintf("Rooks move at most %d squares for now; their range grows as the game goes on.", n.RookRange())
	case crossesCentre(from, to):
		return "No piece can cross all four middle ranks along a file; it has to stop in them first."
	case open(from, to, blockers):
	case n.lairs.has(blocker):
		return fmt.Sprintf("The %v is in the way, and nothing can pass over a monster.", n.zoneMonster(blocker).Kind)
	case blocker == n.Sword:
		return "The sword is in the way, and nothing can pass over it."
	default:
		return fmt.Sprintf("The %v on %v is in the way.", n.Board[blocker].Kind, blocker)
	}
	switch {
	case to == n.Sword:
		return "Only a king can take the sword."
	case n.kinds[rules.King].has(to):
		return "A king can never be captured; it has to be checkmated."
	}
	return n.whyPawnBlocked(from, to)
}

func (n *Node) whyPawnBlocked(from, to rules.Square) string {
	c := n.mover()
	straight := fileOf(from).has(to)
	victim := only(to) & n.capturable(c)
	if victim == 0 && n.advance.passed.has(to) {
		victim = n.advance.pawn & n.capturable(c)
	}
	switch immune := n.withoutImmune(c, victim) != victim; {
	case victim == 0:
		return "A pawn moves diagonally only to capture or to step onto a monster."
	case distance(from, to) > 1:
		return "A pawn captures only one square away."
	case immune && n.Sides[c.Other()].BaronUntil != 0:
		return fmt.Sprintf("%v has the Baron buff, so pawns cannot capture its pawns.", c.Other())
	case immune:
		return fmt.Sprintf("%v leads by 3 in average piece value, so pawns cannot capture its pawns.", c.Other())
	case straight && victim&n.kinds[rules.Pawn] != 0:
		return "To take a pawn straight ahead, a pawn needs a lead of 2 in average piece value, or a Herald or Baron buff."
	}
	return "To take a piece straight ahead, a pawn needs a Herald or Baron buff."
}

// whyUnsafe says how a move that is otherwise possible fails the king (L33).
func (n *Node) whyUnsafe(from, to rules.Square) string {
	c := n.mover()
	isKing := from == n.king(c)
	if isKing && adjacent[to].has(n.king(c.Other())) {
		return "The two kings can never stand next to each other."
	}
	victims := n.directVictim(from, to)
	if victims == 0 {
		victims = n.sideVictims(from, to)
	}
	if victims == 0 {
		victims = n.elderCandidates(from, to)
	}
	var attackers set
	if victims == 0 {
		attackers = n.attackersAfter(from, to, 0)
	}
	for sq := range victims.all {
		attackers |= n.attackersAfter(from, to, only(sq))
	}
	king := n.king(c)
	if isKing {
		king = to
	}
	monster := n.zoneMonster(king)
	sq := attackers.first()
	switch guarded := monster != nil && attackers.has(monster.Kind.Lair()); {
	case guarded && isKing:
		return fmt.Sprintf("A king can step into the %v's zone only with the blow that slays it.", monster.Kind)
	case guarded:
		return fmt.Sprintf("The king is in the %v's zone and has to get out.", monster.Kind)
	case !isKing && n.attackers().has(sq):
		return fmt.Sprintf("The king would still be in check from the %v on %v.", n.Board[sq].Kind, sq)
	}
	return fmt.Sprintf("The king would be attacked by the %v on %v.", n.Board[sq].Kind, sq)
}
