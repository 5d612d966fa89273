package engine

import "grandmastergrid/rules/league"

// table remembers what one search has found. Its length is a power of two.
type table []entry

type entry struct {
	check  uint32
	score  int16
	depth  int8
	bound  bound
	action league.Action
}

// bound is what an entry's score says of the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// keyWithTime adds to a key what a repetition ignores but spawns and healing depend on. With the turn in
// the key, a mate's score needs no adjusting.
func keyWithTime(key uint64, n *league.Node) uint64 {
	return key ^ uint64(n.Turn|n.Monsters[0].LastHit<<10|n.Monsters[1].LastHit<<20)*0x9E3779B97F4A7C15
}

// get returns the zero entry for a position that is not known.
func (t table) get(key uint64) entry {
	if e := t[key&uint64(len(t)-1)]; e.check == uint32(key>>32) {
		return e
	}
	return entry{}
}

func (t table) put(key uint64, e entry) {
	if e.bound == atMost {
		e.action = t.get(key).action
	}
	e.check = uint32(key >> 32)
	t[key&uint64(len(t)-1)] = e
}

// cutsOff reports whether the entry tells on which side of beta a search so deep would end.
func (e entry) cutsOff(depth, beta int) bool {
	if int(e.score) >= beta {
		return int(e.depth) >= depth && e.bound&atLeast != 0
	}
	return int(e.depth) >= depth && e.bound&atMost != 0
}
