package coach

// Label is a move's grade.
type Label uint8

// The labels. An inaccuracy, a mistake and a blunder compare in that order after all the others.
const (
	Unrated   Label = iota // a null move in a loaded game
	Book                   // on a named opening line, and neither a mistake nor checkmate
	Brilliant              // a sound sacrifice, best or nearly, by a side not winning anyway
	Great                  // the only good move, and not an obvious one
	Best
	Good
	Inaccuracy
	Mistake
	Blunder
)

// What a move must lose, in points of Win%, to earn each label. Lichess has 5, 10 and 15. A search
// this short errs by a few points, so the band of mistakes is wider: a real blunder then seldom
// passes for an inaccuracy, nor an inaccuracy for a blunder.
const (
	inaccuracyLoss = 5
	mistakeLoss    = 9
	blunderLoss    = 18
)

var labels = [...]struct {
	name, mark string // stored reviews hold the name
}{
	Unrated:    {"Unrated", ""},
	Book:       {"Book", ""},
	Brilliant:  {"Brilliant", "!!"},
	Great:      {"Great", "!"},
	Best:       {"Best", ""},
	Good:       {"Good", ""},
	Inaccuracy: {"Inaccuracy", "?!"},
	Mistake:    {"Mistake", "?"},
	Blunder:    {"Blunder", "??"},
}

// labelNamed returns the label with a name, or else Unrated.
func labelNamed(name string) Label {
	for label := range Blunder + 1 {
		if label.String() == name {
			return label
		}
	}
	return Unrated
}

// String returns the name, such as "Blunder".
func (l Label) String() string { return labels[l].name }

// Mark returns "!!", "!", "?!", "?" or "??", or "" for a label without one.
func (l Label) Mark() string { return labels[l].mark }

// IsError reports whether the label is Inaccuracy, Mistake or Blunder.
func (l Label) IsError() bool { return l >= Inaccuracy }
