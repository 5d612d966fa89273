package engine

import "grandmastergrid/internal/engine/board"

type stage uint8

const (
	tableMove stage = iota
	listNoisy
	goodNoisy
	killerMove
	listQuiet
	quietMoves
	badNoisy
)

// picker hands out a position's moves, likeliest first, and generates each
// group only when the search gets that far.
type picker struct {
	stage         stage
	skipQuiet     bool
	first, killer board.Move
	next          int
	bad, nextBad  int // losing captures are set aside at the front of the list
	list          board.List
	scores        [board.MaxMoves]int32
}

func (k *picker) begin(first, killer board.Move, skipQuiet bool) {
	k.stage = tableMove
	k.first = first
	k.killer = killer
	k.skipQuiet = skipQuiet
	k.next = 0
	k.bad = 0
	k.nextBad = 0
	k.list.Len = 0
}

// pick returns the next generated move, or zero after the last.
func (k *picker) pick(t *thread, f *frame) board.Move {
	p := &f.position
	switch k.stage {
	case tableMove:
		k.stage++
		if k.first != 0 && p.Generates(k.first) {
			return k.first
		}
		fallthrough
	case listNoisy:
		k.stage++
		p.Noisy(&k.list)
		for i, m := range k.list.Moves[:k.list.Len] {
			k.scores[i] = int32(16*(p.Victim(m).Worth()+m.Promotion().Worth()) + int(*t.captureSlot(f, m))/2)
		}
		fallthrough
	case goodNoisy:
		for k.next < k.list.Len {
			if m := k.best(); m != k.first {
				if p.Gains(m, -int(*t.captureSlot(f, m))/128-20) {
					return m
				}
				k.list.Moves[k.bad] = m
				k.bad++
			}
		}
		k.stage++
		fallthrough
	case killerMove:
		k.stage++
		if !k.skipQuiet && k.killer != 0 && k.killer != k.first && !p.IsNoisy(k.killer) && p.Generates(k.killer) {
			return k.killer
		}
		fallthrough
	case listQuiet:
		k.stage++
		if !k.skipQuiet {
			p.Quiet(&k.list)
			for i := k.next; i < k.list.Len; i++ {
				k.scores[i] = int32(t.quietMerit(f, k.list.Moves[i]))
			}
		}
		fallthrough
	case quietMoves:
		for !k.skipQuiet && k.next < k.list.Len {
			if m := k.best(); m != k.first && m != k.killer {
				return m
			}
		}
		k.stage++
	}
	if k.nextBad == k.bad {
		return 0
	}
	k.nextBad++
	return k.list.Moves[k.nextBad-1]
}

// best takes the highest-scoring move that is left. Packing the index under the
// score finds it without a branch to mispredict.
func (k *picker) best() board.Move {
	top := int32(-1 << 31)
	for i, score := range k.scores[k.next:k.list.Len] {
		top = max(top, score<<9|int32(i))
	}
	i := k.next + int(top&511)
	m := k.list.Moves[i]
	k.list.Moves[i] = k.list.Moves[k.next]
	k.scores[i] = k.scores[k.next]
	k.next++
	return m
}
