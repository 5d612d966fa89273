package eval

import "grandmastergrid/internal/engine/board"

// The types of ending, each with its own Scale.
const (
	level           = iota // the leader's officers are worth no more than the other's
	slightlyUp             // by at most a minor piece
	wellUp                 // by more
	oppositeBishops        // and no other officers
	oppositeBishopsAndMore
	rooksOnly
	minorsOnly
	pawnsOnly
	oneWing // few officers, and all pawns on one side of the board
	endings
)

// scaleFor returns the weight that scales the leader's advantage, or nil if the
// leader cannot win.
func scaleFor(p *board.Position, leader board.Color) *Pair {
	pawns := p.Pieces(leader, board.Pawn)
	officers := p.Officers(leader)
	if cannotWin(p, leader, pawns, officers) {
		return nil
	}
	theirs := p.Officers(leader.Other())
	all := officers | theirs
	allPawns := p.Kinds(board.Pawn)
	bishops := p.Kinds(board.Bishop)
	ending := level
	switch lead := worthOf(p, officers) - worthOf(p, theirs); {
	case lead > 3:
		ending = wellUp
	case lead > 0:
		ending = slightlyUp
	case bishops.Count() == 2 && (bishops&officers).Count() == 1 && (bishops&board.DarkSquares).Count() == 1:
		ending = oppositeBishops + index(all != bishops)
	case all == 0:
		ending = pawnsOnly
	case all.Count() <= 4 && (allPawns&queenside == 0 || allPawns&^queenside == 0):
		ending = oneWing
	case all == p.Kinds(board.Rook):
		ending = rooksOnly
	case all == bishops|p.Kinds(board.Knight):
		ending = minorsOnly
	}
	return &Fitted.Scale[ending][min(pawns.Count(), 8)]
}

// worthOf counts officers in pawns.
func worthOf(p *board.Position, officers board.Bitboard) int {
	return 3*officers.Count() + 2*(officers&p.Kinds(board.Rook)).Count() + 6*(officers&p.Kinds(board.Queen)).Count()
}

// cannotWin knows a lone minor piece, two knights, and rook's pawns whose corner
// the defending king holds for good.
func cannotWin(p *board.Position, c board.Color, pawns, officers board.Bitboard) bool {
	if pawns == 0 {
		return worthOf(p, officers) <= 3 || officers.Count() == 2 && officers&^p.Kinds(board.Knight) == 0
	}
	if pawns&^board.FileA != 0 && pawns&^board.FileH != 0 {
		return false
	}
	corner := (pawns.First() | 56).SeenBy(c)
	return officers&^(p.Kinds(board.Bishop)&^colourOf(corner)) == 0 && board.Distance(p.King(c.Other()), corner) <= 1
}

// mopUp scores, for White, a bare king against one pawn or against enough to
// force mate: drive it to the edge, or to the bishop's corner, and close in.
func mopUp(p *board.Position) (score int, known bool) {
	strong := white
	if !p.Side(white).Several() {
		strong = black
	} else if p.Side(black).Several() {
		return 0, false
	}
	if pawn := p.Kinds(board.Pawn); p.Occupied().Count() == 3 && pawn != 0 {
		return lonePawn(p, strong, pawn.First()) * (1 - 2*int(strong)), true
	}
	bishops := p.Kinds(board.Bishop)
	heavy := p.Kinds(board.Rook) | p.Kinds(board.Queen)
	pair := bishops&board.DarkSquares != 0 && bishops&^board.DarkSquares != 0
	if heavy == 0 && !pair && (bishops == 0 || p.Kinds(board.Knight) == 0) {
		return 0, false
	}
	king := p.King(strong)
	defender := p.King(strong.Other())
	score = 1000 + 150*worthOf(p, p.Officers(strong))
	for b := p.Kinds(board.Pawn); b != 0; b &= b - 1 {
		score += 100 + 20*b.First().SeenBy(strong).Rank()
	}
	score -= 30 * (edgeDistance(defender.File()) + edgeDistance(defender.Rank()))
	score -= 12 * (gap(king.File(), defender.File()) + gap(king.Rank(), defender.Rank()))
	if heavy == 0 && !pair {
		if bishops&board.DarkSquares == 0 {
			defender ^= 7
		}
		score += 80 * gap(defender.File(), 7-defender.Rank()) // greatest on a1 and h8
	}
	return score * (1 - 2*int(strong)), true
}

// lonePawn scores king and pawn against king for the pawn's side. It is a win if
// the pawn outruns the defender or its king holds a key square; the search soon
// reaches one of the two from any other won position.
func lonePawn(p *board.Position, c board.Color, pawn board.Square) int {
	king := p.King(c).SeenBy(c)
	defender := p.King(c.Other()).SeenBy(c)
	pawn = pawn.SeenBy(c)
	headStart := index(p.Turn != c)
	goal := pawn | 56
	row := pawn.Bit() | pawn.Bit().Beside()
	keys := row << 16
	if edgeDistance(pawn.File()) == 0 {
		keys = (goal.Bit() | goal.Bit()>>8).Beside()
	} else if pawn.Rank() >= 4 {
		keys |= row << 8
	}
	outruns := min(7-pawn.Rank(), 5) < board.Distance(defender, goal)-headStart && !ahead[white][pawn&63].Has(king)
	safe := board.Distance(defender, pawn)-headStart >= board.Distance(king, pawn) || board.Distance(king, pawn) == 1
	if outruns || safe && keys.Has(king) {
		return 700 + 40*pawn.Rank() - 4*board.Distance(king, pawn+8)
	}
	return 0
}
