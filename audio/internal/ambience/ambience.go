// Package ambience makes the quiet sound of each place, which lies under the music. It is steered
// by chance as it plays, so it has no loop and no seam.
package ambience

import (
	"math/rand/v2"
	"slices"

	"grandmastergrid/audio/internal/dsp"
)

// Place is where the game is played.
type Place uint8

// The places. Plain is silent.
const (
	Plain Place = iota
	Garden
	Study
	Tower
	places
)

const (
	crossFade   = 2.0 // seconds
	blockFrames = 128 // the most that is made between two changes of a sound's shape
)

// gains puts each place some 13 dB under the music.
var gains = [places]float64{Plain: 1, Garden: 1.7, Study: 1.9, Tower: 1.3}

// A bed is one place's endless sound.
type bed interface {
	// mix adds the next frames, which are at most a block.
	mix(out []dsp.Frame)
}

// Ambience plays the bed of one place at a time, and fades from one to the next.
type Ambience struct {
	beds   [places]bed
	faders [places]dsp.Fader
	block  [blockFrames]dsp.Frame
}

// New returns an Ambience that begins in silence. The seed fixes all that it plays.
func New(seed uint64) *Ambience {
	rng := rand.New(rand.NewPCG(seed, 3))
	a := &Ambience{beds: [places]bed{Garden: newGarden(rng), Study: newStudy(rng), Tower: newTower(rng)}}
	for i := range a.faders {
		a.faders[i].Time = crossFade / gains[i]
	}
	return a
}

// Mix adds the next frames of a place to out. A place that cannot be heard costs nothing.
func (a *Ambience) Mix(out []dsp.Frame, place Place) {
	for p := Garden; p < places; p++ {
		level := 0.0
		if p == place {
			level = gains[p]
		}
		if level == 0 && a.faders[p].Gain == 0 {
			continue
		}
		for part := range slices.Chunk(out, blockFrames) {
			block := a.block[:len(part)]
			clear(block)
			a.beds[p].mix(block)
			a.faders[p].Mix(part, block, level)
		}
	}
}
