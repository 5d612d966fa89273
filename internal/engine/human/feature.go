package human

// Feature is one fact about a position or a move, and the number of its row of weights.
type Feature uint16

// group is a family of features, one for each combination of a few small numbers.
type group struct {
	first int
	sizes []int
}

// featureCount grows as the groups are declared. Any change to them needs new weights.
var featureCount int

// FeatureCount returns how many features there are.
func FeatureCount() int { return featureCount }

func newGroup(sizes ...int) *group {
	g := &group{first: featureCount, sizes: sizes}
	count := 1
	for _, size := range sizes {
		count *= size
	}
	featureCount += count
	return g
}

// features is a list that is being written.
type features []Feature

// add appends the group's feature for some values. A value out of range counts as the nearest
// one within it, so the last of a count means "or more".
func (f *features) add(g *group, values ...int) {
	index := 0
	for i, size := range g.sizes {
		index = index*size + min(max(values[i], 0), size-1)
	}
	*f = append(*f, Feature(g.first+index))
}

// grade returns how many of the rising thresholds a value reaches.
func grade(value int, thresholds []int) int {
	for i, threshold := range thresholds {
		if value < threshold {
			return i
		}
	}
	return len(thresholds)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func abs(n int) int { return max(n, -n) }
