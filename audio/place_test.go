package audio

import (
	"slices"
	"testing"

	"grandmastergrid/audio/internal/dsp"
)

// without returns what a sound has that another lacks.
func without(sound, other []dsp.Frame) []dsp.Frame {
	rest := make([]dsp.Frame, len(sound))
	for i := range rest {
		rest[i] = dsp.Frame{L: sound[i].L - other[i].L, R: sound[i].R - other[i].R}
	}
	return rest
}

func TestEachPlaceLiesWellUnderTheMusic(t *testing.T) {
	music := follow(Mood{}, 30)
	for _, place := range []Place{Garden, Study, Tower} {
		bed := without(follow(Mood{Place: place}, 30), music)
		under := decibels(rms(music) / rms(bed))
		t.Logf("place %d: %.1f dB under the music, peak %.1f dB", place, under, decibels(peak(bed)))
		if under < 8 || under > 20 || peak(bed) > peak(music)/3 {
			t.Errorf("place %d is %.1f dB under the music, and peaks at %.3f", place, under, peak(bed))
		}
	}
	if !slices.Equal(follow(Mood{Place: 200}, 1), music[:dsp.Rate]) {
		t.Error("an unknown place has a sound")
	}
}

func TestPlaceFollowsTheMusicsVolumeAndPause(t *testing.T) {
	m := offlineMixer(1, 0, 1)
	m.requests.setMood(Mood{Place: Tower})
	if p := peak(listen(m, 1)); p > 0 {
		t.Errorf("with the music off the place peaks at %g", p)
	}
	if p := peak(follow(Mood{Place: Tower, Paused: true}, 2)[dsp.Rate:]); p > 1e-6 {
		t.Errorf("in a pause the place peaks at %g", p)
	}
}
