package highlight

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// lineOf plays moves in SAN from a position.
func lineOf(t *testing.T, start *rules.Position, moves string) []variant.Step {
	t.Helper()
	var line []variant.Step
	var p variant.Position = variant.ChessPosition{Position: start}
	for san := range strings.FieldsSeq(moves) {
		action, err := p.Parse(san)
		if err != nil {
			t.Fatal(err)
		}
		step, err := p.Play(action)
		if err != nil {
			t.Fatal(err)
		}
		line = append(line, step)
		p = step.After
	}
	return line
}

func TestWhichMovesMatter(t *testing.T) {
	for moves, want := range map[string]Kind{
		"":                                      None,
		"e4 d5":                                 None,
		"e4 d5 exd5":                            FirstBlood,
		"e4 d5 exd5 Qxd5":                       None,
		"e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5":          QueenTaken,
		"e4 e5 d4 d6 dxe5 dxe5 Qxd8+":           QueenTaken,
		"e4 e5 d4 d6 dxe5 dxe5 Qxd8+ Kxd8":      None,
		"e4 e5 Bc4 Nc6 Bxf7+":                   RiskyCapture,
		"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#":           Decisive,
		"e4 Nf6 d3 Nxe4 dxe4":                   PieceWon,
		"g3 b6 Bg2 e6 Bxa8":                     RookTaken,
		"a4 b5 axb5 a6 bxa6 Bb7 axb7 e6 bxa8=Q": Promotion,
		"e4 d5 exd5 Nf6 Bc4 Nxd5":               None,
	} {
		got := Of(lineOf(t, rules.Start(), moves))
		if got != want {
			t.Errorf("%s: got the kind %d, want %d", moves, got, want)
		}
	}
}

func TestAReelKeepsTheBestMomentsInOrder(t *testing.T) {
	line := lineOf(t, rules.Start(), "e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5 Nxd5 g3 b6 Bg2 Nf6 Bxa8")
	for count, want := range [][]int{nil, {6}, {6, 12}, {2, 6, 12}, {2, 6, 7, 12}, {2, 3, 6, 7, 12}, {2, 3, 6, 7, 12}} {
		got := Reel(line, count)
		if !slices.Equal(got, want) {
			t.Errorf("the best %d are %v, want %v", count, got, want)
		}
	}
}

// realLines reads the games of a collection that is not part of the project.
func realLines(t *testing.T) [][]variant.Step {
	t.Helper()
	names, err := filepath.Glob("../../../shared/data/pgn/*.pgn")
	if err != nil || len(names) == 0 {
		t.Skip("the collection of real games is not beside the checkout")
	}
	var lines [][]variant.Step
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		reader := pgn.NewReader(bytes.NewReader(text))
		for {
			record, err := reader.Next()
			if errors.Is(err, io.EOF) {
				break
			}
			if err != nil {
				t.Fatal(err)
			}
			g, err := record.Game()
			if err != nil {
				t.Fatal(err)
			}
			before := variant.ChessPosition{Position: cmp.Or(g.Start, rules.Start())}
			var line []variant.Step
			for i := range g.Moves {
				step, err := before.Recorded(&g.Moves[i])
				if err != nil {
					t.Fatal(err)
				}
				line = append(line, step)
				before.Position = g.Moves[i].Position
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func TestRealGamesHaveThreeToSixBattles(t *testing.T) {
	var battles []int
	total := 0
	captures := 0
	for _, line := range realLines(t) {
		count := 0
		for i, step := range line {
			if !isCapture(step) {
				continue
			}
			captures++
			if Matters(line[:i+1]) {
				count++
			}
		}
		total += count
		battles = append(battles, count)
	}
	slices.Sort(battles)
	games := len(battles)
	mean := float64(total) / float64(games)
	t.Logf("%d games with %.1f captures and %.1f battles each; the quartiles of battles are %d, %d and %d, and the most is %d",
		games, float64(captures)/float64(games), mean, battles[games/4], battles[games/2], battles[games*3/4], battles[games-1])
	if mean < 3 || mean > 6 || battles[games/2] < 3 || battles[games*3/4] > 6 {
		t.Error("that is not three to six a game")
	}
}
