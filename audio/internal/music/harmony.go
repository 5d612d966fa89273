package music

import "math/rand/v2"

type chord int

const (
	home chord = iota // D major ninth
	subdominant
	relative
	supertonic
	dominant
	inversion

	// The dark chords lie low, around B minor, and each holds a semitone.
	lowMinor
	dorian
	lydian
	phrygian

	fifths // D with no third, neither glad nor sad
)

var dark = []chord{lowMinor, dorian, lydian, phrygian}

// harmony gives each chord in MIDI notes. The voicings are open and share
// notes, so that two chords sound well together while one fades into the next.
var harmony = [...]struct {
	pad     [5]int
	melody  []int // notes that may be held over it, rising
	follows []chord
}{
	home:        {[5]int{50, 57, 61, 64, 66}, []int{66, 69, 71, 73, 76, 78, 81, 83}, []chord{subdominant, relative, supertonic, dominant}},
	subdominant: {[5]int{43, 50, 59, 66, 69}, []int{66, 69, 71, 74, 76, 78, 81, 83}, []chord{home, inversion, dominant, relative}},
	relative:    {[5]int{47, 54, 57, 62, 64}, []int{66, 69, 71, 74, 76, 78, 81, 83}, []chord{subdominant, supertonic, dominant}},
	supertonic:  {[5]int{52, 55, 59, 62, 66}, []int{66, 69, 71, 74, 76, 78, 81, 83}, []chord{inversion, dominant, home}},
	dominant:    {[5]int{45, 52, 59, 62, 69}, []int{64, 66, 69, 71, 74, 76, 78, 81}, []chord{home, relative, subdominant}},
	inversion:   {[5]int{42, 50, 57, 64, 69}, []int{66, 69, 71, 74, 76, 78, 81, 86}, []chord{subdominant, relative, supertonic}},
	lowMinor:    {[5]int{47, 54, 61, 62, 66}, []int{61, 62, 64, 66, 69, 71, 73, 74}, []chord{subdominant, supertonic}},
	dorian:      {[5]int{40, 47, 55, 62, 66}, []int{62, 64, 66, 67, 71, 73, 74, 78}, []chord{relative, dominant}},
	lydian:      {[5]int{43, 50, 59, 61, 66}, []int{61, 62, 66, 69, 71, 73, 74, 78}, []chord{relative, inversion}},
	phrygian:    {[5]int{42, 49, 57, 62, 64}, []int{61, 64, 66, 69, 71, 73, 76, 78}, []chord{subdominant, relative}},
	fifths:      {[5]int{50, 57, 62, 64, 69}, []int{64, 69, 74, 76, 81, 86}, []chord{subdominant, dominant}},
}

// next picks the chord to follow c, never going straight back to the one before.
// The tension is the chance of a dark one.
func (c chord) next(rng *rand.Rand, before chord, tension float64) chord {
	options := harmony[c].follows
	if tension > 0 && rng.Float64() < tension {
		options = dark
	}
	for {
		if pick := options[rng.IntN(len(options))]; pick != before && pick != c {
			return pick
		}
	}
}
