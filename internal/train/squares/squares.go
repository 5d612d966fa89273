// Package squares is the timed drill for learning the squares' names.
package squares

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"grandmastergrid/rules"
)

const (
	// Length is how long a run lasts.
	Length = 30 * time.Second
	// Penalty is what a wrong answer costs, so that guessing does not pay.
	Penalty = 2 * time.Second
)

// StarScores are the scores that earn each star.
var StarScores = [...]int{8, 14, 20}

// Stars returns how many a score earns.
func Stars(score int) (stars int) {
	for _, needed := range StarScores {
		if score >= needed {
			stars++
		}
	}
	return stars
}

// Form is one of the four ways to do the drill.
type Form struct {
	Naming bool // a square is lit and must be named, rather than named and to be found
	Side   rules.Color
}

// ID is the name under which the form's best score is stored.
func (f Form) ID() string {
	task := "find-"
	if f.Naming {
		task = "name-"
	}
	return task + strings.ToLower(f.Side.String())
}

// Run is one go against the clock.
type Run struct {
	Asked, Next rules.Square
	Choices     [4]rules.Square // Asked is among them
	Answers     []Answer
	Score       int
	Left        time.Duration

	dice *rand.Rand
}

// Answer is what was asked and what was said.
type Answer struct{ Asked, Given rules.Square }

// Right reports whether they are the same.
func (a Answer) Right() bool { return a.Asked == a.Given }

// New returns a run at its first question.
func New(seed uint64) *Run {
	r := &Run{Left: Length, dice: rand.New(rand.NewPCG(seed, 0))}
	r.Next = rules.Square(r.dice.IntN(64))
	r.ask()
	return r
}

// ask never gives two squares in a row that share a file or a rank, so no answer follows from the last.
func (r *Run) ask() {
	r.Asked = r.Next
	file := (r.Asked.File() + 1 + r.dice.IntN(7)) % 8
	rank := (r.Asked.Rank() + 1 + r.dice.IntN(7)) % 8
	r.Next = rules.SquareAt(file, rank)

	// The choices pair two files with two ranks, so that none stands out and both must be known.
	files := [2]int{r.Asked.File(), r.confusable(r.Asked.File())}
	ranks := [2]int{r.Asked.Rank(), r.confusable(r.Asked.Rank())}
	slices.Sort(files[:])
	slices.Sort(ranks[:])
	for i := range r.Choices {
		r.Choices[i] = rules.SquareAt(files[i/2], ranks[i%2])
	}
}

// confusable returns a file or rank that is easily taken for another: its neighbour, or its mirror image.
func (r *Run) confusable(line int) int {
	for {
		other := [...]int{line - 1, line + 1, 7 - line}[r.dice.IntN(3)]
		if other >= 0 && other < 8 {
			return other
		}
	}
}

// Over reports whether the time is up.
func (r *Run) Over() bool { return r.Left == 0 }

// Spend runs the clock.
func (r *Run) Spend(d time.Duration) { r.Left = max(r.Left-d, 0) }

// Answer takes an answer, unless the time is up, and asks the next question.
func (r *Run) Answer(given rules.Square) {
	if r.Over() {
		return
	}
	r.Answers = append(r.Answers, Answer{Asked: r.Asked, Given: given})
	if given == r.Asked {
		r.Score++
	} else {
		r.Spend(Penalty)
	}
	r.ask()
}
