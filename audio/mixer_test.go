package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"grandmastergrid/audio/internal/dsp"
)

func TestEveryEffectIsPromptCleanAndItsOwn(t *testing.T) {
	var earlier [][]dsp.Frame
	for sound := range Sound(len(recipes)) {
		take := hear(1, Effect{Sound: sound, Weight: 0.5}, 5)
		level := loudness(take)
		head := take[:dsp.Frames(0.5)]
		t.Logf("sound %2d: peak %.1f dB, loudest 100 ms %.1f dB", sound, decibels(peak(take)), level)
		if level < -36 || peak(take) > 0.8*effectsRoute.ceiling {
			t.Errorf("sound %d is at %.1f dB and peaks at %.2f, want it audible and clear of the limiter", sound, level, peak(take))
		}
		if at := onset(take); at > 10*time.Millisecond {
			t.Errorf("sound %d begins after %v", sound, at)
		}
		if dc := offset(take); dc > 1e-5 {
			t.Errorf("sound %d has a DC offset of %g", sound, dc)
		}
		if end := peak(take[dsp.Frames(4.5):]); end > 1e-4 {
			t.Errorf("sound %d still rings at %g", sound, end)
		}
		if again := hear(2, Effect{Sound: sound, Weight: 0.5}, 0.5); slices.Equal(head, again) {
			t.Errorf("two takes of sound %d are the same", sound)
		}
		for other, heard := range earlier {
			if c := correlation(head, heard); c > 0.8 {
				t.Errorf("sounds %d and %d correlate by %.2f", other, sound, c)
			}
		}
		earlier = append(earlier, head)
	}
}

func TestMovesAreNeverTwiceTheSame(t *testing.T) {
	m := offlineMixer(1, 0, usualEffects)
	var takes [][]dsp.Frame
	for i := range 12 {
		m.requests.post(Effect{Sound: Move})
		take := listen(m, 1.2)[:dsp.Frames(0.1)]
		for j, other := range takes {
			if c := correlation(take, other); c > 0.995 {
				t.Errorf("moves %d and %d correlate by %.3f", j, i, c)
			}
		}
		takes = append(takes, take)
	}
}

func TestHeavierPiecesSoundLower(t *testing.T) {
	brightness := func(seed uint64, weight float64) float64 {
		body := hear(seed, Effect{Sound: Move, Weight: weight}, 0.15)[dsp.Frames(0.05):]
		return rms(slope(body)) / rms(body)
	}
	for seed := range uint64(10) {
		if pawn, king := brightness(seed, 0), brightness(seed, 1); king > 0.9*pawn {
			t.Errorf("seed %d: brightness is %.3f for a king and %.3f for a pawn", seed, king, pawn)
		}
	}
}

func TestPanMovesTheSound(t *testing.T) {
	for _, c := range []struct{ pan, lo, hi float64 }{{-1, -12, -6}, {0, -1, 1}, {1, 6, 12}} {
		var left, right float64
		for _, f := range hear(1, Effect{Sound: Move, Pan: c.pan}, 0.2) {
			left, right = left+f.L*f.L, right+f.R*f.R
		}
		if lean := decibels(math.Sqrt(right / left)); lean < c.lo || lean > c.hi {
			t.Errorf("pan %v leans right by %.1f dB, want %v to %v", c.pan, lean, c.lo, c.hi)
		}
	}
}

func TestDelayIsExact(t *testing.T) {
	const delay = 1500 * time.Millisecond
	now, later := hear(1, Effect{Sound: Check}, 0.1), hear(1, Effect{Sound: Check, Delay: delay}, 2)
	if got := onset(later) - onset(now); (got - delay).Abs() > time.Millisecond {
		t.Errorf("delayed by %v, want %v", got, delay)
	}
}

func TestAbuseNeitherClipsNorSpoilsTheStream(t *testing.T) {
	m := offlineMixer(1, 7, math.Inf(1))
	m.requests.post(Effect{Sound: 200})
	m.requests.post(Effect{Sound: Move, Weight: math.NaN(), Pan: math.NaN(), Delay: -time.Hour})
	m.requests.post(Effect{Sound: Move, Weight: 1e9, Pan: math.Inf(-1)})
	for range 1000 {
		m.requests.post(Effect{Sound: Capture})
	}
	if p := peak(listen(m, 1)); !(p > 0.8 && p < sharedRoute.ceiling+1e-6) {
		t.Errorf("peak is %v, want just under %v", p, sharedRoute.ceiling)
	}
}

func TestMusicLiesUnderTheEffectsWithoutGapsOrClicks(t *testing.T) {
	music := listen(offlineMixer(3, usualMusic, usualEffects), 60)[dsp.Frames(3):]
	under := loudness(hear(1, Effect{Sound: Move, Weight: 0.5}, 0.5)) - decibels(rms(music))
	t.Logf("music: %.1f dB, peak %.1f dB, %.1f dB under a move", decibels(rms(music)), decibels(peak(music)), under)
	if under < 10 || under > 14 {
		t.Errorf("music is %.1f dB under a move, want about 12", under)
	}
	for second, part := range slices.Collect(slices.Chunk(music, dsp.Rate)) {
		if dip := decibels(rms(music) / rms(part)); dip > 8 {
			t.Errorf("second %d dips by %.1f dB", second+3, dip)
		}
	}
	// Three differences leave little of a mellow note and double a step.
	if click := peak(slope(slope(slope(music)))); click > 0.001 {
		t.Errorf("a click of %g", click)
	}
	if dc := offset(music); dc > 1e-5 {
		t.Errorf("a DC offset of %g", dc)
	}
}

func TestVolumeSlides(t *testing.T) {
	m := offlineMixer(1, 1, 0)
	sound := listen(m, 5)
	for _, volume := range []float64{0, 1, 0} {
		m.requests.setVolume(volume, 0)
		sound = append(sound, listen(m, 0.3)...)
	}
	if click := peak(slope(slope(slope(sound)))); click > 0.002 {
		t.Errorf("a click of %g", click)
	}
	if rest := peak(sound[len(sound)-dsp.Frames(0.1):]); rest > 1e-6 {
		t.Errorf("%g is left at volume 0", rest)
	}
}

// BenchmarkMusic reports the share of a core that the synthesis alone takes.
func BenchmarkMusic(b *testing.B) {
	for name, mood := range map[string]Mood{
		"calm": {}, "tense": {Tension: 1}, "paused": {Paused: true},
		"garden": {Place: Garden}, "study": {Place: Study}, "tower": {Place: Tower},
	} {
		b.Run(name, func(b *testing.B) {
			m := offlineMixer(1, usualMusic, usualEffects)
			m.requests.setMood(mood)
			var block [blockFrames]dsp.Frame
			b.ReportAllocs()
			for b.Loop() {
				m.mix(block[:])
			}
			b.ReportMetric(100*b.Elapsed().Seconds()*dsp.Rate/float64(b.N*blockFrames), "%core")
		})
	}
}
