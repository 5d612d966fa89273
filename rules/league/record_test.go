package league

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	utf "golang.org/x/text/encoding/unicode"

	"grandmastergrid/rules"
)

// Each action has one spelling (L57).
func TestSpelling(t *testing.T) {
	none := rules.NoSquare
	for text, want := range map[string]Action{
		"e2e4":      {Move, square("e2"), square("e4"), none, rules.NoKind},
		"b7b8=N":    {Move, square("b7"), square("b8"), none, rules.Knight},
		"b7b8=Q*a1": {Move, square("b7"), square("b8"), square("a1"), rules.Queen},
		"R@e3":      {Purchase, none, square("e3"), none, rules.Rook},
		"!d6":       {Execution, none, none, square("d6"), rules.NoKind},
		"~e5":       {Surrender, none, none, square("e5"), rules.NoKind},
		"--":        {Pass, none, none, none, rules.NoKind},
	} {
		if got, err := ParseAction(text); got != want || err != nil || want.String() != text {
			t.Errorf("%s is read as %#v, %v, and written as %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-", "E2E4", "e2e9", "e2-e4", "e7e8q", "e7e8=K", "e7e8=P", "b7b8*c8=Q", "Q@e3", "p@e3", "O-O", "e2e4\n", " --", "!"} {
		if a, err := ParseAction(text); err == nil {
			t.Errorf("%q is read as %v", text, a)
		}
	}
}

// unfinished ends with a queen's capture, which earns an extra move.
const unfinished = "league 1 5\ne2e4 g7g5 d1g4 a7a6 g4g5"

// A record is read as L58 says.
func TestReadRecord(t *testing.T) {
	const mate = "league 1 5\nf2f3 e7e5 g2g4 d8h4"
	for _, c := range []struct {
		text    string
		actions int
		fault   string
	}{
		{"league 1 0", 0, ""},
		{"\n league\t1  18446744073709551615 \n\n", 0, ""},
		{unfinished, 5, ""},
		{unfinished + " resign:b", 5, ""},
		{unfinished + ",-- a6a5 draw\n", 7, ""},
		{mate, 4, ""},
		{"league 2 5\ne2e4 resign:b", 1, ""},

		{"", 0, "line 1: the record is empty"},
		{"league 1\n5", 0, "line 1: a League record starts with"},
		{"League 1 5", 0, "starts with"},
		{"league 5\ne2e4", 0, "starts with"},
		{"league 3 5\ne2e4", 0, "line 1: this League record is of version 3"},
		{"league 1 5\ne2e4 time:b", 1, `line 2: "time:b" belongs to version 2`},
		{"league 2 5\ne2e4 time:b e7e5", 1, "the game is over"},
		{"league 2 5\nf2f3 e7e5 g2g4 d8h4 time:w", 4, "the game is over"},
		{"league 1 -5", 0, `the seed "-5"`},
		{"league 1 18446744073709551616", 0, "the seed"},
		{"league 1 5 e2e4", 0, "on a new line"},
		{"league 1 5\r\ne2e4\r\n\r\nb8c6", 1, "line 4: turn 2, action b8c6: knights cannot jump"},
		{"league 1 5\re2e4\rNf6", 1, `line 3: turn 2: "Nf6" is not an action`},
		{"league 1 5\ne2e4,e7e5", 1, "line 2: turn 1, action e7e5: the turn is already finished"},
		{unfinished + " g5g4", 5, "turn 5, action g5g4: the turn is not finished"},
		{unfinished + ", g5g4", 5, "a comma belongs between"},
		{unfinished + " ,g5g4", 5, "a comma belongs between"},
		{unfinished + ",,g5g4", 5, "a comma belongs between"},
		{unfinished + ",draw", 5, `"draw" is not an action`},
		{unfinished + " draw draw", 5, "the game is over"},
		{"league 1 5\nresign:w e2e4", 0, `turn 1, "e2e4": the game is over`},
		{mate + " a2a3", 4, "turn 5, action a2a3: the game is over"},
		{mate + ",a2a3", 4, "the game is over"},
		{mate + " resign:w", 4, "the game is over"},
	} {
		r, err := ReadRecord(strings.NewReader(c.text))
		if len(r.Actions) != c.actions || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%q: %d actions and %v; want %d and %q", c.text, len(r.Actions), err, c.actions, c.fault)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("e2e4,", 100)), nil }

func TestBadReaders(t *testing.T) {
	if _, err := ReadRecord(io.MultiReader(strings.NewReader("league 1 5\n"), endless{})); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Error("an endless word:", err)
	}
	broken := errors.New("broken")
	if r, err := ReadRecord(io.MultiReader(strings.NewReader("league 1 5\ne2e4 "), iotest.ErrReader(broken))); !errors.Is(err, broken) || len(r.Actions) != 1 {
		t.Error("a failed read:", r.Actions, err)
	}
}

// Only a loss on time needs version 2.
func TestEndings(t *testing.T) {
	for ending, want := range map[rules.Outcome]string{
		{Result: rules.BlackWins, Reason: rules.Resignation}: "league 1 3\ne2e4 resign:w\n",
		{Result: rules.WhiteWins, Reason: rules.Resignation}: "league 1 3\ne2e4 resign:b\n",
		{Result: rules.Draw, Reason: rules.Agreement}:        "league 1 3\ne2e4 draw\n",
		{Result: rules.BlackWins, Reason: rules.Timeout}:     "league 2 3\ne2e4 time:w\n",
		{Result: rules.WhiteWins, Reason: rules.Timeout}:     "league 2 3\ne2e4 time:b\n",
		{Result: rules.WhiteWins, Reason: rules.Checkmate}:   "league 1 3\ne2e4\n",
	} {
		text := Record{Seed: 3, Actions: []Action{action(t, "e2e4")}, Ending: ending}.String()
		r, err := ReadRecord(strings.NewReader(text))
		if text != want || err != nil || (r.Ending == ending) != (ending.Reason != rules.Checkmate) {
			t.Errorf("%v is written as %q and read as %v, %v", ending, text, r.Ending, err)
		}
	}
}

func fixture(t testing.TB, version string) string {
	text, err := os.ReadFile("testdata/version-" + version + ".league")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// In this fixture White, who has a bare king and no gold, runs out of time. It must stay readable for ever.
func TestVersion2(t *testing.T) {
	text := fixture(t, "2")
	r, err := ReadRecord(strings.NewReader(text))
	if err != nil || r.Ending != (rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout}) || r.String() != text {
		t.Fatalf("%v, %v, and written back as\n%v", r.Ending, err, r)
	}
	_, err = ReadRecord(strings.NewReader(strings.Replace(text, "time:w", "time:b", 1)))
	if err == nil || !strings.Contains(err.Error(), "White has too little left to win on time") {
		t.Errorf("a bare king's win on time: %v", err)
	}
	r.Ending.Result = rules.WhiteWins
	if written := r.String(); strings.Contains(written, "time:") || !strings.HasPrefix(written, "league 1 ") {
		t.Errorf("a bare king's win on time is written as\n%s", written)
	}
}

// The fixture has every kind of action, and must stay readable for ever.
func TestVersion1(t *testing.T) {
	text := fixture(t, "1")
	utf16, err := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for name, saved := range map[string]string{
		"plain":   text,
		"Windows": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":  utf16,
		"pasted":  strings.ReplaceAll(text, " ", "\u00A0"),
	} {
		r, err := ReadRecord(strings.NewReader(saved))
		if err != nil || r.String() != text || !IsRecord([]byte(saved[:21])) {
			t.Fatalf("%s: %v, and written back as\n%v", name, err, r)
		}
		if got := placement(replay(t, r).Board()); got != "4Q1n1/7p/2Bp4/3P2k1/8/2R5/K1P5/8" {
			t.Errorf("%s: it ends in %s", name, got)
		}
	}
}

func TestIsRecord(t *testing.T) {
	for head, want := range map[string]bool{
		"league 1 5\n": true, "league 9": true, "\r\nLeague 1 5": true,
		"": false, "leagues 1 5": false, `[Event "league"]`: false, "1. e4": false,
	} {
		if IsRecord([]byte(head)) != want {
			t.Errorf("%q: want %v", head, want)
		}
	}
}

func FuzzReadRecord(f *testing.F) {
	f.Add(fixture(f, "1"))
	f.Add(fixture(f, "2"))
	f.Add("league 2 5\ne2e4 time:b")
	f.Add(unfinished + " draw")
	f.Add("\xff\xfel\x00e\x00a\x00g\x00u\x00e\x00 \x001\x00 \x005\x00")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := ReadRecord(strings.NewReader(text))
		if err == nil && !IsRecord([]byte(text)) || err != nil && strings.ContainsAny(err.Error(), "\n\r\x1b") {
			t.Fatalf("IsRecord is %v, and the error %q", IsRecord([]byte(text)), err)
		}
		again, err := ReadRecord(strings.NewReader(r.String()))
		if err != nil || again.Seed != r.Seed || again.Ending != r.Ending || !slices.Equal(again.Actions, r.Actions) {
			t.Fatalf("%q came back as %q, %v", r, again, err)
		}
	})
}

func FuzzParseAction(f *testing.F) {
	for _, text := range []string{"e2e4", "b7b8=Q*c8", "N@e3", "!d6", "~e5", "--"} {
		f.Add(text)
	}
	positions := someNodes(f, 2)
	f.Fuzz(func(t *testing.T, text string) {
		a, err := ParseAction(text)
		if err != nil {
			return
		}
		if a.String() != text {
			t.Fatalf("%q is a second spelling of %v", text, a)
		}
		for _, p := range positions {
			if _, err := p.Play(a); (err == nil) != slices.Contains(p.actions, a) {
				t.Fatal(a, err)
			}
		}
	})
}
