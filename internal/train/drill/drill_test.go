package drill

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/train/drill/ending"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func deal(t testing.TB, d *Drill, seed uint64, earlier *Start) *Start {
	t.Helper()
	s, err := d.Deal(context.Background(), seed, earlier)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t testing.TB, a *Attempt, move string) {
	t.Helper()
	if err := a.Play(variant.Action(move)); err != nil {
		t.Fatalf("%s: %v", a.Latest().After.FEN(), err)
	}
	a.Reply()
}

// starts is how many of a drill's starts a test plays. Each new file of a rook ending takes a second to solve.
func starts(d *Drill) uint64 {
	if d.ID == "lucena" || d.ID == "philidor" {
		return 1
	}
	return 12
}

func TestEachDrillIsFinishedByItsHintsAndSurvivesCarelessPlay(t *testing.T) {
	for _, d := range All {
		t.Run(d.ID, func(t *testing.T) {
			var s *Start
			for seed := range starts(d) {
				s = deal(t, d, seed, s)
				followHints(t, s.Begin())
				for game := range 24 / starts(d) {
					playCarelessly(t, s.Begin(), rand.New(rand.NewPCG(seed, game)))
				}
			}
		})
	}
}

func followHints(t *testing.T, a *Attempt) {
	t.Helper()
	for a.Open() {
		before := a.now().Side(a.strong).Count()
		play(t, a, a.Hint().Move.String())
		if a.Drill.ID == "philidor" && a.now().Side(a.strong).Count() < before {
			t.Errorf("%s %v: the attacker gave something away", a.Position.FEN(), a.Moves())
		}
	}
	if a.Verdict().State != Done || a.Stars() != 1 {
		t.Errorf("%s %v: %+v with %d stars", a.Position.FEN(), a.Moves(), a.Verdict(), a.Stars())
	}
	most := a.Fewest
	if a.Drill.ID == "lucena" { // its hints build the bridge, even where something else is quicker
		most = a.Target()
	}
	if !a.Drill.Holding() && (len(a.Turns) < a.Fewest || len(a.Turns) > most) {
		t.Errorf("%s: the hints took %d moves, and the fewest possible are %d", a.Position.FEN(), len(a.Turns), a.Fewest)
	}
}

// playCarelessly makes random moves, and takes back each that is said to have thrown the result away.
func playCarelessly(t *testing.T, a *Attempt, dice *rand.Rand) {
	t.Helper()
	for range 40 {
		before := a.Latest()
		actions := before.After.Actions()
		play(t, a, string(actions[dice.IntN(len(actions))]))
		switch verdict := a.Verdict(); {
		case verdict.State == Done:
			return
		case verdict.State == Going && (!a.sound(a.now()) || a.Latest().After.Outcome().Over()):
			t.Fatalf("%s: the result is gone, and nothing was said", a.Latest().After.FEN())
		case verdict.State == Thrown:
			a.TakeBack()
			if verdict.Text == "" || a.Latest() != before || !a.Open() {
				t.Fatalf("%s: %+v was not explained and taken back", before.After.FEN(), verdict)
			}
		}
	}
	if resumed := a.Resume(a.Moves(), a.Helps); resumed.Latest().After.FEN() != a.Latest().After.FEN() {
		t.Errorf("%s was resumed as %s", a.Latest().After.FEN(), resumed.Latest().After.FEN())
	}
}

func TestEveryPawnSquareHasAStartInBothColours(t *testing.T) {
	for _, id := range []string{"pawn-win", "pawn-hold"} {
		d := ByID(id)
		seen := map[board.Bitboard]bool{}
		var s *Start
		for seed := range uint64(300) {
			s = deal(t, d, seed, s)
			seen[s.plain.Kinds(board.Pawn)|board.Bitboard(s.strong)] = true
		}
		if len(seen) != 2*len(d.pawns) {
			t.Errorf("%s: %d kinds of start, want %d", id, len(seen), 2*len(d.pawns))
		}
	}
}

