package engine

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
)

// option is a move that a level considers, with its log-odds of being played.
type option struct {
	move   board.Move
	appeal int
}

// options returns the few moves that appeal most, and the search's best among them in any case.
// A move that hardly anyone would play is left out, however high the temperature.
func (l level) options(guesses []human.Guess, style func(board.Move) float64, best board.Move) []option {
	const (
		most       = 8
		farFetched = 7 * human.Unit / 2 // one in 33, beside the favourite
	)
	options := make([]option, len(guesses))
	for i, guess := range guesses {
		options[i] = option{guess.Move, guess.Odds * 100 / l.temperature}
		if style != nil {
			options[i].appeal += int(style(guess.Move) * human.Unit)
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.appeal, a.appeal) })
	least := options[0].appeal - farFetched*100/l.temperature
	var kept []option
	for i, o := range options {
		if i < most && o.appeal >= least || o.move == best {
			kept = append(kept, o)
		}
	}
	return kept
}

// judge lowers each option's appeal by what its line loses against the best score. People play on,
// so repeating a position costs more, unless every other option is clearly bad.
func (l level) judge(g *board.Game, options []option, lines []Line, best int) {
	const (
		playable  = -100 // centipawns
		repeating = 400  // log-odds, in percent
	)
	score := func(o option) int { return lines[indexOf(lines, o.move)].Score }
	repeats := func(o option) bool { return slices.Contains(g.Keys, g.Position.After(o.move).Key) }
	playsOn := slices.ContainsFunc(options, func(o option) bool { return !repeats(o) && score(o) >= playable })
	for i, o := range options {
		aversion := l.aversion(score(o), best)
		if playsOn && repeats(o) {
			aversion += repeating
		}
		options[i].appeal -= aversion * human.Unit / l.temperature
	}
}

// aversion returns the log-odds, in percent, by which a level shuns a score below the best. It is
// negative where the lure wins.
func (l level) aversion(score, best int) int {
	const (
		// The lure grows between these losses and no further, so it has no taste for the worst move.
		slip, blunder = 50, 170
		leastCare     = 10 // about a glaring loss
	)
	loss := max(prospects(best)-prospects(score), 0)
	if best-score >= l.glaring {
		return loss * max(l.care, leastCare) / 100
	}
	lured := l.lure * (min(max(loss, slip), blunder) - slip) / (blunder - slip)
	return loss*l.care/100 - lured
}

// prospects is much like Win%, in tenths of a point above 50. It never quite levels off, so that
// material and mates still count in a game that is decided.
func prospects(score int) int {
	const (
		decided = 2000
		mate    = 900
	)
	moves, isMate := MateIn(score)
	switch {
	case isMate && score > 0:
		return mate - 20*min(moves, 10)
	case isMate:
		return -mate - 20*max(moves, -10)
	}
	score = min(max(score, -decided), decided)
	return 650*score/(max(score, -score)+500) + score/16
}

// draw picks an option by its odds.
func draw(options []option, random uint64) board.Move {
	favourite := slices.MaxFunc(options, func(a, b option) int { return cmp.Compare(a.appeal, b.appeal) })
	var total uint64
	for _, o := range options {
		total += human.Chance(favourite.appeal - o.appeal)
	}
	random %= total
	for _, o := range options {
		chance := human.Chance(favourite.appeal - o.appeal)
		if random < chance {
			return o.move
		}
		random -= chance
	}
	return favourite.move
}
