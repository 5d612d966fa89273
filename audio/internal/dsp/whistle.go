package dsp

import "math"

// A Whistle is a sine wave that glides from one pitch to another as it swells and fades.
type Whistle struct {
	From, To  float64
	Arch      float64 // octaves by which it rises above the straight glide, halfway
	Gain, Pan float64
	Length    float64
}

// Voice starts the whistle.
func (w Whistle) Voice() Voice { return &whistle{Whistle: w, gain: panned(w.Gain, w.Pan)} }

type whistle struct {
	Whistle
	gain  Frame
	age   int
	phase float64
}

func (w *whistle) Mix(out []Frame) bool {
	length := Frames(w.Length)
	octaves := math.Log2(w.To / w.From)
	for i := range min(len(out), length-w.age) {
		done := float64(w.age) / float64(length)
		w.age++
		arch := 4 * done * (1 - done)
		w.phase += 2 * math.Pi * w.From * math.Exp2(octaves*done+w.Arch*arch) / Rate
		v := math.Sin(w.phase) * arch * arch
		out[i].L += v * w.gain.L
		out[i].R += v * w.gain.R
	}
	return w.age < length
}
