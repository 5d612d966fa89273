package engine

import (
	"math/bits"
	"sync/atomic"

	"grandmastergrid/internal/engine/board"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	unbounded bound = iota // the entry holds only an evaluation
	atLeast
	atMost
	exact // both bits
)

// entry is what the table knows of a position, packed into one word: from the
// bottom, 16 bits each of move, score and evaluation, 8 of depth, 2 of bound,
// 1 for having been on the principal variation and 5 of age.
type entry uint64

const ages = 32

func (e entry) move() board.Move { return board.Move(e) }
func (e entry) eval() int        { return int(int16(e >> 32)) }
func (e entry) depth() int       { return int(uint8(e >> 48)) }
func (e entry) bound() bound     { return bound(e >> 56 & 3) }
func (e entry) principal() bool  { return e>>58&1 != 0 }
func (e entry) age() int         { return int(e >> 59) }

// score counts a mate from the root; the table counts it from the position.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>16)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score >= mateZone:
		return score + plies
	case score <= -mateZone:
		return score - plies
	}
	return score
}

// proves reports whether the entry settles which side of threshold the true
// score lies on, given the entry's own score.
func (e entry) proves(score, threshold int) bool {
	if score >= threshold {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

const (
	bucketBytes = 32
	tagBits     = 21
	tagMask     = 1<<tagBits - 1
)

// bucket holds three entries and 21 bits of each one's key. Threads share it
// without a lock, so a tag can briefly describe another entry; the search checks
// every move from the table, and survives a wrong score.
type bucket struct {
	tags    atomic.Uint64
	entries [3]atomic.Uint64
}

// table is the transposition table.
type table struct {
	buckets []bucket
	age     int
}

func newTable(mebibytes int) table {
	buckets := make([]bucket, mebibytes*(1<<20/bucketBytes))
	preferHugePages(buckets)
	return table{buckets: buckets}
}

func (t *table) bucket(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe returns the position's entry, or zero.
func (t *table) probe(key uint64) entry {
	b := t.bucket(key)
	tags := b.tags.Load()
	for i := range b.entries {
		if (tags>>(i*tagBits)^key)&tagMask == 0 {
			return entry(b.entries[i].Load())
		}
	}
	return 0
}

// store replaces the position's own entry, or else the shallowest and oldest.
func (t *table) store(key uint64, m board.Move, score, eval, depth int, b bound, principal bool) {
	bucket := t.bucket(key)
	tags := bucket.tags.Load()
	slot := 0
	least := infinity
	for i := range bucket.entries {
		old := entry(bucket.entries[i].Load())
		if (tags>>(i*tagBits)^key)&tagMask == 0 {
			if b != exact && old.age() == t.age && depth+4 <= old.depth() {
				return
			}
			slot = i
			if m == 0 {
				m = old.move()
			}
			break
		}
		if worth := old.depth() - 4*((t.age-old.age())&(ages-1)); worth < least {
			slot = i
			least = worth
		}
	}
	bucket.entries[slot].Store(uint64(m) | uint64(uint16(score))<<16 | uint64(uint16(eval))<<32 |
		uint64(depth)<<48 | uint64(b)<<56 | uint64(bit(principal))<<58 | uint64(t.age)<<59)
	if changed := (tags>>(slot*tagBits) ^ key) & tagMask; changed != 0 {
		bucket.tags.Store(tags ^ changed<<(slot*tagBits))
	}
}

func bit(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
