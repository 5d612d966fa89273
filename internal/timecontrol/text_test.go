package timecontrol

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"grandmastergrid/rules"
)

const (
	second = time.Second
	minute = time.Minute
)

var (
	classical = Even(Period{Moves: 40, Time: 90 * minute}, Period{Time: 30 * minute})
	fide      = Even(Period{Moves: 40, Time: 90 * minute, Increment: 30 * second}, Period{Time: 30 * minute, Increment: 30 * second})
	match     = Even(Period{Moves: 40, Time: 120 * minute}, Period{Moves: 20, Time: 60 * minute}, Period{Time: 15 * minute, Increment: 30 * second})
)

// spellings begin with the one that is written.
var spellings = []struct {
	texts []string
	want  Control
	pgn   string // White's
}{
	{[]string{"none", "", "-", "None"}, Control{}, "-"},
	{[]string{"5+3", " 5 | 3 ", "5+3v5+3", "G/5+3"}, Even(Period{Time: 5 * minute, Increment: 3 * second}), "300+3"},
	{[]string{"0.5+0", "0,5"}, Even(Period{Time: 30 * second}), "30+0"},
	{[]string{"5d2.5", "5 D2,5", "G/5;d2.5", "5 delay 2.5"}, Even(Period{Time: 5 * minute, Delay: 2500 * time.Millisecond}), "?"},
	{[]string{"5+2d3"}, Even(Period{Time: 5 * minute, Increment: 2 * second, Delay: 3 * second}), "?"},
	{[]string{"40/90,30+0", "40/90,30", "40/90:30", "40 / 90, then 30", "40/90, SD/30"}, classical, "40/5400:1800"},
	{[]string{"40/90,30+30", "40/90+30:30+30"}, fide, "40/5400+30:1800+30"},
	{[]string{"40/120,20/60+0,15+30"}, match, "40/7200:20/3600:900+30"},
	{[]string{"40/150+0", "40/150"}, Even(Period{Moves: 40, Time: 150 * minute}), "40/9000"},
	{[]string{"5+2v3+2", "5v3+2", "5+2 VS 3+2"}, Control{{{Time: 5 * minute, Increment: 2 * second}}, {{Time: 3 * minute, Increment: 2 * second}}}, "300+2"},
	{[]string{"5+2v3+0", "5+2v3"}, Control{{{Time: 5 * minute, Increment: 2 * second}}, {{Time: 3 * minute}}}, "300+2"},
}

func TestSpellings(t *testing.T) {
	for _, c := range spellings {
		for _, text := range c.texts {
			got, err := Parse(text)
			if err != nil || got != c.want || got.String() != c.texts[0] {
				t.Errorf("%q: got %v, %v; want %s", text, got, err, c.texts[0])
			}
		}
		if got := c.want[0].PGN(); got != c.pgn {
			t.Errorf("%v in PGN: got %s, want %s", c.want, got, c.pgn)
		}
		if got := ParsePGN(c.pgn); c.pgn != "?" && got != c.want[0] {
			t.Errorf("the tag %s: got %v", c.pgn, got)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"soon": "is not a clock", "5v": "is not a clock", "5v3v1": "is not a clock", "5vnone": "is not a clock",
		"5d": "is not a clock", "40/": "is not a clock", "40/90,": "is not a clock", "5d-1": "is not a clock",
		"0": "between a second and", "0d5": "between a second and", "5v2000": "between a second and", "5+4000": "at most 3600 seconds per move",
		"5d4000": "a delay of at most 3600", "0/90": "from 1 to 200 moves", "99999999999999999999/90": "from 1 to 200 moves",
		"1:30": "when a period ends", "90 then 30": "when a period ends", "40/90,20/60,20/60,30": "at most 3",
	} {
		if got, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, %v; want %q", text, got, err, cause)
		}
	}
}

func TestTagsThatCannotBePlayedByGiveNoClock(t *testing.T) {
	for _, tag := range []string{"", "?", "*180", "40/7200:*180", "5400:1800", "0/60", "40/", "40/7200:", "1/9:1/9:1/9:9", "60+NaN", "1e300", "0+5"} {
		if got := ParsePGN(tag); got != (Schedule{}) {
			t.Errorf("%q: got %v", tag, got)
		}
	}
}

func TestEveryControlIsReadBackAndNoTagIsFalse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		c := randomControl(random)
		if got, err := Parse(c.String()); err != nil || got != c {
			t.Fatalf("%v is read as %v, %v", c, got, err)
		}
		tag := c[0].PGN()
		unsaid := tag == "?"
		if unsaid != (Control{c[0]}).HasDelay() || !unsaid && ParsePGN(tag) != c[0] {
			t.Fatalf("%v has the tag %s", c, tag)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range spellings {
		for _, text := range c.texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Parse(text)
		if released, releasedErr := rules.ParseTimeControl(text); releasedErr == nil && (!c.Plain() || c.String() != released.String()) {
			t.Fatalf("got %v, %v; the release reads %v", c, err, released)
		}
		if err != nil {
			return
		}
		if again, err := Parse(c.String()); err != nil || again != c {
			t.Fatalf("%v is read back as %v, %v", c, again, err)
		}
		if _, err := rules.ParseTimeControl(c.String()); c.Plain() != (err == nil) {
			t.Fatalf("the release must read %v only if it is plain: %v", c, err)
		}
	})
}

func FuzzParsePGN(f *testing.F) {
	for _, c := range spellings {
		f.Add(c.pgn)
	}
	f.Fuzz(func(t *testing.T, tag string) {
		s := ParsePGN(tag)
		if again := ParsePGN(s.PGN()); again != s {
			t.Fatalf("%v is read back as %v", s, again)
		}
		if period, toGo := s.After(len(tag)); toGo < 0 || toGo > period.Moves {
			t.Fatalf("%v has %d moves to go", s, toGo)
		}
	})
}
