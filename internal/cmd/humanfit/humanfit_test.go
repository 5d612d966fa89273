package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
	"grandmastergrid/rules/pgn"
)

// habitualGames are played by people with one habit: after the opening, they always move their
// leftmost piece as far up the board as it goes.
func habitualGames(count, plies int) []game {
	random := rand.New(rand.NewPCG(3, 4))
	games := make([]game, count)
	for i := range games {
		g := board.NewGame(board.Start())
		for moves := g.Position.LegalMoves(); len(moves) > 0 && len(g.Moves) < plies; moves = g.Position.LegalMoves() {
			liking := func(m board.Move) int { return m.To().SeenBy(g.Position.Turn).Rank() - 8*m.From().File() }
			m := slices.MaxFunc(moves, func(a, b board.Move) int { return liking(a) - liking(b) })
			if len(g.Moves) < openingPlies {
				m = moves[random.IntN(len(moves))]
			}
			g.Play(m)
		}
		games[i] = game{g.Moves, [2]int{1100, 1100}, hashOf(g.Moves)}
	}
	return games
}

func TestAFitLearnsAHabitAndRepeats(t *testing.T) {
	games := habitualGames(60, 30)
	examples, heldOut := examplesOf(games, fitting), examplesOf(games, test)
	n := fit(slices.Clone(examples), heldOut, io.Discard)
	if matched, _ := n.score(heldOut); !(matched > 0.5) {
		t.Errorf("it predicts %.2f of %d held-out moves", matched, len(heldOut))
	}
	if again := fit(examples, heldOut, io.Discard); !slices.Equal(n.weights(), again.weights()) {
		t.Error("a second fit gave other weights")
	}
}

func TestPackingKeepsADescription(t *testing.T) {
	model := new(human.Model)
	for d := range habitualGames(1, 30)[0].decisions() {
		description := model.Describe(d.before, d.rating)
		e := pack(description, d.move)
		position, moves := e.unpack(nil)
		if description.Moves[e.played()] != d.move || !slices.Equal(position, description.Position) ||
			!slices.EqualFunc(moves, description.Features, slices.Equal) {
			t.Fatalf("%s is changed by packing", d.before.Position.FEN())
		}
	}
}

func TestVectorRowsEqualPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	fast := newNetwork(random)
	fast.setRate(0.1)
	plain := slices.Clone(fast.rows)
	for count := range 50 {
		features := make([]human.Feature, count)
		for i := range features {
			features[i] = human.Feature(random.IntN(len(plain)))
		}
		var got, want row
		addRows(&got, fast.rows, features)
		addRowsPlainly(&want, plain, features)
		stepRows(&got, fast.rows, features, fast.rates)
		stepRowsPlainly(&want, plain, features, fast.rates)
		if got != want || !slices.Equal(fast.rows, plain) {
			t.Fatalf("they differ with %d features", count)
		}
	}
}

func TestMeasuresRunOnAFile(t *testing.T) {
	var text strings.Builder
	for _, g := range partOf(habitualGames(30, 14), test) {
		record, err := recordOf(g.moves)
		if err != nil {
			t.Fatal(err)
		}
		record.Tags.Set("WhiteElo", "1100")
		record.Tags.Set("BlackElo", "1199")
		if err := pgn.Write(&text, record); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&text)
	}
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	for measure, want := range map[string]string{"moves": "of 4 positions\nlevel 5", "errors": "of 4 moves;", "games": "of 4 moves;"} {
		var out strings.Builder
		err := run(t.Context(), []string{measure, "-count", "4", "-effort", "1", path}, &out)
		if err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s wrote %q, with the error %v", measure, &out, err)
		}
	}
}
