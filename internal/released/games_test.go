package released

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/rules/pgn"
)

func parse(t *testing.T, text string) *pgn.Game {
	t.Helper()
	game, err := pgn.NewReader(strings.NewReader(text)).Read()
	check(t, err)
	return game
}

// wantTags checks that a game has every tag of a fixture, but those that are named as changing.
func wantTags(t *testing.T, text, fixture string, changing ...string) {
	t.Helper()
	got := parse(t, text).Tags
	for _, tag := range parse(t, read(t, filepath.Join("testdata", fixture))).Tags {
		if got.Get(tag.Name) != tag.Value && !slices.Contains(changing, tag.Name) {
			t.Errorf("the tag %s is %q, want %q", tag.Name, got.Get(tag.Name), tag.Value)
		}
	}
}

func wantText(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(oneLine(text), oneLine(part)) {
		t.Errorf("%q is missing from:\n%s", part, text)
	}
}

// copyGame returns the game that is on the board, as Ctrl+C copies it.
func copyGame(g *rig.Game) string {
	g.Key("ctrl+c")
	g.WaitFor("the copy", func(rig.State) bool { return g.Clipboard() != "" })
	return g.Clipboard()
}

func TestAnUnfinishedGameAgainstTheComputer(t *testing.T) {
	dir := t.TempDir()
	path := copyFile(t, "computer.pgn", filepath.Join(dir, "games"))
	g := startGame(t, dir)
	s := g.WaitMoves("e4 c5 d4 a6 dxc5")
	if s.Phase != "player" || s.Camera.Yaw != 180 || !slices.Equal(s.Clocks, []int64{1803199, 1801241}) {
		t.Fatalf("want Black's turn, from Black's side, with the saved clocks, but have:\n%v", s)
	}
	g.Enter("e6")
	g.WaitFor("the computer's reply", func(s rig.State) bool { return len(s.Moves) == 7 })
	g.Quit()

	saved := read(t, path)
	wantTags(t, saved, "computer.pgn", "WhiteClock", "BlackClock")
	wantText(t, saved, `1. e4 {[%clk 0:30:00]} 1... c5 {[%clk 0:30:00]} 2. d4 {[%clk 0:30:01.6]}
		2... a6 {[%clk 0:30:01.88]} 3. dxc5 {[%clk 0:30:03.2]} 3... e6`)
}

func TestAnUnfinishedLeagueGame(t *testing.T) {
	const actions = "e2e4 d6d5 e4d5 e7e6 d5e6 c7c6 P@e4 c6c5 b2b3 a7a6"
	dir := t.TempDir()
	path := copyFile(t, "league.pgn", filepath.Join(dir, "games"))
	g := startGame(t, dir)
	s := g.WaitMoves(actions)
	if s.FEN != "rnbqkbnr/1p3ppp/p3P3/2p5/4P3/1P6/P1PP1PPP/RNBQKBNR w - - 0 6" || !slices.Equal(s.Clocks, []int64{1818939, 1819147}) {
		t.Fatalf("want the saved position and clocks, but have:\n%v", s)
	}
	g.Play("g2g3")
	g.Quit()

	saved := read(t, path)
	wantTags(t, saved, "league.pgn", "WhiteClock", "BlackClock")
	wantText(t, saved, "league 1 11035966612244867331 "+actions+" g2g3")
	wantText(t, saved, "[%clocks 1800000 1800000 1804776 1804798 1809548 1809596 1814323 1814381 1819150 1819147")
}

func TestAFinishedGameFromAPosition(t *testing.T) {
	dir := t.TempDir()
	copyFile(t, "finished.pgn", filepath.Join(dir, "games"))
	g := startGame(t, dir)
	g.WaitStill()
	g.Key("ctrl+g")
	g.Press("game-0", "replay")
	s := g.WaitMoves("O-O h5 a8=N")
	if s.FEN != "4k3/P6p/8/8/8/8/8/4K2R w K - 3 40" || s.Result != "1-0" {
		t.Fatalf("want the first position of a game that White won, but have:\n%v", s)
	}
	copied := copyGame(g)
	wantTags(t, copied, "finished.pgn", "GrandmasterGrid")
	wantText(t, copied, "40. O-O h5 41. a8=N 1-0")
}

// Stockfish made this review, so the built-in engine could not make it again if it were not read.
func TestAReview(t *testing.T) {
	path := copyFile(t, "review.pgn", t.TempDir())
	stored := read(t, path)
	g := startGame(t, t.TempDir(), path)
	g.Press("review")
	g.WaitFor("the stored accuracies", func(rig.State) bool { return strings.Contains(g.Stdout(), "White 94%, Black 22%") })
	g.Press("move-6")
	g.WaitFor("the stored verdict", func(s rig.State) bool {
		return strings.Contains(s.Announcement, "Nf6 is a blunder") && strings.Contains(s.Announcement, "g6 was better")
	})
	copied := copyGame(g)
	wantTags(t, copied, "review.pgn")
	_, moves, _ := strings.Cut(stored, "\n\n")
	wantText(t, copied, moves)
}

// The record has every kind of action. It lies with League's rules, whose own tests read it too.
func TestALeagueRecord(t *testing.T) {
	path, err := filepath.Abs("../../rules/league/testdata/version-1.league")
	check(t, err)
	g := startGame(t, t.TempDir(), path)
	g.WaitFor("the record", func(s rig.State) bool { return s.Still && len(s.Moves) > 0 })
	g.Key("End")
	g.WaitFor("its end", func(s rig.State) bool {
		return s.FEN == "4Q1n1/7p/2Bp4/3P2k1/8/2R5/K1P5/8 b - - 0 66" && s.Result == "1-0"
	})
	if got := copyGame(g); got != read(t, path) {
		t.Errorf("the record is copied as:\n%s", got)
	}
}
