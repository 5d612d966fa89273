package gamefile_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules"
)

const (
	ann      = "[White \"Ann\"]\n[Variation \"Berlin defence\"]\n\n1. e4 e5 1-0\n"
	bob      = "[White \"Bob\"]\n\n1. d4 d5 2. c4 0-1\n"
	twoGames = ann + "\n" + bob
	rook     = "4k3/8/8/8/8/8/8/R3K3 b - - 0 20"
	bishop   = "2b5/4k3/8/8/8/8/P7/4K3 w - - 0 1"
	kingless = "8/8/8/8/8/8/8/4K3 w - - 0 1"
)

func text(content string) gamefile.Source { return gamefile.Text("the paste", []byte(content)) }

func utf16(t *testing.T, content string) string {
	t.Helper()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
	if err != nil {
		t.Fatal(err)
	}
	return wide
}

func mustOpen(t *testing.T, s gamefile.Source) *gamefile.Collection {
	t.Helper()
	c, err := gamefile.Open(t.Context(), s, nil)
	if err != nil {
		t.Fatalf("%s: %v", s.Name(), err)
	}
	return c
}

// summary opens every game, last first, and gives each one's number, White and plies.
func summary(t *testing.T, c *gamefile.Collection) string {
	t.Helper()
	games := make([]string, len(c.Entries))
	for i, e := range slices.Backward(c.Entries) {
		game, err := c.Game(e)
		if err != nil {
			t.Fatalf("%s, game %d: %v", c.Name, e.Number, err)
		}
		games[i] = fmt.Sprint(e.Number, " ", e.White, " ", len(game.Moves))
	}
	return strings.Join(games, ", ")
}

func TestAFileIsListedSearchedAndOpened(t *testing.T) {
	path := filepath.Join(t.TempDir(), "club.pgn")
	if err := os.WriteFile(path, []byte(twoGames), 0o644); err != nil {
		t.Fatal(err)
	}
	var share float32
	c, err := gamefile.Open(t.Context(), gamefile.File(path), func(s float32) { share = s })
	if err != nil || c.Name != "club.pgn" || share != 1 {
		t.Fatalf("got %q, %v, with progress %v", c.Name, err, share)
	}
	if got := summary(t, c); got != "1 Ann 2, 2 Bob 3" {
		t.Errorf("got %s", got)
	}
	if found := c.Search("berlin"); len(found) != 1 || found[0].White != "Ann" {
		t.Errorf("found %v", found)
	}
}

func TestSearchReadsEveryTagOfARealFile(t *testing.T) {
	const path = "../../../../shared/data/pgn/twic-232.pgn"
	if _, err := os.Stat(path); err != nil {
		t.Skip("the real games in ../shared are absent")
	}
	if found := mustOpen(t, gamefile.File(path)).Search("Berlin"); len(found) != 11 {
		t.Errorf("found %d games, want 11", len(found))
	}
}

func TestAFaultyGameComesBackAsFarAsTheFault(t *testing.T) {
	c := mustOpen(t, text("1. e4 e5 2. Ke3 1-0\n\n1. Ke3 *"))
	game, err := c.Game(c.Entries[0])
	if !errors.Is(err, rules.ErrIllegal) || len(game.Moves) != 2 || game.Result != rules.Undecided {
		t.Errorf("got %+v, %v", game, err)
	}
	if game, err := c.Game(c.Entries[1]); game != nil || err == nil {
		t.Errorf("with no legal move, got %+v, %v", game, err)
	}
}

func TestALeagueRecordIsOneStoredGame(t *testing.T) {
	c := mustOpen(t, text("league 1 7\ne2e4 g7g5 d1h5 a7a6 h5g5,-- resign:b\n"))
	game, err := c.Game(c.Entries[0])
	if err != nil || len(c.Entries) != 1 || game.Result != rules.WhiteWins || !strings.Contains(game.Comment, "h5g5") {
		t.Errorf("got %+v, %v", game, err)
	}
}

func TestAListOfPositions(t *testing.T) {
	for _, content := range []string{
		rook + "\n" + bishop,
		rook + "\r" + bishop + "\r",
		"\ufeff\r\n" + rook + "\r\n\r\n" + bishop + "\r\n\r\n",
		utf16(t, rook+"\r\n"+bishop),
		utf16(t, rook+"\n"+bishop)[2:],
		"\x1b[32m" + rook + "\x1b[0m\n" + bishop,
		"Endings for Tuesday\n# " + kingless + "\n1. " + rook + "\n2. " + bishop,
		`[FEN "` + rook + "\"]\n" + `[FEN "` + bishop + `"]`,
	} {
		c := mustOpen(t, text(content))
		if len(c.Entries) != 2 || c.Entries[0].Position.FEN() != rook || c.Entries[1].Position.FEN() != bishop {
			t.Errorf("%q: got %v", content, c.Entries)
		}
	}
}

