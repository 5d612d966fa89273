package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// readAll returns the games that could be read, and the errors met.
func readAll(in io.Reader) (games []*pgn.Game, errs []error) {
	for reader := pgn.NewReader(in); ; {
		g, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return games, errs
		case err == nil:
			games = append(games, g)
		case errors.As(err, new(*pgn.Error)):
			errs = append(errs, err)
		default:
			return games, append(errs, err)
		}
	}
}

func mustRead(t testing.TB, text string) []*pgn.Game {
	t.Helper()
	games, errs := readAll(strings.NewReader(text))
	if len(errs) > 0 {
		t.Fatalf("%.300q: %v", text, errs)
	}
	return games
}

func write(t testing.TB, games ...*pgn.Game) string {
	t.Helper()
	var out strings.Builder
	for _, g := range games {
		if err := pgn.Write(&out, g); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

// movetext writes games on one line without their tags, with " | " between them.
func movetext(t testing.TB, games []*pgn.Game) string {
	t.Helper()
	var texts []string
	for _, g := range games {
		_, moves, _ := strings.Cut(write(t, g), "\n\n")
		texts = append(texts, strings.Join(strings.Fields(moves), " "))
	}
	return strings.Join(texts, " | ")
}

const (
	tagA = "[Event \"A\"]\n"
	tagB = "[Event \"B\"]\n"

	italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 "
)

var readable = []struct{ text, want string }{
	{"{Round one} 1. e4 e5 *", "{Round one} 1. e4 e5 *"},
	{"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0 5. d3 *", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 5. d3 *"},
	{"1. e4 ; better than c5", "1. e4 {better than c5} *"},
	{"1. e4 e5 2. ♘f3", "1. e4 e5 2. Nf3 *"},
	{"1. e2e4 a7-a6 2. e5 d5 3. exd6e.p. a5 4. dxc7 Ngf6 5. cxb8Q", "1. e4 a6 2. e5 d5 3. exd6 a5 4. dxc7 Nf6 5. cxb8=Q *"},
	{"1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. dxc7 a4 5. cxb8(N)", "1. e4 a6 2. e5 d5 3. exd6 a5 4. dxc7 a4 5. cxb8=N *"},
	{"1. f3 e5 2. g4 Qh4+ 0-1", "1. f3 e5 2. g4 Qh4# 0-1"},
	{"1. e4 -- 2. d4 *", "1. e4 -- 2. d4 *"},
	{"1. e4 Z0 2. d4 0000", "1. e4 -- 2. d4 -- *"},
	{tagA + "1. e4 1-0\n\n" + tagB + "\n0-1\n\n" + tagA + "1. d4 *", "1. e4 1-0 | 0-1 | 1. d4 *"},
	{"1. e4 {good\n[%clk 0:01:00]} e5 *", "1. e4 {[%clk 0:01:00] good} 1... e5 *"},
	{"1. e4 {[%clk\n1:02:03.450]} e5 {[%clk 4:05]} 2. d4 {[%clk soon]}", "1. e4 {[%clk 1:02:03.45]} 1... e5 {[%clk 0:04:05]} 2. d4 {[%clk soon]} *"},
	{"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *"},
	{`[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 99 80"] Ra2 Kd7 Ra3 Kd6`, "80. Ra2 Kd7 81. Ra3 Kd6 *"},

	// Numbers, symbols and results as people write them.
	{"e4 e5 Nf3", "1. e4 e5 2. Nf3 *"},
	{"1.e4,e5,2.Nf3*", "1. e4 e5 2. Nf3 *"},
	{"1 e4 1. ... e5 2 Nf3 2…Nc6", "1. e4 e5 2. Nf3 Nc6 *"},
	{"1. e4! e5?! 2. Qh5!? ± Nc6$2 3. Qxf7+?? -+ Kxf7-+", "1. e4 $1 e5 $6 2. Qh5 $5 $16 Nc6 $2 3. Qxf7+ $4 $19 Kxf7 $19 *"},
	{"1. e4 e5 $5. ½–½", "1. e4 e5 $5 1/2-1/2"},
	{"1. e4 e5 1 - 0", "1. e4 e5 1-0"},
	{"1. e4 e5 0:1.", "1. e4 e5 0-1"},
	{"[Result \"1–0\"] 1. e4 *", "1. e4 1-0"},
	{"\x1b[32m1. e4\x1b[0m e5\x1a", "1. e4 e5 *"},
	{"%a program's own line\n1. e4\n% 1... d5\ne5", "1. e4 e5 *"},
	{"[Variant \"From Position\"]\n[FEN \"\"]\n1. e4", "1. e4 *"},

	// Variations and comments.
	{"1. e4 (1. d4 d5 (1... Nf6) 1-0) (1. c4) e5", "1. e4 (1. d4 d5 {1-0} (1... Nf6)) (1. c4) 1... e5 *"},
	{"1. e4 (1. d4) {[%clk 0:00:09]} e5", "1. e4 {[%clk 0:00:09]} (1. d4) 1... e5 *"},
	{"1. e4 ($142 1. d4) () ({none}) e5", "1. e4 (1. d4 $142) {none} 1... e5 *"},
	{"1. e4 {a} {b ( ; [ 1-0} e5 1-0 {c}\n{d}", "1. e4 {a b ( ; [ 1-0} 1... e5 {c d} 1-0"},
	{"1. e4 {as in\n[Event \"X\"] too} e5", "1. e4 {as in [Event \"X\"] too} 1... e5 *"},
	{"; from the club\n" + tagA + "1. e4 *\n{second}\n" + tagB + "1. d4", "{from the club} 1. e4 * | {second} 1. d4 *"},

	// Editorial marks.
	{"1. e4 e5 2. Nf3 Nc6 N 3. Bb5 *", "1. e4 e5 2. Nf3 Nc6 $146 3. Bb5 *"},
	{"1. e4N e5!?N 2. Nf3TN Nc6 (N) 3. Bb5(N) Rb8N", "1. e4 $146 e5 $5 $146 2. Nf3 $146 Nc6 $146 3. Bb5 $146 Rb8 $146 *"},
	{"1. e4 inf (RR 1. d4 unclear) e5 RR", "1. e4 $13 (1. d4 $145 $13) 1... e5 $145 *"},
	{"1. e4² (⌓1. d4³) (1. ≤c4) e5◊", "1. e4 $14 (1. d4 $142 $15) (1. c4 $143) 1... e5 {◊} *"},
	{"1. e4 [#] f5 (D) 2. Qh5 ch Black resigns 1-0", "1. e4 {[#]} 1... f5 {D} 2. Qh5+ {Black resigns} 1-0"},
	{`[FEN "8/1P2P3/8/8/8/k7/8/4K3 w"] 1. e8N Ka2 2. b8=Q!N`, "1. e8=N Ka2 2. b8=Q $1 $146 *"},

	// What only looks like a forfeit, or like another language.
	{italian + "4. 0-0", italian + "4. O-O *"},
	{italian + "4. d3 Nf6 5. h3 0-0", italian + "4. d3 Nf6 5. h3 O-O *"},
	{"e4 e5 Nf3 Nc6 Bc4 Bc5 0-0", italian + "4. O-O *"},
	{"[Result \"1-0\"] 1. e4 +/- 1-0", "1. e4 $16 1-0"},
	{`[FEN "4k3/8/8/8/8/8/8/R3K3 w"] +-`, "{$18} *"},
	{"1. Pe4 Pe5 2. Pf3 Pc6", "1. e4 e5 2. f3 c6 *"},
	{"1. e4 e5 2. ♙f3 ♟c6", "1. e4 e5 2. f3 c6 *"},
	{"1. D4 E5 2. DXE5 NC6", "1. d4 e5 2. dxe5 Nc6 *"},
	{"1. d4 e5 2. Dxe5", "1. d4 e5 2. dxe5 *"},

	// Move zero, forums' markup, and names for ordinary chess.
	{`[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 0"] 0. Ra7 Kd8 *`, "1. Ra7 Kd8 *"},
	{`[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 0"] 0...Kd8 1.Ra7`, "1... Kd8 2. Ra7 *"},
	{"0. e4 e5\n1. Nf3\n02. ... Nc6", "1. e4 e5 2. Nf3 Nc6 *"},
	{"[pgn]1. e4 e5[/pgn]", "1. e4 e5 *"},
	{"[PGN height=\"300\"]\n" + tagA + "1. e4 1-0\n[/PGN]\n<pgn>1. d4</pgn>[pgn]c4 c5[/pgn]", "1. e4 1-0 | 1. d4 * | 1. c4 c5 *"},
	{"[Variant \"Regular\"] 1. e4 * [Variant \"orthodox-chess\"] 1. d4", "1. e4 * | 1. d4 *"},

	// Where one game ends and the next begins.
	{tagA + "1. e4 e5\n" + tagB + "1. d4", "1. e4 e5 * | 1. d4 *"},
	{`[Event "A"] 1. e4 1-0[Event "B"] 1. d4 0-1`, "1. e4 1-0 | 1. d4 0-1"},
	{tagA + "\n" + tagB + "\n1. d4", "* | 1. d4 *"},
	{tagA + "\n[White \"W\"]\n\n1. e4\n\ne5", "1. e4 e5 *"},
	{"1. e4 e5\n\n1. d4 d5\n1. c4 1-0 1. Nf3", "1. e4 e5 * | 1. d4 d5 * | 1. c4 1-0 | 1. Nf3 *"},
	{"\ufeff" + tagA + "1. e4 *\n\ufeff" + tagB + "1. d4 *", "1. e4 * | 1. d4 *"},
}

func TestReadable(t *testing.T) {
	for _, c := range readable {
		games := mustRead(t, c.text)
		if got := movetext(t, games); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
		for _, g := range games {
			if len(g.Notes) > 0 {
				t.Errorf("%q has notes: %q", c.text, g.Notes)
			}
		}
	}
}

func TestTagValues(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff[White \"Ann\"]":         "Ann",
		"[White \"M\xfcller\"]":         "Müller",
		"[White \"\x93Jos\xe9\x94 ø\"]": "“José” ø",
		`[White "A \"B\" C\\D"]`:        `A "B" C\D`,
		`[White "A "B" C"]`:             `A "B" C`,
		`[White "A [B] {C} ;"]`:         "A [B] {C} ;",
		`[White "C:\Games\"]`:           `C:\Games\`,
		`[White “O’Kelly”]`:             "O’Kelly",
		`[White 'O'Kelly']`:             "O'Kelly",
		`[ white   "Ann" ]`:             "Ann",
		`[White"Ann"]`:                  "Ann",
		`[White Ann Lee]`:               "Ann Lee",
		`[White "Ann]`:                  "Ann",
		`[White "Ann"`:                  "Ann",
		"[White\n\"Ann\nLee\"\n]":       "Ann Lee",
	} {
		games := mustRead(t, text+"\n[Black \"B\"]\n1. e4 *")
		if g := games[0]; len(games) != 1 || g.Tags.Get("White") != want || g.Tags.Get("Black") != "B" || len(g.Moves) != 1 {
			t.Errorf("%q: got %d games, the first with %q", text, len(games), g.Tags)
		}
	}
}

func TestWhatIsSkippedIsNoted(t *testing.T) {
	for _, c := range []struct{ text, want, note string }{
		{"My games (2026)\n[Club night]\n1. Results\n\n" + tagA + "1. e4 *", "1. e4 *", `game 1, line 1: skipped text outside any game, from "My games (2026)" to line 3`},
		{"1. e4 1-0 White won\n" + tagB + "1. d4", "1. e4 1-0 | 1. d4 *", `line 1: skipped text outside any game: "White won"`},
		{"1. e4 e5\n```\n", "1. e4 e5 *", "line 2: skipped text"},
		{"1. e4 } e5", "1. e4 e5 *", "skipped a }"},
		{"[White \"A\"]\n[White \"B\"]\n1. e4", "1. e4 *", `line 2: skipped a second White tag: "B"`},
		{"[Result \"1-0\"]\n1. e4 0-1", "1. e4 1-0", "kept the tag"},
		{"[Result \"later\"]\n1. e4", "1. e4 *", `skipped the Result tag "later"`},
	} {
		games := mustRead(t, c.text)
		if got, notes := movetext(t, games), strings.Join(games[0].Notes, "\n"); got != c.want || !strings.Contains(notes, c.note) {
			t.Errorf("%q: got %s, with notes %q", c.text, got, notes)
		}
	}
}

var faulty = []struct{ text, want string }{
	{"1. e4 e5\n2. Ke3 Nc6 *", "game 2, line 5, move 2. Ke3: Ke3 is illegal"},
	{"1. Nf3 e5 2. d4 e4 3. Nd2", "move 3. Nd2: Nd2 is ambiguous; write Nbd2 or Nfd2"},
	{"1. e4 e5 2. hello Nc6", `"hello" is not a move`},
	{"1. e4 hello 2. d5", `"hello" is not a move`},
	{"1. e4 Nf *", `"Nf" is not a move`},
	{"1. e4 e5 2. N f3", `"N" is not a move`},
	{"1. e4 e5 2. Nf3 Nc6 3. Re2", "Re2 is illegal"},
	{"1. e4 e5 2. ♖e2", "Re2 is illegal"},
	{"1. Rf3", "Rf3 is illegal"},
	{"1. e4 e5 2. Sf3 Sc6 3. Lb5 Ke6", "move 3... Ke6: Ke6 is illegal"},
	{"1. e4 (1. d4 d4 2. c4", "a variation is never closed"},
	{"1. e4 f5 2. Qh5+ --", "passing is illegal"},
	{"1. f3 e5 2. g4 Qh4# 3. a3", "move 3. a3: a3 is illegal"},
	{"[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4", `line 4: the variant "Crazyhouse"`},
	{"[FEN \"bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1\"]\n[Variant \"Chess960\"]\n*", `"Chess960"`},
	{"[FEN \"8/8/8/8/8/8/8/4K3 w - - 0 1\"]\n*", "line 4: in the FEN tag, Black has no king"},
	{"17. Nf3 d5", "begin at number 17"},
	{"1. e4 {never closed\n2. d4 1-0", "line 4: a comment is never closed"},
	{"1. e4 (1. d4 d5 1-0", "a variation is never closed"},
	{"1. e4 ) e5", "closes no variation"},
	{"[White \"Ann\n[Black \"B\"]\n1. e4", "the White tag is never closed"},
}

func TestAFaultSparesTheOtherGames(t *testing.T) {
	for _, c := range faulty {
		games, errs := readAll(strings.NewReader(tagA + "1. a3 *\n" + tagB + c.text + "\n\n" + tagA + "1. h3 {last} *"))
		if got := movetext(t, games); got != "1. a3 * | 1. h3 {last} *" || len(errs) != 1 || !strings.Contains(errs[0].Error(), c.want) {
			t.Errorf("%q: got %s and %v, want an error with %q", c.text, got, errs, c.want)
		}
	}
}

func TestAFaultyGameKeepsItsFirstMoves(t *testing.T) {
	g, err := pgn.NewReader(strings.NewReader("1. e4 e5 2. Ke3")).Read()
	var fault *pgn.Error
	if !errors.As(err, &fault) || !errors.Is(err, rules.ErrIllegal) || !strings.HasPrefix(fault.Error(), "game 1, line 1, move 2. Ke3: ") || len(g.Moves) != 2 {
		t.Errorf("got %d moves and %#v", len(g.Moves), err)
	}
}

func TestNotPGN(t *testing.T) {
	for _, text := range []string{"hello world", "", " \n", "{only a comment}", "a1 is a square.", "1. Buy milk", "\x1f\x8b\x08\x00\x00\x00\n1. e4"} {
		if _, err := pgn.NewReader(strings.NewReader(text)).Read(); !errors.Is(err, pgn.ErrNotPGN) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestLimits(t *testing.T) {
	var tags strings.Builder
	for i := range 300 {
		fmt.Fprintf(&tags, "[Tag%d \"\"]\n", i)
	}
	for want, text := range map[string]string{
		"word is longer":    "1. e4 " + strings.Repeat("e", 1000),
		"comment or tag":    "1. e4 {" + strings.Repeat("a", 2<<20) + "}",
		"longer than 1 MB":  `[White "` + strings.Repeat("a", 2<<20) + "\"]\n*",
		"more than 256 tag": tags.String() + "*",
		"nested more than":  "1. e4 " + strings.Repeat("(d4 ", 100_000),
		"40000 moves":       "1. e4 " + strings.Repeat("(d4)", 40_000),
		"larger than 8 MB":  "1. e4 " + strings.Repeat("$1", 400_000),
	} {
		games, errs := readAll(strings.NewReader(tagA + text + "\n" + tagB + "1. d4 *"))
		if len(games) != 1 || len(errs) != 1 || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%s: got %d games and %v", want, len(games), errs)
		}
	}
}

func TestAGameCutByAReadErrorIsNotReturned(t *testing.T) {
	broken := errors.New("broken")
	games, errs := readAll(io.MultiReader(strings.NewReader("1. e4 *\n1. d4 d5"), iotest.ErrReader(broken)))
	if len(games) != 1 || len(errs) != 1 || !errors.Is(errs[0], broken) {
		t.Errorf("got %d games and %v", len(games), errs)
	}
}

func TestIsFEN(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
	for text, want := range map[string]bool{
		fen: true, "\n FEN: " + fen + "\r\n": true, `[FEN "` + fen + `"]`: true, "4k3/8/8/8/8/8/4K3": true,
		`[FEN "` + fen + `"] 1. Kd2`: false, `[FEN "` + fen + "\"]\n*": false, "1. e4 {" + fen + "}": false,
		"1. e4 1/2-1/2": false, "hello": false, "": false,
	} {
		if pgn.IsFEN(text) != want {
			t.Errorf("IsFEN(%q) is not %v", text, want)
		}
	}
}
