package engine

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// The bands in which actions are tried, best first. Quiet ones come last, by their history.
const (
	rankKnown   = 1 << 30
	rankGain    = 1 << 20
	rankKiller  = 1 << 19
	historyCeil = 1 << 14
)

// gain guesses what an action wins at once, in centipawns.
func gain(n *league.Node, a league.Action) int {
	switch a.Kind {
	case league.Execution:
		return worth[n.Board[a.Victim].Kind]
	case league.Surrender:
		return worth[rules.Queen] - worth[n.Board[a.Victim].Kind]
	case league.Pass, league.Purchase:
		return 0
	}
	sum := worth[a.Piece] + worth[n.Board[a.To].Kind]
	if a.Victim != rules.NoSquare {
		sum += worth[n.Board[a.Victim].Kind]
	}
	if a.To == n.Sword {
		sum += chargeWorth
	}
	for _, m := range n.Monsters {
		if m.HP <= 1+min(1, n.Sides[n.Actor()].Stacks/2) && m.Kind.Guards(a.To) {
			sum += slayingWorth[m.Kind]
		}
	}
	return sum
}

// rank notes how promising each of a frame's actions is.
func (s *search) rank(f *frame, known league.Action) {
	f.ranks = f.ranks[:0]
	for _, a := range f.actions {
		var rank int32
		switch won := gain(&f.node, a); {
		case won > 0 && a.Kind == league.Move:
			rank = int32(rankGain + 8*won - int(f.node.Board[a.From].Kind))
		case won > 0:
			rank = int32(rankGain + 8*won)
		case a == f.killer:
			rank = rankKiller
		case a.Kind == league.Move || a.Kind == league.Purchase:
			rank = *s.historyOf(f, a)
		}
		if a == known {
			rank += rankKnown
		}
		f.ranks = append(f.ranks, rank)
	}
}

// next brings the best of the actions from i on to place i, and returns it and whether it wins nothing at once.
func (f *frame) next(i int) (a league.Action, quiet bool) {
	best := i
	for j := i + 1; j < len(f.ranks); j++ {
		if f.ranks[j] > f.ranks[best] {
			best = j
		}
	}
	f.actions[i], f.actions[best] = f.actions[best], f.actions[i]
	f.ranks[i], f.ranks[best] = f.ranks[best], f.ranks[i]
	return f.actions[i], gain(&f.node, f.actions[i]) == 0
}

// recordCutoff remembers that a quiet action refuted a line, and that those tried before it did not.
func (s *search) recordCutoff(f *frame, i, depth int) {
	f.killer = f.actions[i]
	for j, a := range f.actions[:i+1] {
		if a.Kind != league.Move && a.Kind != league.Purchase {
			continue
		}
		step := int32(min(depth*depth, 128))
		target := int32(-historyCeil / 4)
		if j == i {
			target = historyCeil
		}
		history := s.historyOf(f, a)
		*history += (target - *history) * step / 512
	}
}

func (s *search) historyOf(f *frame, a league.Action) *int32 {
	origin := int(a.From)
	if a.Kind == league.Purchase {
		origin = 64 + int(a.Piece)
	}
	return &s.history[f.node.Actor()][origin][a.To]
}
