// Package human predicts which move a person of a given rating plays.
//
// Each legal move is described by a few dozen features, and its position by some more. Every
// feature has a row of weights. A move's rows and its position's are summed; each sum in the first
// half of the row is multiplied by its gate, the matching sum in the second half, unless that is
// negative. The products add up to the move's log-odds. It is all integer arithmetic, so every
// machine gives the same answer.
//
// The command humanfit fits the weights to games from the lichess database (CC0).
package human

import (
	_ "embed"

	"grandmastergrid/internal/engine/board"
)

const (
	// Width is the length of a feature's row of weights.
	Width = 64
	// Unit is a log-odds of one.
	Unit = 256
	// WeightUnit is a weight of one.
	WeightUnit = 256
)

// weights holds a row of signed bytes for each feature.
//
//go:embed weights.bin
var weights string

// Guess is a legal move with its log-odds, which only mean something beside the other moves'.
type Guess struct {
	Move board.Move
	Odds int
}

// Description is all that the network is told of a position.
type Description struct {
	Position []Feature
	Moves    []board.Move
	Features [][]Feature // of each move
}

// Model describes positions and predicts moves. The zero value is ready; each goroutine needs its own.
type Model struct {
	glancer  glancer
	options  []option
	features features
}

// Describe returns the features of a game's current position and of its legal moves, for a player
// with a rating. They are good until the next call. A game with no earlier moves will do.
func (m *Model) Describe(g *board.Game, rating int) Description {
	s := m.glancer.situation(g)
	d := Description{Moves: g.Position.LegalMoves()}
	m.options = m.options[:0]
	s.best = -mateScore
	for i, move := range d.Moves {
		m.options = append(m.options, m.glancer.option(s.p, move))
		s.best = max(s.best, m.options[i].settled)
	}
	f := &m.features
	*f = (*f)[:0]
	s.describe(f, rating)
	d.Position = *f
	d.Features = make([][]Feature, len(d.Moves))
	for i := range m.options {
		o := &m.options[i]
		first := len(*f)
		s.describeGeometry(f, o)
		s.describePawns(f, o)
		s.describeContact(f, o)
		s.describeWorth(f, o, m.rank(o))
		s.describeHistory(f, o)
		d.Features[i] = (*f)[first:]
	}
	return d
}

// rank counts the options that settle better than o.
func (m *Model) rank(o *option) (better int) {
	for i := range m.options {
		better += bit(m.options[i].settled > o.settled)
	}
	return better
}

// Predict returns a guess for every legal move, for a player with a lichess rating.
func (m *Model) Predict(g *board.Game, rating int) []Guess {
	d := m.Describe(g, rating)
	var shared [Width]int32
	addRows(&shared, d.Position)
	guesses := make([]Guess, len(d.Moves))
	for i, move := range d.Moves {
		sums := shared
		addRows(&sums, d.Features[i])
		odds := 0
		for j := range Width / 2 {
			odds += int(sums[j]) * max(int(sums[Width/2+j]), 0)
		}
		guesses[i] = Guess{move, odds / (WeightUnit * WeightUnit / Unit)}
	}
	return guesses
}

func addRows(sums *[Width]int32, features []Feature) {
	for _, f := range features {
		row := weights[int(f)*Width:][:Width]
		for j := range sums {
			sums[j] += int32(int8(row[j]))
		}
	}
}

// Certain is the Chance of the likeliest move.
const Certain = 1 << 30

// Chance returns how likely a move is beside the likeliest, whose log-odds are higher by gap.
// It stands for the exponential, whose last digits differ between processors.
func Chance(gap int) uint64 {
	const squarings = 10
	chance := uint64(Certain - min(max(gap, 0), Unit<<squarings)*(Certain/Unit>>squarings))
	for range squarings {
		chance = chance * chance / Certain
	}
	return chance
}
