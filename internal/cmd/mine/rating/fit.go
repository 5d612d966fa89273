package rating

import (
	"math/rand/v2"
	"slices"
)

const (
	trees        = 500
	treeDepth    = 5
	learningRate = .025
	leastInLeaf  = 25
	bins         = 32
	rowShare     = .7 // of the examples that a tree sees
	featureShare = .3 // of the features that a question may ask about
)

// Fit grows trees one after another, each on the errors that are left (gradient boosting). The same
// examples give the same model.
func Fit(examples []Example) Model {
	var m Model
	for _, e := range examples {
		m.Mean += e.Rating / float64(len(examples))
	}
	g := grower{dice: rand.New(rand.NewPCG(1, 1))}
	for feature := range examples[0].Features {
		g.columns = append(g.columns, newColumn(examples, feature))
	}
	for _, e := range examples {
		g.errors = append(g.errors, e.Rating-m.Mean)
	}
	for range trees {
		tree := g.grow(g.someRows(), treeDepth)
		for i, e := range examples {
			g.errors[i] -= tree.value(e.Features)
		}
		m.Trees = append(m.Trees, tree)
	}
	return m
}

// column is one feature of every example, cut into bins of about equal size.
type column struct {
	limits []float64 // a value's bin is the first whose limit is above it
	bins   []uint8
}

func newColumn(examples []Example, feature int) (c column) {
	var values []float64
	for _, e := range examples {
		values = append(values, e.Features[feature])
	}
	sorted := slices.Sorted(slices.Values(values))
	for i := 1; i < bins-1; i++ {
		c.limits = append(c.limits, sorted[i*len(sorted)/(bins-1)])
	}
	// The greatest value is a limit too, or a rare yes could never be told from no.
	c.limits = slices.Compact(append(c.limits, sorted[len(sorted)-1]))
	for _, value := range values {
		bin, isLimit := slices.BinarySearch(c.limits, value)
		if isLimit {
			bin++
		}
		c.bins = append(c.bins, uint8(bin))
	}
	return c
}

type grower struct {
	columns []column
	errors  []float64 // of each example, so far
	dice    *rand.Rand
}

func (g *grower) someRows() (rows []int) {
	for row := range g.errors {
		if g.dice.Float64() < rowShare {
			rows = append(rows, row)
		}
	}
	return rows
}

// split sends the bins up to one of a feature's to the first branch.
type split struct {
	feature, bin int
	gain         float64
}

// tally sums the errors of some examples.
type tally struct{ sum, count float64 }

// explained is by how much the squared error falls if they are all corrected by their mean.
func (t tally) explained() float64 { return t.sum * t.sum / t.count }

func (g *grower) grow(rows []int, depth int) *Node {
	total := tally{count: float64(len(rows))}
	for _, row := range rows {
		total.sum += g.errors[row]
	}
	var best split
	for feature := range g.columns {
		if depth == 0 || g.dice.Float64() >= featureShare {
			continue
		}
		if s := g.bestSplit(rows, feature, total); s.gain > best.gain {
			best = s
		}
	}
	if best.gain == 0 {
		return &Node{Value: learningRate * total.sum / total.count}
	}
	c := g.columns[best.feature]
	var below, rest []int
	for _, row := range rows {
		if int(c.bins[row]) <= best.bin {
			below = append(below, row)
		} else {
			rest = append(rest, row)
		}
	}
	return &Node{Feature: best.feature, Limit: c.limits[best.bin], Below: g.grow(below, depth-1), Rest: g.grow(rest, depth-1)}
}

func (g *grower) bestSplit(rows []int, feature int, total tally) (best split) {
	c := g.columns[feature]
	var tallies [bins]tally
	for _, row := range rows {
		t := &tallies[c.bins[row]]
		t.sum += g.errors[row]
		t.count++
	}
	var below tally
	for bin := range c.limits {
		below.sum += tallies[bin].sum
		below.count += tallies[bin].count
		rest := tally{total.sum - below.sum, total.count - below.count}
		if min(below.count, rest.count) < leastInLeaf {
			continue
		}
		if gain := below.explained() + rest.explained() - total.explained(); gain > best.gain {
			best = split{feature, bin, gain}
		}
	}
	return best
}
