package dsp

import "slices"

// A Voice is one sound in progress. It begins and ends in silence.
type Voice interface {
	// Mix adds the next frames to out and reports whether more will follow.
	Mix(out []Frame) bool
}

// A Track plays voices, each from its own moment. The zero value is empty.
type Track struct{ cues []cue }

type cue struct {
	wait  int // frames until the voice begins
	voice Voice
}

// Add starts a voice after the given time.
func (t *Track) Add(after float64, v Voice) {
	t.cues = append(t.cues, cue{max(0, Frames(after)), v})
}

// Len counts the voices that are sounding or waiting.
func (t *Track) Len() int { return len(t.cues) }

// Mix makes a track a Voice, so that tracks nest.
func (t *Track) Mix(out []Frame) bool {
	live := t.cues[:0]
	for _, c := range t.cues {
		skip := min(c.wait, len(out))
		c.wait -= skip
		if skip == len(out) || c.voice.Mix(out[skip:]) {
			live = append(live, c)
		}
	}
	clear(t.cues[len(live):])
	t.cues = live
	return len(live) > 0
}

// FadeOut ends everything on the track, sounding or waiting, within the given time. Voices added later play on.
func (t *Track) FadeOut(seconds float64) {
	t.cues = []cue{{voice: &fading{track: *t, fader: Fader{Gain: 1, Time: seconds}}}}
}

type fading struct {
	track Track
	fader Fader
	bus   [128]Frame
}

func (f *fading) Mix(out []Frame) bool {
	for part := range slices.Chunk(out, len(f.bus)) {
		bus := f.bus[:len(part)]
		clear(bus)
		f.track.Mix(bus)
		f.fader.Mix(part, bus, 0)
	}
	return f.fader.Gain > 0
}
