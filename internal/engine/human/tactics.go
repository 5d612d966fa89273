package human

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/eval"
)

// What an exchange wins is graded from 0, for the loss of a queen, to exchanges-1.
var exchangeGrades = []int{-600, -300, -150, 0, 50, 150, 300, 450, 800}

const (
	evenExchange = 4
	exchanges    = 10
	gains        = exchanges - evenExchange // the grades of what is even or better
)

// exchange grades what a move wins once every capture on its square that pays has been made.
func exchange(p *board.Position, m board.Move) int {
	g := evenExchange
	for g > 0 && !p.Gains(m, exchangeGrades[g-1]) {
		g--
	}
	for g >= evenExchange && g < len(exchangeGrades) && p.Gains(m, exchangeGrades[g]) {
		g++
	}
	return g
}

// chances are what the side on move can do at once.
type chances struct {
	capture    board.Move // that wins the most, or zero
	gain       int        // by that capture, below gains
	targets    board.Bitboard
	safeChecks int
	fork       bool // a safe check also attacks a piece that could then be won
	mate       bool
}

// glancer looks at positions as far as a glance would: at checks and captures.
type glancer struct {
	evaluator eval.Classical
	lists     [settlePlies + 1]board.List
	nodes     int
}

const (
	settlePlies = 5
	settleNodes = 200 // for one move, however crowded the board
	mateScore   = 5000
)

func (g *glancer) chances(p *board.Position) (c chances) {
	list := &g.lists[0]
	p.Legal(list)
	for _, m := range list.Moves[:list.Len] {
		if p.IsNoisy(m) && p.Gains(m, exchangeGrades[evenExchange]) {
			c.targets |= m.To().Bit()
			if gain := exchange(p, m) - evenExchange; gain > c.gain {
				c.gain = gain
				c.capture = m
			}
		}
		if p.Checks(m) && p.Gains(m, 0) {
			next := *p
			next.Play(m)
			c.safeChecks++
			c.fork = c.fork || prey(&next, m.To()) != 0
			c.mate = c.mate || g.isStuck(&next)
		}
	}
	return c
}

// threats returns the chances of the side that is not on move, if it were. A check hides them.
func (g *glancer) threats(p *board.Position) chances {
	if p.Checkers != 0 {
		return chances{}
	}
	passed := *p
	passed.Pass()
	return g.chances(&passed)
}

func (g *glancer) isStuck(p *board.Position) bool {
	list := &g.lists[1]
	p.Legal(list)
	return list.Len == 0
}

// settled returns the evaluation for the side on move once the captures that pay have been made.
func (g *glancer) settled(p *board.Position) int {
	g.nodes = 0
	return g.settle(p, 0, -mateScore, mateScore)
}

func (g *glancer) settle(p *board.Position, ply, alpha, beta int) int {
	g.nodes++
	if ply == settlePlies || g.nodes > settleNodes {
		return g.evaluator.Evaluate(p)
	}
	best := -mateScore
	list := &g.lists[ply]
	list.Len = 0
	if p.Checkers == 0 {
		best = g.evaluator.Evaluate(p)
		if best >= beta {
			return best
		}
		p.Noisy(list)
	} else {
		p.Legal(list)
	}
	for moves := list.Moves[:list.Len]; len(moves) > 0 && best < beta; moves = moves[1:] {
		m := pickGreediest(p, moves)
		futile := p.Checkers == 0 && m.Promotion() == 0 && best+p.Victim(m).Worth()*2+100 < alpha
		if futile || best > -mateScore && (!p.IsNoisy(m) || !p.Gains(m, 0)) || !p.KeepsKingSafe(m) {
			continue
		}
		next := *p
		next.Play(m)
		best = max(best, -g.settle(&next, ply+1, -beta, -max(alpha, best)))
	}
	return best
}

// pickGreediest swaps the capture of the biggest piece by the smallest to the front, and returns it.
func pickGreediest(p *board.Position, moves []board.Move) board.Move {
	greed := func(m board.Move) int { return 8*int(p.Victim(m)) - int(p.At(m.From()).Kind()) }
	for i, m := range moves {
		if greed(m) > greed(moves[0]) {
			moves[0], moves[i] = m, moves[0]
		}
	}
	return moves[0]
}

// reach returns the squares that the piece on s attacks.
func reach(p *board.Position, s board.Square) board.Bitboard {
	piece := p.At(s)
	if piece.Kind() == board.Pawn {
		return s.Bit().PawnAttacks(piece.Color())
	}
	return board.Attacks(piece.Kind(), s, p.Occupied())
}

// prey returns the officers that the piece on s attacks, and that are undefended or worth more.
func prey(p *board.Position, s board.Square) (found board.Bitboard) {
	piece := p.At(s)
	them := piece.Color().Other()
	for b := reach(p, s) & p.Officers(them); b != 0; b &= b - 1 {
		target := b.First()
		if p.At(target).Kind().Worth() > piece.Kind().Worth() || p.Attackers(target, them) == 0 {
			found |= target.Bit()
		}
	}
	return found
}

// behind returns the most valuable enemy that the piece on s would attack through another enemy.
func behind(p *board.Position, s board.Square) board.Kind {
	piece := p.At(s)
	if piece.Kind() == board.Pawn {
		return 0
	}
	enemies := p.Side(piece.Color().Other())
	direct := reach(p, s)
	through := board.Attacks(piece.Kind(), s, p.Occupied()&^(direct&enemies)) &^ direct
	return dearest(p, through&enemies)
}

// cheapest returns the lowest kind on some squares, or zero.
func cheapest(p *board.Position, squares board.Bitboard) board.Kind {
	for k := board.Pawn; k <= board.King && squares != 0; k++ {
		if p.Kinds(k)&squares != 0 {
			return k
		}
	}
	return 0
}

// dearest returns the highest kind on some squares, or zero.
func dearest(p *board.Position, squares board.Bitboard) board.Kind {
	for k := board.King; k >= board.Pawn && squares != 0; k-- {
		if p.Kinds(k)&squares != 0 {
			return k
		}
	}
	return 0
}

// fileOf returns the squares of the file that s is on.
func fileOf(s board.Square) board.Bitboard { return board.FileA << s.File() }

// isPassed reports whether a pawn of c on s would have no enemy pawn to get by.
func isPassed(p *board.Position, s board.Square, c board.Color) bool {
	ahead := (board.FileA << s.SeenBy(c)).SeenBy(c).Ahead(c)
	return (ahead|ahead.Beside())&p.Pieces(c.Other(), board.Pawn) == 0
}
