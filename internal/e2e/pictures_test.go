package e2e

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

var pictures = flag.String("pictures", "", "write the manual's pictures into this folder")

func picturePath(t *testing.T, name string) string {
	t.Helper()
	if *pictures == "" {
		t.Skip("run `make pictures` to take the manual's pictures")
	}
	return filepath.Join(*pictures, name)
}

// startAfterMoves starts a game in which the moves have been played.
func startAfterMoves(t *testing.T, size image.Point, moves string, args ...string) *rig.Game {
	t.Helper()
	g := rig.Options{Screen: size}.Start(t, append([]string{"--mute", "--mode", "hotseat", "--size", "1280x720"}, args...)...)
	g.Resize(size.X, size.Y)
	g.Enter(strings.Fields(moves)...)
	g.WaitMoves(moves)
	g.WaitStill()
	return g
}

func savePicture(g *rig.Game, path string) {
	g.Hover(g.State().Size().Sub(image.Pt(1, 1))) // over no control
	g.WaitStill()
	g.SaveScreenshot(path)
}

func TestPictures(t *testing.T) {
	const moves = "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 O-O Bd3 c5 Nf3 Nc6 O-O h6 Bxf6 Bxf6 dxc5 Bg4"
	play := picturePath(t, "play.png")
	g := startAfterMoves(t, image.Pt(1280, 720), moves, "--clock", "10+0", "--reduced-motion")
	g.ClickSquare("c3")
	savePicture(g, play)
	g.Key("Escape", "Escape")
	g.Press("settings", "theme-classic", "pieces-modern")
	savePicture(g, picturePath(t, "settings.png"))

	g = startAfterMoves(t, image.Pt(540, 960), moves, "--clock", "10+0", "--reduced-motion")
	g.Key("v", "v")
	savePicture(g, picturePath(t, "portrait.png"))

	g = rig.Start(t, "--mute", "--reduced-motion", "--size", "1280x720", absolute(t, "testdata/crowded.league"))
	g.Press("play-on", "mode-hotseat", "start")
	g.ClickSquare("g3")
	g.Hover(g.Square("g4"))
	g.WaitFor("the warning", func(s rig.State) bool { return s.Still && strings.HasPrefix(s.Tip, "Warning") })
	g.SaveScreenshot(picturePath(t, "league.png"))

	g = rig.Start(t, "--mute", "--reduced-motion", "--size", "1280x720")
	savePicture(g, picturePath(t, "home.png"))

	g = onLoopback(t).Start(t, "--mute", "--reduced-motion", "--size", "1280x720")
	g.Press("new", "mode-online", "host")
	linked(g, "waiting")
	savePicture(g, picturePath(t, "invitation.png"))

	g = startAfterMoves(t, image.Pt(1280, 720), operaGame, "--reduced-motion")
	g.WaitDialog("game-over")
	g.Press("review")
	waitForReview(g)
	g.Key("Left", "Left")
	savePicture(g, picturePath(t, "review.png"))
}

func TestPictureOfAnalysis(t *testing.T) {
	path := picturePath(t, "analysis.png")
	g := rig.Start(t, "--mute", "--reduced-motion", "--size", "1280x720", "--mode", "analysis", write(t, t.TempDir(), "opera.pgn", annotatedOpera))
	g.Press("move-17")
	g.Key("Right", "Right")
	waitForDepth(g, 15)
	savePicture(g, path)
}

const unfinishedAgainstOtto = `[White "Otto"]
[Black "You"]
[Result "*"]
[GridMode "ai"]
[GridSide "Black"]
[GridOpponent "built-in level 4 depth 0 elo 0 seed 1 rival otto"]
[GrandmasterGrid "1"]

1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. cxd5 exd5 5. Bg5 Be7 6. e3 O-O 7. Bd3 *
`

func TestPictureOfAWinAndMyGames(t *testing.T) {
	path := picturePath(t, "result.png")
	data := t.TempDir()
	write(t, data+"/games", "nearly-won.pgn", nearlyWonAgainstPip)
	g := rig.Options{DataDir: data}.Start(t, "--mute", "--reduced-motion", "--size", "1280x720")
	g.Play("h5f7")
	g.WaitFor("the review's moments", func(s rig.State) bool {
		first, _ := s.Control("moment-0")
		return strings.Contains(first.Label, "Blunder")
	})
	savePicture(g, path)

	write(t, data+"/games", "opera.pgn", annotatedOpera)
	write(t, data+"/games", "otto.pgn", unfinishedAgainstOtto)
	g.Press("pause", "my-games")
	g.WaitFor("the list", func(s rig.State) bool { return offers(s, "game-2") })
	savePicture(g, picturePath(t, "games.png"))
}

// saveRow writes pictures of one size side by side, as a JPEG.
func saveRow(t *testing.T, path string, row []image.Image) {
	t.Helper()
	size := row[0].Bounds().Size()
	sheet := image.NewRGBA(image.Rect(0, 0, size.X*len(row), size.Y))
	for i, picture := range row {
		draw.Draw(sheet, image.Rect(i*size.X, 0, (i+1)*size.X, size.Y), picture, picture.Bounds().Min, draw.Src)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, sheet, &jpeg.Options{Quality: 88}); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestPictureOfPlaces(t *testing.T) {
	path := picturePath(t, "places.jpg")
	betweenControls := image.Rect(380, 70, 1000, 590)
	var row []image.Image
	for _, place := range []string{"garden", "study", "tower"} {
		g := rig.Start(t, "--mute", "--reduced-motion", "--quality", "full", "--size", "1000x660", "--place", place)
		g.Hover(image.Pt(1, 1))
		g.WaitStill()
		row = append(row, g.Capture(betweenControls))
		g.Quit()
	}
	saveRow(t, path, row)
}

func TestPictureOfStyles(t *testing.T) {
	const fen = "8/8/1pnbrqk1/8/1PNBRQK1/8/8/8 w - - 0 1"
	path := picturePath(t, "styles.jpg")
	bothArmies := image.Rect(220, 195, 724, 428)
	var row []image.Image
	for _, style := range []string{"classic", "modern", "minimalist"} {
		data := t.TempDir()
		write(t, data, "settings.toml", "version = 1\npieces = '"+style+"'\n")
		g := rig.Options{DataDir: data}.Start(t, "--mute", "--reduced-motion", "--quality", "full", "--size", "1280x720", "--mode", "hotseat", "--fen", fen)
		g.Hover(image.Pt(1, 1))
		g.WaitStill()
		row = append(row, g.Capture(bothArmies))
		g.Quit()
	}
	saveRow(t, path, row)
}

func TestPictureOfAReel(t *testing.T) {
	const moves = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5 Nxf7 Qe7 Nxh8 d5 exd5 Bg4 O-O Bxd1 Rxd1 Nd4 Nc3 O-O-O a3 Rxh8 " +
		"d3 Ng4 b4 Qh4 Be3 Qxh2+ Kf1 Qh1#"
	path := picturePath(t, "battle.gif")
	g := hotseat(t)
	g.Enter(strings.Fields(moves)...)
	g.WaitDialog("game-over")
	g.Press("reel")
	check(t, os.WriteFile(path, waitForReel(t, g), 0o644))
}
