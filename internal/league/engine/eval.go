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
	tempo     = 12
	fullForce = 3280 // the worth of the officers that a side starts with
	ceiling   = Won / 2
	fileA     = 0x0101_0101_0101_0101
)

// army is what one pass over the board learns of a side.
type army struct {
	color           rules.Color
	king            rules.Square
	pawns, officers uint64
	force, bishops  int // force is the officers' worth
}

// evaluate guesses how the actor stands, without looking ahead.
func evaluate(n *league.Node) int {
	armies := [2]army{{color: rules.White}, {color: rules.Black}}
	for sq, piece := range &n.Board {
		switch a := &armies[piece.Color]; piece.Kind {
		case rules.NoKind:
		case rules.Pawn:
			a.pawns |= 1 << sq
		case rules.King:
			a.king = rules.Square(sq)
		case rules.Bishop:
			a.bishops++
			fallthrough
		default:
			a.officers |= 1 << sq
			a.force += worth[piece.Kind]
		}
	}
	us, them := &armies[n.Actor()], &armies[n.Actor().Other()]
	score := us.total(n, them) - them.total(n, us) + tempo

	// A side that can never get more than a minor piece cannot expect to mate.
	leader := us
	if score < 0 {
		leader = them
	}
	if leader.pawns == 0 && leader.force < worth[rules.Rook] && n.Sides[leader.color].Gold < league.Price(rules.Pawn) {
		score /= 8
	}
	return max(-ceiling, min(score*(200-n.Quiet)/200, ceiling))
}

func (a *army) total(n *league.Node, enemy *army) int {
	score := a.kingScore(n, enemy) + a.possessions(n) + a.claims(n)
	var exposed, dearest int
	for rest := a.pawns | a.officers; rest != 0; rest &= rest - 1 {
		sq := rules.Square(bits.TrailingZeros64(rest))
		kind, status := n.Board[sq].Kind, &n.Status[sq]
		if kind == rules.Pawn {
			score += worth[kind] + a.pawnScore(n, sq, enemy)
		} else {
			score += worth[kind] + a.officerScore(kind, sq, enemy)
		}
		if *status == (league.Status{}) {
			continue
		}
		score += statusScore(n, kind, status, enemy)
		if status.Exposed {
			exposed += worth[kind]
			if !status.Stunned && kind != rules.Pawn {
				dearest = max(dearest, worth[kind])
			}
		}
	}
	// One exposed piece can step out of its zone; a pawn seldom can.
	return score - (exposed-dearest)*7/8
}

func (a *army) pawnScore(n *league.Node, sq rules.Square, enemy *army) int {
	rank, file := a.rank(sq), uint64(fileA)<<sq.File()
	neighbours := file<<1&^fileA | file&^fileA>>1
	ahead := ^uint64(0) << (8*sq.Rank() + 8)
	if a.color == rules.Black {
		ahead = 1<<(8*sq.Rank()) - 1
	}
	score := (rank - 1) * (2 + 2*middling(sq.File()))
	if a.pawns&file&ahead != 0 {
		score -= 14
	}
	if a.pawns&neighbours == 0 {
		score -= 8
	}
	if enemy.pawns&(file|neighbours)&ahead == 0 {
		stride := 1 + min(1, n.Sides[a.color].Stacks)
		steps := (7 - rank + stride - 1) / stride
		passed := [...]int{0, 170, 100, 55, 30, 15, 10}[steps]
		passed += passed * (distance(enemy.king, sq) - distance(a.king, sq)) / 12
		score += passed * (2*fullForce - min(enemy.force, fullForce)) / (2 * fullForce)
	}
	return score
}

func (a *army) officerScore(kind rules.Kind, sq rules.Square, enemy *army) int {
	closeness := 7 - distance(sq, enemy.king)
	switch kind {
	case rules.Knight:
		return 7*centrality(sq) + 3*closeness
	case rules.Bishop: // Anything that lands beside it takes it, so it keeps its distance.
		return 12*min(a.rank(sq), 1) + 2*middling(sq.File())
	case rules.Rook:
		if a.pawns&(fileA<<sq.File()) == 0 {
			return 15 + 3*closeness
		}
		return 3 * closeness
	}
	return 2*centrality(sq) + 3*closeness
}

// kingScore keeps the king at home while the enemy is strong, brings it out later, and has it hunt a
// much weaker one.
func (a *army) kingScore(n *league.Node, enemy *army) int {
	danger := min(enemy.force, fullForce)
	shelter := -25*a.rank(a.king) + 6*bits.OnesCount64(around[a.king]&a.pawns)
	score := (shelter*danger + 6*centrality(a.king)*(fullForce-danger)) / fullForce
	if n.Sword != rules.NoSquare {
		score += 3 * (7 - distance(a.king, n.Sword)) * (fullForce - danger) / fullForce
	}
	if a.force >= enemy.force+worth[rules.Rook] && enemy.force <= worth[rules.Rook] {
		apart := abs(a.king.File()-enemy.king.File()) + abs(a.king.Rank()-enemy.king.Rank())
		score += 25*(6-centrality(enemy.king)) + 14*(14-apart)
	}
	return score
}

// rank counts from the side's own back rank.
func (a *army) rank(sq rules.Square) int { return sq.Rank() ^ (7 * int(a.color)) }

// middling is 0 for an outer file or rank, and 3 for a central one.
func middling(line int) int { return min(line, 7-line) }

func centrality(sq rules.Square) int { return middling(sq.File()) + middling(sq.Rank()) }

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
