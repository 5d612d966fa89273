package main

import (
	"fmt"
	"io"
	"math"

	"grandmastergrid/internal/coach"
)

// rate counts how often something happened.
type rate struct{ times, of int }

func (r *rate) add(happened bool) {
	r.of++
	if happened {
		r.times++
	}
}

func (r rate) share() float64 { return float64(r.times) / float64(max(r.of, 1)) }

// String gives the rate with its 95% interval, as if every move were independent.
func (r rate) String() string {
	share := r.share()
	return fmt.Sprintf("%.1f%% ± %.1f", 100*share, 196*math.Sqrt(share*(1-share)/float64(max(r.of, 1))))
}

type errorRates struct{ mistakes, blunders rate }

func (e *errorRates) add(label coach.Label) {
	e.mistakes.add(label == coach.Mistake)
	e.blunders.add(label == coach.Blunder)
}

func writeErrors(out io.Writer, level int, people, ours errorRates) {
	write := func(name string, people, ours rate) {
		fmt.Fprintf(out, "level %d %s: %v of %d moves; people %v of %d; ratio %.2f\n",
			level, name, ours, ours.of, people, people.of, ours.share()/people.share())
	}
	write("mistakes", people.mistakes, ours.mistakes)
	write("blunders", people.blunders, ours.blunders)
}
