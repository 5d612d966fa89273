package human

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
)

func gameOf(t testing.TB, fen, moves string) *board.Game {
	t.Helper()
	start, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	g := board.NewGame(start)
	for m := range strings.FieldsSeq(moves) {
		if err := g.PlayText(m); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// chanceOf returns the share of people of a rating who would play a move.
func chanceOf(g *board.Game, rating int, move string) float64 {
	var own, total float64
	for _, guess := range new(Model).Predict(g, rating) {
		odds := math.Exp(float64(guess.Odds) / Unit)
		total += odds
		if guess.Move.String() == move {
			own = odds
		}
	}
	return own / total
}

func TestWeightsFitTheFeatures(t *testing.T) {
	if len(weights) != FeatureCount()*Width || len(weights) > 2_000_000 || FeatureCount() > math.MaxUint16 {
		t.Errorf("%d bytes of weights for %d features: run humanfit", len(weights), FeatureCount())
	}
}

func TestPeopleDoTheUsualThings(t *testing.T) {
	for _, c := range []struct {
		name, moves, move string
		least, most       float64
	}{
		{"open with the king's pawn", "", "e2e4", 0.4, 0.8},
		{"take a queen back", "e2e4 e7e5 d2d3 d7d6 d3d4 h7h6 d4e5 d6e5 d1d8", "e8d8", 1, 1},
		{"take a knight back", "e2e4 d7d5 e4d5 g8f6 b1c3 f6d5 c3d5", "d8d5", 0.85, 1},
		{"take a hanging queen", "e2e4 e7e5 g1f3 d8h4", "f3h4", 0.5, 1},
		{"seldom hang a queen", "e2e4 e7e5 g1f3 b8c6 f1c4", "d8h4", 0, 0.02},
		{"castle", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 g8f6 b1c3 d7d6", "e1g1", 0.1, 0.8},
	} {
		g := gameOf(t, board.StartFEN, c.moves)
		for _, told := range []*board.Game{g, board.NewGame(g.Position)} {
			if chance := chanceOf(told, 1300, c.move); chance < c.least || chance > c.most {
				t.Errorf("people %s with a chance of %.3f, after %d known plies", c.name, chance, len(told.Moves))
			}
		}
	}
}

func TestBeginnersBringTheQueenOutEarly(t *testing.T) {
	g := gameOf(t, board.StartFEN, "e2e4 e7e5")
	if beginner, expert := chanceOf(g, 800, "d1h5"), chanceOf(g, 2200, "d1h5"); beginner < 2*expert {
		t.Errorf("2.Qh5 has a chance of %.3f at 800, and %.3f at 2200", beginner, expert)
	}
}

// TestPredictionsAreTheSameEverywhere also fails if a feature changes and the weights do not.
func TestPredictionsAreTheSameEverywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	model := new(Model)
	var odds []byte
	for range 4 {
		g := board.NewGame(board.Start())
		for moves := g.Position.LegalMoves(); len(moves) > 0 && len(g.Moves) < 150; moves = g.Position.LegalMoves() {
			guesses := model.Predict(g, random.IntN(4000))
			if !slices.EqualFunc(guesses, moves, func(guess Guess, m board.Move) bool { return guess.Move == m }) {
				t.Fatalf("%s: got %v, want every legal move", g.Position.FEN(), guesses)
			}
			for _, guess := range guesses {
				odds = append(odds, byte(guess.Odds))
			}
			if g.Position.Checkers == 0 && random.IntN(30) == 0 {
				g.Play(0)
			} else {
				g.Play(moves[random.IntN(len(moves))])
			}
		}
	}
	const want = 908630124
	if got := crc32.ChecksumIEEE(odds); got != want {
		t.Errorf("the checksum is %d, want %d", got, uint32(want))
	}
}

func TestChanceIsTheExponential(t *testing.T) {
	for gap := 0; gap < 2000*Unit; gap += 1 + gap/10 {
		got, want := float64(Chance(gap))/Certain, math.Exp(-float64(gap)/Unit)
		if math.Abs(got-want) > 0.001 {
			t.Errorf("a gap of %d gives %f, want %f", gap, got, want)
		}
	}
}

func BenchmarkPredict(b *testing.B) {
	g := gameOf(b, board.StartFEN, "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 g8f6 b1c3 d7d6")
	model := new(Model)
	for b.Loop() {
		model.Predict(g, 1500)
	}
}
