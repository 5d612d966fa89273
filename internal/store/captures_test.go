package store

import "testing"

func TestCapturesAreReadFromOldAndNewFiles(t *testing.T) {
	for file, want := range map[string]Captures{
		"":                           Highlights,
		"cinematic_captures = true":  Highlights,
		"cinematic_captures = false": Quick,
		"battles = 'always'":         Always,
		"battles = 'always'\ncinematic_captures = false": Quick,
	} {
		s, bad := decode([]byte(file), Defaults())
		if s.Captures() != want || len(bad) > 0 {
			t.Errorf("%q gives %s and refuses %q, want %s", file, s.Captures(), bad, want)
		}
	}
}

func TestEachChoiceOfCapturesIsStored(t *testing.T) {
	s := Defaults()
	for _, want := range []Captures{Always, Quick, Highlights, Quick, Always} {
		s.SetCaptures(want)
		stored, bad := decode([]byte(encode(s)), Defaults())
		if stored.Captures() != want || len(bad) > 0 {
			t.Errorf("%s comes back as %s, refusing %q", want, stored.Captures(), bad)
		}
	}
}
