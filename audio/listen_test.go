package audio

import (
	"encoding/binary"
	"flag"
	"io"
	"math"
	"os"
	"testing"
	"time"

	"grandmastergrid/audio/internal/dsp"
)

var recordTo = flag.String("record", "", "write every effect, three minutes of music each mood and then each place to this raw file")

// The volumes that the game starts with.
const usualMusic, usualEffects = 0.7, 0.8

// offlineMixer is a mixer with no device.
func offlineMixer(seed uint64, music, effects float64) *mixer {
	m := newMixer(seed, newRequests(), sharedRoute)
	m.requests.setVolume(music, effects)
	return m
}

// listen reads the stream as a device would.
func listen(stream io.Reader, seconds float64) []dsp.Frame {
	raw := make([]byte, dsp.Frames(seconds)*frameBytes)
	if _, err := io.ReadFull(stream, raw); err != nil {
		panic(err)
	}
	sample := func(at int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[at:]))) }
	frames := make([]dsp.Frame, len(raw)/frameBytes)
	for i := range frames {
		frames[i] = dsp.Frame{L: sample(i * frameBytes), R: sample(i*frameBytes + 4)}
	}
	return frames
}

// hear plays one effect alone at the usual volume.
func hear(seed uint64, e Effect, seconds float64) []dsp.Frame {
	m := offlineMixer(seed, 0, usualEffects)
	m.requests.post(e)
	return listen(m, seconds)
}

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

func peak(sound []dsp.Frame) (p float64) {
	for _, f := range sound {
		p = max(p, math.Abs(f.L), math.Abs(f.R))
	}
	return p
}

// meanProduct is the mean product of two sounds.
func meanProduct(a, b []dsp.Frame) (sum float64) {
	for i := range a {
		sum += a[i].L*b[i].L + a[i].R*b[i].R
	}
	return sum / float64(2*len(a))
}

func rms(sound []dsp.Frame) float64 { return math.Sqrt(meanProduct(sound, sound)) }

// correlation is 1 for sounds that differ only in level.
func correlation(a, b []dsp.Frame) float64 { return meanProduct(a, b) / (rms(a) * rms(b)) }

// loudness is the level in decibels of the strongest tenth of a second.
func loudness(sound []dsp.Frame) float64 {
	window := dsp.Frames(0.1)
	best := 0.0
	for at := 0; at+window <= len(sound); at += window / 10 {
		best = max(best, rms(sound[at:at+window]))
	}
	return decibels(best)
}

func offset(sound []dsp.Frame) (mean float64) {
	for _, f := range sound {
		mean += (f.L + f.R) / float64(2*len(sound))
	}
	return math.Abs(mean)
}

// slope is the difference between neighbouring frames, which stresses the treble and any click.
func slope(sound []dsp.Frame) []dsp.Frame {
	d := make([]dsp.Frame, len(sound)-1)
	for i := range d {
		d[i] = dsp.Frame{L: sound[i+1].L - sound[i].L, R: sound[i+1].R - sound[i].R}
	}
	return d
}

// onset is the time of the first audible frame.
func onset(sound []dsp.Frame) time.Duration {
	for i := range sound {
		if peak(sound[i:i+1]) > 0.001 {
			return time.Duration(i) * time.Second / dsp.Rate
		}
	}
	return math.MaxInt64
}

func TestRecord(t *testing.T) {
	if *recordTo == "" {
		t.Skip("give -record FILE to write the sounds out")
	}
	file, err := os.Create(*recordTo)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	m := offlineMixer(1, 0, usualEffects)
	write := func(seconds float64) {
		if _, err := io.CopyN(file, m, int64(dsp.Frames(seconds)*frameBytes)); err != nil {
			t.Fatal(err)
		}
	}
	for sound := range Sound(len(recipes)) {
		m.requests.post(Effect{Sound: sound, Weight: 0.5})
		write(3)
	}
	m.requests.setVolume(usualMusic, 0)
	write(180)
	for _, mood := range []Mood{{Tension: 1}, {Tension: 1, Check: true}, {Ending: Win}, {Ending: Loss}, {Ending: Draw}, {Place: Garden}, {Place: Study}, {Place: Tower}} {
		m.requests.setMood(mood)
		write(30)
	}
}
