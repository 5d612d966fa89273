package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/engine/opponent"
)

const operaTags = `[Event "Paris Opera"] [Date "1858.??.??"] [White "Paul Morphy"] [Black "Duke and Count"] `

const annotatedOpera = operaTags + `1. e4 e5 2. Nf3 d6 3. d4 Bg4?! 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6? 7. Qb3 Qe7 8. Nc3 c6
9. Bg5 b5? (9... Qc7 10. O-O-O Bc5 (10... Nbd7 11. Bxf7+ $18) 11. Bxf7+! $16)
10. Nxb5! {[%csl Re8] [%cal Gc4b5,Yg5e7,Ba1d1] A knight for open lines. Black's king will never leave the centre.}
cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7! Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+!! Nxb8 17. Rd8# 1-0`

func waitForDepth(g *rig.Game, depth int) rig.State {
	return g.WaitFor("the engine's lines", func(s rig.State) bool { return len(s.Lines) > 0 && s.Lines[0].Depth >= depth })
}

// waitForIdle waits for a second in which the game draws nothing and uses next to no processor time.
func waitForIdle(t *testing.T, g *rig.Game) {
	t.Helper()
	rig.Eventually(t, "an idle second", func() bool {
		used := g.CPUTime()
		frames := g.State().Frames
		time.Sleep(time.Second)
		return g.CPUTime()-used <= 20*time.Millisecond && g.State().Frames == frames
	})
}

// extracted returns the moves and notes that pgn-extract reads in a file, on one line.
func extracted(t *testing.T, path string) string {
	t.Helper()
	program, err := exec.LookPath("pgn-extract")
	if err != nil {
		program, err = exec.LookPath("/usr/games/pgn-extract")
	}
	if err != nil {
		t.Skip("pgn-extract is not installed")
	}
	out, err := exec.Command(program, "-s", "--notags", path).CombinedOutput()
	check(t, err)
	return strings.Join(strings.Fields(string(out)), " ")
}

func TestAGameIsAnnotatedByMouseAndKeyboard(t *testing.T) {
	dir := t.TempDir()
	original := operaTags + operaGame + " 1-0"
	file := write(t, dir, "opera.pgn", original)
	g := rig.Start(t, quick("--size", "1000x720", "--mode", "analysis", file)...)
	g.WaitMoves(operaGame)
	g.Press("engine")

	g.Press("move-6", "comment")
	g.Type("This gives up the bishop.")
	g.Press("glyph-6", "done", "previous")
	g.Play("e5d4", "f3d4")
	g.Press("previous")
	g.Play("d1d4")
	g.Press("promote", "move-11")
	g.Drag(rig.Right, g.Square("c4"), g.Square("f7"))
	g.Holding("shift", func() { g.Drag(rig.Right, g.Square("f3"), g.Square("f7")) })
	waitToHear(g, "Red arrow")

	g.Key("End", "Left", "Left", "3", "t")
	g.WaitDialog("comment")
	g.Type("The queen draws the knight away.")
	g.Key("Return")
	g.WaitDialog("")
	g.Key("Left")
	g.Enter("Qb7", "f6")
	g.Key("Delete", "u", "ctrl+Left", "ctrl+Up", "End", "i", "Up", "Return", "Return", "Escape")
	waitToHear(g, "Drawing finished")

	saved := filepath.Join(dir, "annotated.pgn")
	g.Key("ctrl+s")
	saveAs(g, saved)
	g.WaitNotice("Saved as")
	g.Kill()
	kept, err := filepath.Glob(filepath.Join(g.DataDir, "games", "*.pgn"))
	check(t, err)
	if len(kept) != 1 || read(file) != original {
		t.Fatalf("My games holds %q, and the opened file %q", kept, read(file))
	}
	const want = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 $6 { This gives up the bishop. } (3... exd4 4. Qxd4 (4. Nxd4)) 4. dxe5 Bxf3 5. Qxf3 dxe5 " +
		"6. Bc4 { [%cal Gc4f7,Rf3f7] } 6... Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 " +
		"13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ $3 { The queen draws the knight away. } (16. Qb7 f6) 16... Nxb8 " +
		"17. Rd8# { [%csl Ge2] } 1-0"
	for _, path := range []string{saved, kept[0]} {
		if got := extracted(t, path); got != want {
			t.Errorf("in %s pgn-extract reads\n%s\nwant\n%s", path, got, want)
		}
	}
}

func TestLinesStreamAndThenCostNothing(t *testing.T) {
	g := rig.Start(t, quick("--mode", "analysis")...)
	s := waitForDepth(g, 8)
	expect(t, s, "three lines on the analysis board", s.Screen == "analysis" && len(s.Lines) == 3)
	g.WaitFor("the search's limit", func(s rig.State) bool { return offers(s, "deeper") })
	waitForIdle(t, g)

	g.Press("deeper", "pause")
	waitForIdle(t, g)
	g.Press("resume", "pause", "home")
	waitForIdle(t, g)
}

func TestStockfishGivesTheLines(t *testing.T) {
	stockfish := opponent.FindStockfish()
	if stockfish == "" {
		t.Skip("Stockfish is not installed")
	}
	g := rig.Start(t, quick("--mode", "analysis", "--engine", stockfish, "--fen", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1")...)
	s := waitForDepth(g, 5)
	expect(t, s, "the mate first", s.Lines[0].Score == "#1" && s.Notice == "")
	g.Press("engine-settings", "lines-5", "close")
	g.WaitFor("five lines", func(s rig.State) bool { return len(s.Lines) == 5 })
	g.Press("line-0")
	g.WaitMoves("Rb8#")
}