// startAt is a drill from a position of the test's choosing, with White as the stronger side.
func startAt(t *testing.T, id, fen string) *Attempt {
	t.Helper()
	position, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	s := &Start{Drill: ByID(id)}
	s.Position = position
	s.plain, err = board.ParseFEN(position.FEN())
	if err != nil {
		t.Fatal(err)
	}
	s.tables, err = ending.Solve(context.Background(), &s.plain, board.White, s.Drill.goal, nil)
	if err != nil {
		t.Fatal(err)
	}
	s.Fewest = s.value(&s.plain).Moves
	return s.Begin()
}

func TestVerdictsGiveTheirReasons(t *testing.T) {
	for _, c := range []struct {
		drill, fen, move string
		state            State
		says             string
	}{
		{"queen", "7k/8/8/6Q1/8/8/8/K7 w", "g5g6", Thrown, "Stalemate"},
		{"queen", "7k/8/8/6Q1/8/8/8/K7 w", "g5g7", Thrown, "The queen hangs: Kxg7"},
		{"queen", "7k/8/5K2/6Q1/8/8/8/8 w", "g5g7", Done, "Checkmate"},
		{"rook", "7k/8/5K2/8/8/8/8/R7 w - - 96 60", "f6g6", Going, ""},
		{"rook", "7k/8/5K2/8/8/8/8/R7 w - - 96 60", "f6e5", Thrown, "fifty-move rule leaves you only 1"},
		{"pawn-win", "8/4k3/8/8/4K3/4P3/8/8 w", "e4e5", Going, ""},
		{"pawn-win", "8/4k3/8/8/4K3/4P3/8/8 w", "e4d4", Thrown, "Black takes the opposition with Kd6"},
		{"pawn-win", "8/k1P5/2K5/8/8/8/8/8 w", "c7c8q", Thrown, "Stalemate"},
		{"pawn-win", "8/k1P5/2K5/8/8/8/8/8 w", "c7c8r", Done, "promoted"},
		{"pawn-win", "8/k1P5/2K5/8/8/8/8/8 w", "c7c8b", Thrown, "Too little"},
		{"pawn-win", "8/1kP5/3K4/8/8/8/8/8 w", "c7c8q", Thrown, "The queen hangs"},
		{"pawn-hold", "8/4k3/4P3/4K3/8/8/8/8 b", "e7e8", Going, ""},
		{"pawn-hold", "8/4k3/4P3/4K3/8/8/8/8 b", "e7d8", Thrown, "White takes the opposition with Kd6"},
		{"pawn-hold", "8/4k3/4P3/8/4K3/8/8/8 b", "e7e6", Done, "Draw held"},
		{"lucena", "8/1P2k3/8/1K6/1R6/8/8/1r6 w", "b7b8r", Done, "promoted"},
	} {
		a := startAt(t, c.drill, c.fen)
		play(t, a, c.move)
		if got := a.Verdict(); got.State != c.state || !strings.Contains(got.Head+got.Text, c.says) {
			t.Errorf("%s in %s: %+v, want state %d and %q", c.move, c.fen, got, c.state, c.says)
		}
	}
}

func TestStarsFollowPaceAndHelp(t *testing.T) {
	a := deal(t, ByID("queen"), 1, nil).Begin()
	for a.Open() {
		play(t, a, a.textbookWin(a.now()).String())
	}
	if a.Stars() != MostStars {
		t.Errorf("perfect play earned %d stars", a.Stars())
	}

	a = startAt(t, "rook", "7k/8/5K2/8/8/8/8/R7 w")
	play(t, a, "f6e5")
	if a.Stars() != 2 || a.Turns[0].Cost <= 0 {
		t.Errorf("walking away leaves %d stars, and costs %d moves", a.Stars(), a.Turns[0].Cost)
	}
	a.Hint()
	a.Hint()
	if a.Stars() != 1 || a.Helps != 1 {
		t.Errorf("one hint, seen twice, leaves %d stars and counts %d times", a.Stars(), a.Helps)
	}
}

func TestResumingStopsAtAMoveThatCannotBeMade(t *testing.T) {
	a := startAt(t, "rook", "7k/8/5K2/8/8/8/8/R7 w").Resume([]string{"a1a2", "nonsense", "a2a3"}, -4)
	if len(a.Turns) != 1 || !a.Open() || a.Helps != 0 {
		t.Errorf("resumed with %v and %d helps", a.Moves(), a.Helps)
	}
}
