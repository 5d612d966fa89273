package game_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func TestPGNThatATreeMightLose(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 (1. e4 {again} 1... c5) (1. e4) 1... e5 *":          "",
		"{first} 1. e4 ({second} 1. d4) {third} 1... e5 $1 $1 *":   "",
		"1. e4 -- 2. d4 (2. -- e5) *":                              "",
		"{[%csl Ge4] why} 1. e4 {[%clk 0:01:00] [%cal Re7e5]} 1-0": "",
		"1. e4 {[%cal Xe2e4] [%cal Ge2e9]} *":                      "",
		"1. e4 {a [%cal ge2E4, Bd2d4] b [%csl Yd5]} *":             "1. e4 {[%csl Yd5] [%cal Ge2e4,Bd2d4] a b} *",
		"1. e4 (1. d4 {a} (1. c4 (1. b3) e5) d5) *":                "1. e4 (1. d4 {a} 1... d5) (1. c4 e5) (1. b3) *",
	} {
		if want == "" {
			want = text
		}
		wantMoves(t, gametest.Parse(t, text), want)
	}
}

func TestAMoveWithoutItsPositionIsReplayed(t *testing.T) {
	e4 := pgn.Move{Move: variant.Action("e2e4").Move()}
	g, err := game.FromPGN(&pgn.Game{Moves: pgn.Line{e4, e4}})
	if err == nil {
		t.Error("an illegal move was accepted")
	}
	wantMoves(t, g, "1. e4 *")
}

// contents lists every move of some lines with all that is said about it, however they are nested.
func contents(before string, line pgn.Line) []string {
	var all []string
	for _, m := range line {
		for _, variation := range m.Variations {
			all = append(all, contents(before, variation)...)
		}
		before += " " + m.SAN
		all = append(all, strings.Join([]string{before, m.Preface, sortedWords(m.Comment), string(m.NAGs), m.Clock.String()}, "|"))
	}
	slices.Sort(all)
	return all
}

// sortedWords lets the commands for shapes change their place in a comment.
func sortedWords(comment string) string {
	words := strings.FieldsFunc(comment, func(r rune) bool { return strings.ContainsRune(" ,[]", r) })
	slices.Sort(words)
	return strings.Join(words, " ")
}

func TestRealGamesGoIntoTheTreeAndBack(t *testing.T) {
	files, err := filepath.Glob("../../../shared/data/pgn/*.pgn")
	if err != nil || len(files) == 0 {
		t.Skip("the collection of real games is not beside the checkout")
	}
	games := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		reader := pgn.NewReader(bytes.NewReader(text))
		for {
			read, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			}
			if err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			games++
			g, err := game.FromPGN(read)
			if err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			back := g.PGN()
			sameHead := slices.Equal(back.Tags, read.Tags) && back.Start == read.Start && back.Result == read.Result
			sameText := sortedWords(back.Comment) == sortedWords(read.Comment) && slices.Equal(contents("", back.Moves), contents("", read.Moves))
			if !sameHead || !sameText || back.Last() != read.Last() {
				t.Errorf("%s: a game came back as\n%s", file, gametest.Text(t, g))
			}
		}
	}
	t.Log(games, "games")
}

func TestRandomEditsSurviveBeingStored(t *testing.T) {
	for seed := range uint64(200) {
		editor := gametest.NewEditor(seed)
		g := gametest.Parse(t, "1. e4 -- *")
		for range 80 {
			g.Seek(editor.Node(g))
			editor.Edit(g)
			if g.At(g.Cursor().Path()) != g.Cursor() {
				t.Fatalf("seed %d: the cursor left the tree", seed)
			}
		}
		text := gametest.Text(t, g)
		read := gametest.Parse(t, text)
		if !maps.Equal(gametest.Facts(read), gametest.Facts(g)) || !read.SameMoves(g) {
			t.Fatalf("seed %d: something was lost in\n%s", seed, text)
		}
		g.Normalize()
		if !g.Holds(read) || !read.Holds(g) || gametest.Text(t, g) != gametest.Text(t, read) {
			t.Fatalf("seed %d: normalizing differs from storing\n%s", seed, text)
		}
	}
}

