package puzzle

import (
	"errors"
	"math/rand/v2"
)

// Collection is the built-in puzzles or imported ones. Any goroutine may use it. Pick and Find may
// wait for the disk, and Count does not.
type Collection interface {
	// Count returns how many puzzles have a theme, or how many there are if it is empty.
	Count(theme string) int
	// Pick returns a puzzle within 50 points of the query's rating. Where none is left it looks twice
	// as far, and so on, before it gives ErrNone. The same query gives the same puzzle.
	Pick(q Query) (Puzzle, error)
	// Find returns the puzzle with an ID, or ErrNone.
	Find(id string) (Puzzle, error)
}

// ErrNone is the answer of a Collection that has no such puzzle.
var ErrNone = errors.New("there is no such puzzle")

// Query says which puzzle is wanted.
type Query struct {
	Rating int
	Theme  string // empty for any
	Seed   uint64
	Seen   func(id string) bool // reports the puzzles to leave out; may be nil
}

// Widen looks further and further, as Pick does, until within finds a puzzle at most reach points from the query's rating.
func (q Query) Widen(within func(q Query, reach int) (Puzzle, error)) (Puzzle, error) {
	q.Rating = min(max(q.Rating, 0), MaxRating)
	for reach := 50; ; reach *= 2 {
		p, err := within(q, reach)
		if !errors.Is(err, ErrNone) || reach >= MaxRating {
			return p, err
		}
	}
}

// Dice returns the random numbers that decide the query.
func (q Query) Dice() *rand.Rand { return rand.New(rand.NewPCG(q.Seed, 0)) }

// Set is a Collection in memory.
type Set []Puzzle

// Count is as for Collection.
func (s Set) Count(theme string) (count int) {
	for _, p := range s {
		if p.Has(theme) {
			count++
		}
	}
	return count
}

// Pick is as for Collection.
func (s Set) Pick(q Query) (Puzzle, error) { return q.Widen(s.PickWithin) }

// PickWithin returns a puzzle at most reach points from the query's rating, or ErrNone.
func (s Set) PickWithin(q Query, reach int) (Puzzle, error) {
	for _, i := range q.Dice().Perm(len(s)) {
		p := s[i]
		near := p.Rating >= q.Rating-reach && p.Rating <= q.Rating+reach
		if near && p.Has(q.Theme) && (q.Seen == nil || !q.Seen(p.ID)) {
			return p, nil
		}
	}
	return Puzzle{}, ErrNone
}

// Find is as for Collection.
func (s Set) Find(id string) (Puzzle, error) {
	for _, p := range s {
		if p.ID == id {
			return p, nil
		}
	}
	return Puzzle{}, ErrNone
}
