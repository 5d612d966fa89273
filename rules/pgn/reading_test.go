package pgn_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

const spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"

// decided holds games that can be read in two ways, or only in part, and so have a note.
var decided = []struct{ text, want, note string }{
	// Forfeits.
	{"[Result \"0-0\"]\n" + italian + "0-0", italian + "*", "a double forfeit"},
	{"[Result \"0-0\"]\n" + italian + "0-0 *", italian + "*", "a double forfeit"},
	{"[Result \"0–0\"]\n" + italian + "4. 0-0 0 - 0 {both late}", italian + "4. O-O {both late} *", "a double forfeit"},
	{"[Result \"0-0\"]\n" + italian + "4. 0-0", italian + "4. O-O *", "a double forfeit"},
	{italian + "0-0", italian + "*", "a double forfeit"},
	{"[Result \"0-0\"]\n\n0-0\n\n" + tagB + "1. d4", "* | 1. d4 *", "a double forfeit"},
	{"[Result \"-/-\"]\n-/-", "*", "a double forfeit"},
	{"[Result \"--\"]\n1. e4 --", "1. e4 *", "a double forfeit"},
	{"[Result \"+/-\"]\n+/-", "1-0", "a forfeit by Black"},
	{"[Result \"+/-\"]\n1. e4 +/-", "1. e4 1-0", "a forfeit by Black"},
	{"[Result \"1-0\"]\n+-", "1-0", "a forfeit by Black"},
	{"[Result \"-/+\"]\n1. e4 e5 -/+ *", "1. e4 e5 0-1", "a forfeit by White"},
	{"[Result \"0-1 ff\"]\n*", "0-1", "a forfeit by White"},
	{"1. e4 -:+\n1. d4 1F-0F", "1. e4 0-1 | 1. d4 1-0", "a forfeit by White"},
	{"[Result \"1-0\"]\n1. e4 +/-", "1. e4 $16 1-0", "where a forfeit would"},

	// Other languages.
	{"1. e4 e5 2. Sf3 Sc6 *", "1. e4 e5 2. Nf3 Nc6 *", "German piece letters (K D T L S)"},
	{"1. Sf3 sf6 2. SC3", "1. Nf3 Nf6 2. Nc3 *", "German"},
	{"1. e4 e5 (1... Sf6)", "1. e4 e5 (1... Nf6) *", "German"},
	{"1. e4 e5 2. Pf3 Pc6 *", "1. e4 e5 2. Nf3 Nc6 *", "Dutch"},
	{"1. e4 e5 2. Pf3 Nc6 *", "1. e4 e5 2. f3 Nc6 *", "read P as a pawn"},
	{"1. e4 e5 2. Cf3 Cc6 3. Ab5", spanish, "Spanish or Italian"},
	{"1. e4 e5 2. Cf3 Cc6 3. Fb5", spanish, "French"},
	{"1. e4 e5 2. Hf3 Hc6 3. Fb5", spanish, "Hungarian"},
	{"1. е4 е5 2. Кf3 Кс6 3. Сb5", spanish, "Russian"},
	{"1. e4 e5 2. Re2", "1. e4 e5 2. Ke2 *", "Spanish"},
	{`[FEN "4k3/8/8/8/3p4/2P2N2/8/4K3 w"] 1. Cxd4`, "1. Nxd4 *", "Spanish"},
	{`[FEN "8/1P2P3/8/8/8/k7/8/4K3 w"] 1. e8(D) Ka2 2. b8=S`, "1. e8=Q Ka2 2. b8=N *", "German"},
	{`[FEN "4k3/8/8/8/8/8/8/3QK1N1 w"] 1. Hf3`, "1. Nf3 *", "with Polish piece letters (K H W G S) the game is also legal"},

	// Variations that cannot be played, and words that are no moves.
	{"1. e4 e5 (1... Kf8) 2. Nf3 Nc6 3. Bb5 *", "1. e4 e5 {1... Kf8} 2. Nf3 Nc6 3. Bb5 *", "line 1: kept a variation as a comment from move 1... Kf8: Kf8 is illegal"},
	{"1. e4 (1. d4 d4! {why} (1... d5) 2. c4) (1. c4) e5", "1. e4 (1. d4 {d4 $1 why (1... d5) 2. c4}) (1. c4) 1... e5 *", "from move 1... d4"},
	{"1. e4 (1. d4 (1. d5) d5) e5", "1. e4 (1. d4 {1. d5} 1... d5) 1... e5 *", "from move 1. d5"},
	{"1. e4 (1. e5 {[%clk 0:00:09]})", "1. e4 {1. e5 [clk 0:00:09]} *", "from move 1. e5"},
	{tagA + "(1. d4) 1. e4", "{1. d4} 1. e4 *", "before any move"},
	{"1. e4 $256 e5", "1. e4 {$256} 1... e5 *", "$0 to $255"},
	{"1. e4 best by test e5 Zeitnot 2. Nf3 |^", "1. e4 {best by test} 1... e5 {Zeitnot} 2. Nf3 {|^} *", `kept "best" as a comment`},
	{"1. e4 oo e5 =/~", "1. e4 $13 e5 $44 *", "not as castling"},
	{italian + "oo 4. oo Nf6", italian + "$13 4. O-O Nf6 *", "not as castling"},
	{"See this: [pgn]1. e4[/pgn]", "1. e4 *", `skipped text outside any game: "See this:"`},
}

func TestWhatIsDecidedIsNoted(t *testing.T) {
	for _, c := range decided {
		games := mustRead(t, c.text)
		got := movetext(t, games)
		notes := strings.Join(games[0].Notes, "\n")
		if got != c.want || !strings.Contains(notes, c.note) {
			t.Errorf("%q:\n got %s, with notes %q\nwant %s", c.text, got, notes, c.want)
		}
		for _, again := range mustRead(t, write(t, games...)) {
			if len(again.Notes) > 0 {
				t.Errorf("%q still has notes once it is written: %q", c.text, again.Notes)
			}
		}
	}
}

func TestAForfeitSurvivesWriting(t *testing.T) {
	if got := write(t, mustRead(t, "[Result \"0-0\"]\n0-0")...); !strings.Contains(got, `[Termination "double forfeit"]`) {
		t.Errorf("got %s", got)
	}
}

func TestRandomGamesReadTheSameInEveryLanguage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, letters := range []string{"K D T L S", "K D T L P", "R D T A C", "R D T F C", "K V B F H", "R D T B C", "K H W G S", "Кр Ф Л С К", "♔ ♛ ♖ ♝ ♘"} {
		l := strings.Fields(letters)
		translator := strings.NewReplacer("K", l[0], "Q", l[1], "R", l[2], "B", l[3], "N", l[4])
		for range 4 {
			g := &pgn.Game{Result: rules.Draw}
			for len(g.Moves) < 200 && len(g.Last().Moves()) > 0 {
				moves := g.Last().Moves()
				if _, err := g.Append(moves[random.IntN(len(moves))]); err != nil {
					t.Fatal(err)
				}
			}
			want := movetext(t, []*pgn.Game{g})
			if got := movetext(t, mustRead(t, translator.Replace(want))); got != want {
				t.Errorf("with %s:\n got %s\nwant %s", letters, got, want)
			}
		}
	}
}