func TestAnEPDLineIsLabelledByItsID(t *testing.T) {
	const fields = "4k3/8/8/8/8/8/8/R3K3 w - - "
	c := mustOpen(t, text(fields+"bm Ra7; id \"M\xfcller 1\"; c0 \"{a} [b]\";\n"+fields+"id second;\n"+fields))
	var labels []string
	for _, e := range c.Entries {
		labels = append(labels, e.Label)
	}
	if !slices.Equal(labels, []string{"Müller 1", "second", ""}) {
		t.Errorf("got %q", labels)
	}
	found := c.Search("muller")
	if len(found) != 1 {
		t.Fatalf("found %v", found)
	}
	if game, err := c.Game(found[0]); err != nil || game.Start != found[0].Position {
		t.Errorf("got %+v, %v", game, err)
	}
}

func TestAFaultyPositionIsNamedAndSparesTheOthers(t *testing.T) {
	c, err := gamefile.Open(t.Context(), text(rook+"\r\n\r\n"+kingless+"\r\n"+bishop), nil)
	if len(c.Entries) != 2 || err == nil || !strings.Contains(err.Error(), "line 3: Black has no king") {
		t.Errorf("got %d entries and %v", len(c.Entries), err)
	}
}

func TestCheckGivesALonePosition(t *testing.T) {
	for content, isPosition := range map[string]bool{
		rook: true, "\ufeff" + rook + "\r\n": true, utf16(t, rook): true, `[FEN "` + rook + `"]`: true, "Black to move:\n" + rook: true,
		rook + "\n" + bishop: false, `[FEN "` + rook + "\"]\n20... Kd7 *": false, "1. e4 {\n" + rook + "\n}": false, twoGames: false,
	} {
		position, err := gamefile.Check(text(content))
		if err != nil || (position != nil) != isPosition || isPosition && position.FEN() != rook {
			t.Errorf("%q: got %v, %v", content, position, err)
		}
	}
}

func TestWhatHoldsNoChessIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		"hello world": "not a PGN file", "": "not a PGN file", kingless: "no king", "league 1 7\ne2e4 b8c6\n": "turn 2",
	} {
		_, err := gamefile.Check(text(content))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "the paste") {
			t.Errorf("Check of %q: %v", content, err)
		}
		c, err := gamefile.Open(t.Context(), text(content), nil)
		if err == nil || !strings.Contains(err.Error(), want) || len(c.Entries) > 0 {
			t.Errorf("Open of %q: %v", content, err)
		}
	}
}

func TestOpenStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range []gamefile.Source{text(twoGames), text(rook), gamefile.File("testdata/two.pgn.bz2")} {
		if _, err := gamefile.Open(ctx, s, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", s.Name(), err)
		}
	}
}

func TestRecognised(t *testing.T) {
	for name, want := range map[string]bool{"a.PGN": true, "a.epd": true, "a.pgn.zst": true, "a.Zip": true, "pgn": false, "a.png": false} {
		if gamefile.Recognised(name) != want {
			t.Errorf("Recognised(%q) is not %v", name, want)
		}
	}
}

// FuzzOpen checks that Check and Open agree, and that every entry gives a game or an error.
func FuzzOpen(f *testing.F) {
	names := []string{"a.pgn", "a.gz", "a.zst", "a.zip", "a.bz2"}
	for i, content := range [][]byte{[]byte(twoGames), gzipped(f, twoGames), zstandard(f, rook), zipped(f, member{"a.pgn", ann}, member{"b.pgn", bob})} {
		f.Add(uint8(i), content)
	}
	f.Add(uint8(0), []byte("Title\n1. "+rook+" id \"a\";\n"+bishop))
	f.Add(uint8(0), []byte("league 1 7\ne2e4"))
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		s := gamefile.Text(names[int(which)%len(names)], content)
		position, refusal := gamefile.Check(s)
		c, err := gamefile.Open(t.Context(), s, nil)
		if err == nil && (refusal != nil || len(c.Entries) == 0) {
			t.Fatalf("Open gives %d entries, and Check %v", len(c.Entries), refusal)
		}
		if position != nil && (len(c.Entries) != 1 || c.Entries[0].Position.FEN() != position.FEN()) {
			t.Fatalf("Check gives %s, and Open %v, %v", position.FEN(), c.Entries, err)
		}
		for _, e := range c.Entries[:min(len(c.Entries), 5)] {
			if game, err := c.Game(e); game == nil && err == nil {
				t.Fatalf("entry %d gives nothing", e.Number)
			}
		}
	})
}
