package pgn_test

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func TestTheTree(t *testing.T) {
	g := mustRead(t, annotated(t))[0]
	bishop := g.Moves[2]
	if bishop.SAN != "Bc4" || bishop.Move.String() != "f1c4" || bishop.Position.Turn() != rules.Black ||
		!bishop.HasClock || bishop.Clock != 291*time.Second || bishop.Comment != "[%eval 0.1] Aiming at f7." ||
		len(bishop.NAGs) != 1 || bishop.NAGs[0] != 5 || len(bishop.Variations) != 2 {
		t.Fatalf("2. Bc4 is %+v", bishop)
	}
	if usual := bishop.Variations[0]; usual[0].Preface != "Usual is" || usual[1].Variations[0][1].SAN != "d4" {
		t.Errorf("its first variation is %+v", usual)
	}
	if g.Moves[1].Clock != 298300*time.Millisecond || g.Moves[3].HasClock || g.Last().Outcome().Reason != rules.Checkmate {
		t.Errorf("the main line is %+v", g.Moves)
	}
}

func TestWriteReplaysBareMoves(t *testing.T) {
	g := &pgn.Game{Tags: pgn.Tags{{"result", "1-0"}, {"FEN", "stale"}, {"My tag]", "x"}}, Moves: pgn.Line{{Move: rules.Move{From: 12, To: 28}}}}
	if got, want := write(t, g), "[Result \"*\"]\n[My_tag_ \"x\"]\n\n1. e4 *\n\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end with %q", got, want)
	}
	g.Moves = append(g.Moves, g.Moves[0])
	var out strings.Builder
	if err := pgn.Write(&out, g); !errors.Is(err, rules.ErrIllegal) || out.Len() > 0 {
		t.Errorf("an illegal move gives %v and %q", err, out.String())
	}
}

// awkward is text made of what means something in PGN.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{
		"{", "}", "(", ")", "[", "]", `"`, `\`, ";", "%", "$1", "*", "1-0", "e4", "1.", "é", "“", "”", "漢",
		" ", " ", " ", " ", "\n", "\r", `[Event "x"]`, `"]`, "[%eval 0.3]", "a longer run of words",
	}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "pieces"), "")
})

func awkwardGame(t *rapid.T) *pgn.Game {
	g := &pgn.Game{Tags: pgn.Tags{{"White", awkward.Draw(t, "name")}}, Comment: awkward.Draw(t, "first")}
	for range 3 {
		m, err := g.Append(rapid.SampledFrom(g.Last().Moves()).Draw(t, "move"))
		if err != nil {
			t.Fatal(err)
		}
		m.Comment = awkward.Draw(t, "comment")
		m.Clock = time.Duration(rapid.IntRange(0, 1e8).Draw(t, "clock")) * time.Millisecond
		m.HasClock = true
		m.Variations = []pgn.Line{{{Move: m.Move, Preface: awkward.Draw(t, "preface")}}}
	}
	return g
}

func TestTextStaysText(t *testing.T) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for seed := range 300 {
		g := rapid.Custom(awkwardGame).Example(seed)
		text := write(t, g)
		games := mustRead(t, text+text)
		got := games[0]
		same := len(games) == 2 && len(got.Moves) == 3 && got.Comment == words(g.Comment) &&
			got.Tags.Get("White") == strings.NewReplacer("\n", " ", "\r", " ").Replace(g.Tags.Get("White"))
		for i := 0; same && i < 3; i++ {
			a, b := g.Moves[i], got.Moves[i]
			same = b.Move == a.Move && b.Clock == a.Clock && b.Comment == words(a.Comment) && b.Variations[0][0].Preface == words(a.Variations[0][0].Preface)
		}
		if !same {
			t.Fatalf("seed %d is read back differently:\n%s%s", seed, text, write(t, games...))
		}
		_, moves, _ := strings.Cut(text, "\n\n")
		for line := range strings.Lines(moves) {
			if line[0] == '[' || line[0] == '%' || (len(line) > 80 && strings.Contains(strings.TrimSpace(line), " ") && !strings.Contains(line, "[%eval")) {
				t.Fatalf("seed %d has the line %q", seed, line)
			}
		}
	}
}

// extract fails the test if pgn-extract complains of the text or misses a game.
func extract(t *testing.T, text string, games int) {
	t.Helper()
	program, err := exec.LookPath("pgn-extract")
	if err != nil {
		program, err = exec.LookPath("/usr/games/pgn-extract")
	}
	if err != nil {
		t.Skip("pgn-extract is not installed")
	}
	var complaints strings.Builder
	cmd := exec.Command(program, "-s", "--allownullmoves", "-C", "-7")
	cmd.Stdin, cmd.Stderr = strings.NewReader(text), &complaints
	out, err := cmd.Output()
	if read := strings.Count("\n"+string(out), "\n[Event "); err != nil || complaints.Len() > 0 || read != games {
		t.Errorf("pgn-extract read %d of %d games: %v\n%s", read, games, err, complaints.String())
	}
}

func TestPGNExtractReadsWhatWeWrite(t *testing.T) {
	text := write(t, mustRead(t, annotated(t))...)
	for seed := range 50 {
		text += write(t, rapid.Custom(awkwardGame).Example(seed))
	}
	extract(t, text, 53)
}
