package main

import (
	"fmt"
	"io"
	"math"

	"grandmastergrid/rules"
)

// tally holds the first player's points in each game, in the order played.
type tally []float64

func (t *tally) add(result rules.Result, first rules.Color) {
	points := 0.5
	if winner, won := result.Winner(); won && winner == first {
		points = 1
	} else if won {
		points = 0
	}
	*t = append(*t, points)
}

func (t tally) score() (score float64) {
	for _, points := range t {
		score += points / float64(len(t))
	}
	return score
}

// margin returns half the width of the score's 95% interval. The two games of an
// opening are not independent, so each pair counts as one observation.
func (t tally) margin() float64 {
	pairs := len(t) / 2
	score := t.score()
	if pairs < 2 {
		return 1
	}
	var squares float64
	for i := range pairs {
		miss := (t[2*i]+t[2*i+1])/2 - score
		squares += miss * miss
	}
	return 1.96 * math.Sqrt(squares/float64(pairs-1)/float64(pairs))
}

// elo returns the rating difference that predicts a score; it is infinite for a
// score of nothing or everything.
func elo(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}

func (t tally) write(out io.Writer) {
	count := map[float64]int{}
	for _, points := range t {
		count[points]++
	}
	score := t.score()
	margin := t.margin()
	fmt.Fprintf(out, "games %d\nwins %d\ndraws %d\nlosses %d\nscore_percent %.1f\nscore_margin %.1f\n",
		len(t), count[1], count[0.5], count[0], 100*score, 100*margin)
	fmt.Fprintf(out, "elo %+.0f\nelo_low %+.0f\nelo_high %+.0f\n", elo(score), elo(score-margin), elo(score+margin))
}
