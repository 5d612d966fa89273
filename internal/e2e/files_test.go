package e2e

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

const (
	annotated      = "[White \"Zoë\"]\n[Black \"Ada\"]\n[Result \"1-0\"]\n\n1. e4 {The king's pawn.} e5 (1... c5 {Sharper.} 2. Nf3) 2. Qh5! Ke7 3. Qxe5# 1-0\n"
	annotatedMoves = "e4 e5 Qh5 Ke7 Qxe5#"
)

// saveAs answers the Save as dialog.
func saveAs(g *rig.Game, path string) {
	g.WaitDialog("save-as")
	g.Key("ctrl+a")
	g.SetClipboard(path)
	g.Key("ctrl+v", "Return")
	g.WaitFor("the file to be saved", func(s rig.State) bool { return s.Dialog != "save-as" })
}

func TestFileOfManyGamesIsSearched(t *testing.T) {
	var games strings.Builder
	for i := range 500 {
		fmt.Fprintf(&games, "[White \"Player %d\"]\n[Black \"Other\"]\n\n1. d4 d5 1/2-1/2\n\n", i)
		if i == 400 {
			games.WriteString(annotated + "\n")
		}
	}
	g := rig.Start(t, quick(write(t, t.TempDir(), "many.pgn", games.String()))...)
	g.WaitDialog("file-games")
	g.Type("zoe")
	g.WaitFor("one match", func(s rig.State) bool { return offers(s, "entry-0") && !offers(s, "entry-1") })
	g.Press(labelled(g, "Zoë"))
	s := g.WaitMoves(annotatedMoves)
	expect(t, s, "a replay from the start", s.FEN == startFEN && s.Dialog == "")

	g.Key("Right", "Right")
	g.Press("play-on", "mode-hotseat", "start")
	g.Enter("Nf3")
	g.WaitMoves("e4 e5 Nf3")
}

func TestOpenAndSaveAsKeepCommentsAndVariations(t *testing.T) {
	g := rig.Start(t, tall()...)
	dir := t.TempDir()
	write(t, dir, "short.pgn", annotated)
	g.Press("my-games", "open")
	g.SetClipboard(dir)
	g.Key("ctrl+v", "Return")
	g.Press(labelled(g, "short.pgn"))
	g.WaitMoves(annotatedMoves)

	g.Key("ctrl+s")
	saveAs(g, dir+"/copy")
	saved := strings.Join(strings.Fields(read(dir+"/copy.pgn")), " ")
	mentions(t, saved, `[White "Zoë"]`, "1. e4", "The king's pawn.", "e5", "(", "c5", "Sharper.", "Nf3", ")", "Qh5 $1", "Qxe5# 1-0")
}

func TestDroppedFileOpens(t *testing.T) {
	g := hotseat(t)
	dir := t.TempDir()
	g.Enter("d4")
	g.Drop(write(t, dir, "letter.pgn", "Dear Ada,\n"))
	g.WaitNotice("letter.pgn")
	g.WaitMoves("d4")

	g.Drop(write(t, dir, "Zoë's game.pgn", annotated))
	g.WaitMoves(annotatedMoves)
	g.Quit()
	if games := savedMoves(t, g.DataDir); !slices.Contains(games, "d4") {
		t.Errorf("the game that was on the board is not among %q", games)
	}
}

func TestCopyAndPaste(t *testing.T) {
	g := hotseat(t)
	g.Key("ctrl+v")
	g.WaitNotice("The clipboard holds no text")

	g.Enter("e4", "c5")
	fen := waitTurn(g, 2).FEN
	g.Key("ctrl+c")
	mentions(t, g.Clipboard(), "[Event ", "[Site ", "[Date ", "[Round ", "[White ", "[Black ", "[Result ", "1. e4 c5 *")
	g.Key("ctrl+shift+c")
	if got := g.Clipboard(); got != fen {
		t.Errorf("the clipboard holds %q, want %q", got, fen)
	}

	g.SetClipboard(annotated)
	g.Key("ctrl+v")
	g.WaitMoves(annotatedMoves)

	g.SetClipboard(endingFEN + "\n")
	g.Key("ctrl+v")
	g.Press("start")
	s := waitTurn(g, 0)
	expect(t, s, "the pasted position", s.FEN == endingFEN)
}

func TestScreenshotShowsTheWindow(t *testing.T) {
	g := hotseat(t)
	g.Key("F12")
	g.WaitNotice("Screenshot saved")
	paths, err := filepath.Glob(g.DataDir + "/screenshots/*.png")
	check(t, err)
	if len(paths) != 1 {
		t.Fatalf("the screenshots are %q", paths)
	}
	file, err := os.Open(paths[0])
	check(t, err)
	defer file.Close()
	shot, err := png.Decode(file)
	check(t, err)

	screen := g.Screenshot()
	if shot.Bounds() != screen.Bounds() {
		t.Fatalf("the screenshot is %v and the window %v", shot.Bounds(), screen.Bounds())
	}
	for _, name := range []string{"a1", "h8", "d4", "e4"} {
		at := g.Square(name)
		got := shot.At(at.X, at.Y)
		want := screen.At(at.X, at.Y)
		if got != want {
			t.Errorf("%s is %v in the screenshot and %v on screen", name, got, want)
		}
	}
}

func TestEditorSetsUpAPosition(t *testing.T) {
	g := rig.Start(t, tall()...)
	g.Press("my-games", "editor", "clear")
	s := g.WaitStill()
	expect(t, s, "no play without kings", !offers(s, "play"))
	for _, place := range [][2]string{{"white-king", "a1"}, {"black-king", "h8"}, {"black-rook", "c5"}} {
		g.Press("brush-" + place[0])
		g.ClickSquare(place[1])
	}
	g.Drag(rig.Left, g.Square("c5"), g.Square("f3"))
	g.Press("turn-black", "play", "mode-hotseat", "start")
	s = waitTurn(g, 0)
	expect(t, s, "the position as set up", s.FEN == "7k/8/8/8/8/5r2/8/K7 b - - 0 1")
}
