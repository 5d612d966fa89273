package engine

import (
	"math/bits"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// worth is in centipawns, like every figure of the evaluation. Knights that cannot jump and rooks that
// start short are worth less than in chess, and a queen that stuns and moves twice is worth more.
var worth = [rules.King + 1]int{rules.Pawn: 100, rules.Knight: 280, rules.Bishop: 330, rules.Rook: 480, rules.Queen: 1100}

const (
	tempo        = 12
	fullMaterial = 3280 // the worth of the pieces, pawns apart, that a side starts with
	ceiling      = Won / 2
	fileA        = 0x0101_0101_0101_0101
)

// side is what one pass over the board learns of a player.
type side struct {
	color             rules.Color
	king              rules.Square
	pawns, pieces     uint64
	material, bishops int // material is the worth of the pieces, which leave out the pawns and the king
}

// evaluate guesses how the actor stands, without looking ahead.
func evaluate(n *league.Node) int {
	sides := [2]side{{color: rules.White}, {color: rules.Black}}
	for sq, piece := range &n.Board {
		s := &sides[piece.Color]
		switch piece.Kind {
		case rules.NoKind:
		case rules.Pawn:
			s.pawns |= 1 << sq
		case rules.King:
			s.king = rules.Square(sq)
		case rules.Bishop:
			s.bishops++
			fallthrough
		default:
			s.pieces |= 1 << sq
			s.material += worth[piece.Kind]
		}
	}
	us := &sides[n.Actor()]
	them := &sides[n.Actor().Other()]
	score := us.total(n, them) - them.total(n, us) + tempo

	// A side that can never get more than a minor piece cannot expect to mate.
	leader := us
	if score < 0 {
		leader = them
	}
	if leader.pawns == 0 && leader.material < worth[rules.Rook] && n.Sides[leader.color].Gold < league.Price(rules.Pawn) {
		score /= 8
	}
	return max(-ceiling, min(score*(200-n.Quiet)/200, ceiling))
}

func (s *side) total(n *league.Node, enemy *side) int {
	score := s.kingScore(n, enemy) + s.holdingsScore(n) + s.monsterScore(n)
	var exposed, mostValuable int
	for rest := s.pawns | s.pieces; rest != 0; rest &= rest - 1 {
		sq := rules.Square(bits.TrailingZeros64(rest))
		kind := n.Board[sq].Kind
		status := &n.Status[sq]
		if kind == rules.Pawn {
			score += worth[kind] + s.pawnScore(n, sq, enemy)
		} else {
			score += worth[kind] + s.pieceScore(kind, sq, enemy)
		}
		if *status == (league.Status{}) {
			continue
		}
		score += statusScore(n, kind, status, enemy)
		if status.Exposed {
			exposed += worth[kind]
			if !status.Stunned && kind != rules.Pawn {
				mostValuable = max(mostValuable, worth[kind])
			}
		}
	}
	// One exposed piece can step out of its zone; a pawn seldom can.
	return score - (exposed-mostValuable)*7/8
}

func (s *side) pawnScore(n *league.Node, sq rules.Square, enemy *side) int {
	rank := s.rank(sq)
	file := uint64(fileA) << sq.File()
	neighbours := file<<1&^fileA | file&^fileA>>1
	ahead := ^uint64(0) << (8*sq.Rank() + 8)
	if s.color == rules.Black {
		ahead = 1<<(8*sq.Rank()) - 1
	}
	score := (rank - 1) * (2 + 2*lineCentrality(sq.File()))
	if s.pawns&file&ahead != 0 {
		score -= 14
	}
	if s.pawns&neighbours == 0 {
		score -= 8
	}
	if enemy.pawns&(file|neighbours)&ahead == 0 {
		stride := 1 + min(1, n.Sides[s.color].Stacks)
		steps := (7 - rank + stride - 1) / stride
		passed := [...]int{0, 170, 100, 55, 30, 15, 10}[steps]
		passed += passed * (distance(enemy.king, sq) - distance(s.king, sq)) / 12
		score += passed * (2*fullMaterial - min(enemy.material, fullMaterial)) / (2 * fullMaterial)
	}
	return score
}

func (s *side) pieceScore(kind rules.Kind, sq rules.Square, enemy *side) int {
	closeness := 7 - distance(sq, enemy.king)
	switch kind {
	case rules.Knight:
		return 7*centrality(sq) + 3*closeness
	case rules.Bishop: // Anything that lands beside it takes it, so it keeps its distance.
		return 12*min(s.rank(sq), 1) + 2*lineCentrality(sq.File())
	case rules.Rook:
		if s.pawns&(fileA<<sq.File()) == 0 {
			return 15 + 3*closeness
		}
		return 3 * closeness
	}
	return 2*centrality(sq) + 3*closeness
}

// kingScore keeps the king at home while the enemy is strong, brings it out later, and has it help
// to mate a much weaker side.
func (s *side) kingScore(n *league.Node, enemy *side) int {
	danger := min(enemy.material, fullMaterial)
	shelter := -25*s.rank(s.king) + 6*bits.OnesCount64(around[s.king]&s.pawns)
	score := (shelter*danger + 6*centrality(s.king)*(fullMaterial-danger)) / fullMaterial
	if n.Sword != rules.NoSquare {
		score += 3 * (7 - distance(s.king, n.Sword)) * (fullMaterial - danger) / fullMaterial
	}
	if s.material >= enemy.material+worth[rules.Rook] && enemy.material <= worth[rules.Rook] {
		apart := abs(s.king.File()-enemy.king.File()) + abs(s.king.Rank()-enemy.king.Rank())
		score += 25*(6-centrality(enemy.king)) + 14*(14-apart)
	}
	return score
}

// rank counts from the side's own back rank.
func (s *side) rank(sq rules.Square) int { return sq.Rank() ^ (7 * int(s.color)) }

// lineCentrality is 0 for an outer file or rank, and 3 for a central one.
func lineCentrality(line int) int { return min(line, 7-line) }

func centrality(sq rules.Square) int { return lineCentrality(sq.File()) + lineCentrality(sq.Rank()) }

func distance(a, b rules.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

// around holds the squares next to each square.
var around = func() (squares [64]uint64) {
	for a := range rules.Square(64) {
		for b := range rules.Square(64) {
			if distance(a, b) == 1 {
				squares[a] |= 1 << b
			}
		}
	}
	return squares
}()