func TestARandomLeagueGameSurvivesBeingStored(t *testing.T) {
	for seed := range uint64(20) {
		random := gametest.NewEditor(seed)
		start, err := variant.League.Start(random.Uint64())
		if err != nil {
			t.Fatal(err)
		}
		g := game.New(start)
		for n := random.IntN(300); n > 0 && !g.End().After.Outcome().Over(); n-- {
			actions := g.End().After.Actions()
			played, err := g.Add(g.End().Path(), actions[random.IntN(len(actions))])
			if err != nil {
				t.Fatal(err)
			}
			played.Clock = time.Duration(random.IntN(1e7)) * time.Millisecond
			played.HasClock = true
		}
		g.Result = g.End().After.Outcome().Result
		if g.Result == rules.Undecided {
			g.Result = rules.Result(random.IntN(4))
		}
		read := gametest.Parse(t, gametest.Text(t, g))
		if !read.SameMoves(g) || read.Result != g.Result || !reflect.DeepEqual(clocks(read), clocks(g)) {
			t.Fatalf("seed %d: something was lost in\n%s", seed, gametest.Text(t, g))
		}
	}
}

func clocks(g *game.Game) []time.Duration {
	var all []time.Duration
	for _, n := range g.MainLine() {
		all = append(all, n.Clock)
	}
	return all
}

func TestTheFirstStoredFormOfLeagueOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/league-version-1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	g := gametest.Parse(t, string(text))
	line := g.MainLine()
	if len(line) != 6 || line[4].Clock != 61500*time.Millisecond || g.Result != rules.WhiteWins || line[4].OpensTurn() || !line[5].OpensTurn() {
		t.Fatalf("got\n%s", gametest.Text(t, g))
	}
	var record strings.Builder
	err = g.Export(&record)
	if err != nil || record.String() != "league 1 7\ne2e4 g7g5 d1h5 a7a6 h5g5,-- resign:b\n" {
		t.Errorf("exported as %q, %v", &record, err)
	}
	damaged, err := pgn.NewReader(bytes.NewReader(bytes.Replace(text, []byte("a7a6"), []byte("a7a4"), 1))).Read()
	if err != nil {
		t.Fatal(err)
	}
	part, err := game.FromPGN(damaged)
	if err == nil || part.End().Ply() != 3 {
		t.Errorf("an illegal action gave %d actions and %v", part.End().Ply(), err)
	}
}

// Whatever can be read keeps every fact in the tree, and merging it with itself changes nothing.
func FuzzTree(f *testing.F) {
	f.Add(branching)
	f.Add("1. e4 $4 {[%eval 0.05] [%csl Ge4] [%grid 1 00000000 Blunder -env00000000 5 e7e5 / 9 d2d4]} (1. e4 {x}) (1. e4) *")
	f.Fuzz(func(t *testing.T, text string) {
		read, err := pgn.NewReader(strings.NewReader(text)).Read()
		if err != nil {
			return
		}
		g, err := game.FromPGN(read)
		if err != nil {
			return
		}
		before := gametest.Text(t, g)
		g.Merge(g.Clone())
		after := gametest.Text(t, g)
		if after != before || !g.Holds(g) {
			t.Errorf("%s\nbecame\n%s", before, after)
		}
	})
}

func TestALossOnTimeInLeagueIsExportedAsOneAndStoredInTheFirstVersion(t *testing.T) {
	const record = "league 2 7\ne2e4 time:b\n"
	g, err := game.ReadLeague(strings.NewReader(record))
	if err != nil {
		t.Fatal(err)
	}
	stored := g.PGN()
	if stored.Comment != "league 1 7\ne2e4 resign:b\n" || stored.Tags.Get("Termination") != "time forfeit" {
		t.Errorf("it is stored as %q with the tags %v", stored.Comment, stored.Tags)
	}
	g, err = game.FromPGN(stored)
	if err != nil {
		t.Fatal(err)
	}
	var exported strings.Builder
	if err := g.Export(&exported); err != nil || exported.String() != record {
		t.Errorf("it is exported as %q, %v", exported.String(), err)
	}
}
