package engine

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// The bands in which actions are tried, best first. Quiet ones come last, by their history.
const (
	rankKnown   = 1 << 30
	rankGain    = 1 << 22
	rankKiller  = 1 << 20
	rankTactic  = 1 << 18 // a check, a hit that prepares a kill, or a capture that looks too dear
	historyCeil = 1 << 14
)

// worth is what the search takes each piece for, in centipawns, when it guesses at an action.
var worth = [rules.King + 1]int{rules.Pawn: 100, rules.Knight: 300, rules.Bishop: 300, rules.Rook: 500, rules.Queen: 1200}

// prizeWorth is the same for the sword, and for slaying a monster.
const prizeWorth = 150

// gain guesses what an action wins at once, in centipawns.
func gain(n *league.Node, a league.Action) int {
	switch a.Kind {
	case league.Execution:
		return worth[n.Board[a.Victim].Kind]
	case league.Surrender:
		return worth[rules.Queen] + 1 - worth[n.Board[a.Victim].Kind]
	case league.Pass, league.Purchase:
		return 0
	}
	sum := worth[a.Piece] + worth[n.Board[a.To].Kind]
	if a.Victim != rules.NoSquare {
		sum += worth[n.Board[a.Victim].Kind]
	}
	if a.To == n.Sword || hitsToSlay(n, a.To) == 1 {
		sum += prizeWorth
	}
	return sum
}

// hitsToSlay returns how many hits the actor needs for the monster that guards a square, or 0 if none does.
func hitsToSlay(n *league.Node, sq rules.Square) int {
	const eitherZone board.Bitboard = 0x0000_03C3_C3C0_0000
	if !eitherZone.Has(board.Square(sq)) {
		return 0
	}
	hp := n.Monsters[1-sq.File()/4].HP
	if n.Sides[n.Actor()].Stacks >= 2 {
		return (hp + 1) / 2
	}
	return hp
}

// loses guesses whether a move that wins so much costs more than that, once the piece is taken.
func (f *frame) loses(a league.Action, won int) bool {
	if a.Kind != league.Move {
		return false
	}
	kind := f.node.Board[a.From].Kind
	to := board.Square(a.To)
	if kind == rules.Queen && won < worth[rules.Rook] {
		return f.hazards.Covered.Has(to)
	}
	return f.hazards.Unsafe[kind].Has(to) && won < worth[kind]
}

// rank notes how promising each of a frame's actions is.
func (s *search) rank(f *frame, known league.Action) {
	f.ranks = f.ranks[:0]
	history := &s.history[f.node.Actor()]
	for _, a := range f.actions {
		var rank int32
		switch won := gain(&f.node, a); {
		case a == known:
			rank = rankKnown
		case won > 0 && a.Kind != league.Move:
			rank = int32(rankGain + 8*won)
		case won > 0 && !f.loses(a, won):
			rank = int32(rankGain + 8*won - int(f.node.Board[a.From].Kind))
		case won > 0:
			rank = int32(rankTactic + won)
		case a == f.killers[0]:
			rank = rankKiller + 1
		case a == f.killers[1]:
			rank = rankKiller
		case a.Kind == league.Move:
			rank = history[origin(a)][a.To] + f.promise(a)
		case a.Kind == league.Purchase:
			rank = history[origin(a)][a.To]
		}
		f.ranks = append(f.ranks, rank)
	}
}

// promise ranks a move that wins nothing at once.
func (f *frame) promise(a league.Action) (rank int32) {
	kind := f.node.Board[a.From].Kind
	switch to := board.Square(a.To); {
	case f.hazards.Unsafe[kind].Has(to):
		return -historyCeil / 2
	case f.hazards.Checks[kind].Has(to) || hitsToSlay(&f.node, a.To) == 2:
		return rankTactic + historyCeil
	case f.hazards.Threatened.Has(board.Square(a.From)):
		return historyCeil * int32(kind) / 4
	}
	return 0
}

// next brings the best of the actions from i on to place i, and returns it with its rank.
func (f *frame) next(i int) (league.Action, int32) {
	best := i
	highest := f.ranks[i]
	for j := i + 1; j < len(f.ranks); j++ {
		if f.ranks[j] > highest {
			best = j
			highest = f.ranks[j]
		}
	}
	f.actions[i], f.actions[best] = f.actions[best], f.actions[i]
	f.ranks[i], f.ranks[best] = f.ranks[best], f.ranks[i]
	return f.actions[i], highest
}

// recordCutoff remembers that a quiet action refuted a line, and that those tried before it did not.
func (s *search) recordCutoff(f *frame, i, depth int) {
	if f.killers[0] != f.actions[i] {
		f.killers = [2]league.Action{f.actions[i], f.killers[0]}
	}
	step := int32(min(4*depth*depth, 128))
	for j, a := range f.actions[:i+1] {
		if a.Kind != league.Move && a.Kind != league.Purchase {
			continue
		}
		target := int32(-historyCeil / 2)
		if j == i {
			target = historyCeil
		}
		history := &s.history[f.node.Actor()][origin(a)][a.To]
		*history += (target - *history) * step / 512
	}
}

// origin indexes the history by the square that a piece leaves, or the kind that is bought.
func origin(a league.Action) int {
	if a.Kind == league.Purchase {
		return 64 + int(a.Piece)
	}
	return int(a.From)
}
