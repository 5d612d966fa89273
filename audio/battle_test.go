package audio

import (
	"testing"

	"grandmastergrid/audio/internal/dsp"
)

func TestStrikesBeginWithTheContact(t *testing.T) {
	for _, sound := range []Sound{Thrust, Charge, Zap, Crush, Slash, Cleave, Shatter, Topple, Parry} {
		for seed := range uint64(6) {
			take := hear(seed, Effect{Sound: sound, Weight: float64(seed) / 5}, 0.5)
			if head := peak(take[:dsp.Frames(0.012)]); head < 0.9*peak(take) || head > effectsRoute.ceiling {
				t.Errorf("sound %d, seed %d: the first 12 ms peak at %.2f and the whole at %.2f", sound, seed, head, peak(take))
			}
		}
	}
}

func TestBattleSoundsFollowWeightAndPan(t *testing.T) {
	for sound := Arrive; sound < Flag; sound++ {
		pitch := func(weight float64) (sum float64) {
			for seed := range uint64(3) {
				take := hear(seed, Effect{Sound: sound, Weight: weight}, 0.2)
				sum += rms(slope(take)) / rms(take)
			}
			return sum
		}
		if pawn, king := pitch(0), pitch(1); king > pawn {
			t.Errorf("sound %d: brightness is %.3f for a king and %.3f for a pawn", sound, king, pawn)
		}
		var left, right float64
		for _, f := range hear(1, Effect{Sound: sound, Pan: 1}, 0.8) {
			left, right = left+f.L*f.L, right+f.R*f.R
		}
		if right < 2*left {
			t.Errorf("sound %d, panned right, has energies of %.2f and %.2f", sound, left, right)
		}
	}
}

func TestArriveLastsAsLongAsTheWave(t *testing.T) {
	take := hear(1, Effect{Sound: Arrive}, 1.2)
	late := peak(take[dsp.Frames(0.7):dsp.Frames(0.8)])
	after := peak(take[dsp.Frames(0.85):])
	if late < peak(take)/5 || after > peak(take)/10 {
		t.Errorf("peaks of %.3f in all, %.3f late and %.3f after", peak(take), late, after)
	}
}
