package motif

import (
	"fmt"
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
)

// The property test in package coach checks motifs against the rules. These are an example of each, and near misses.

// play returns the game up to the bar in a list of moves, if there is one, and the line after it.
func play(t *testing.T, fen, moves string) (*board.Game, []board.Move) {
	t.Helper()
	start, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(fen, err)
	}
	history := board.NewGame(start)
	g := board.NewGame(start)
	for san := range strings.FieldsSeq(moves) {
		if san == "|" {
			history = new(*g)
			continue
		}
		m, legal := g.Position.ParseSAN(strings.TrimRight(san, "+#"))
		if !legal {
			t.Fatalf("%s is illegal in %s", san, g.Position.FEN())
		}
		g.Play(m)
	}
	return history, g.Moves[len(history.Moves):]
}

func describe(motifs []Motif) string {
	var words []string
	for _, m := range motifs {
		words = append(words, fmt.Sprintf("%v@%d %s", m.Kind, m.Ply, m.Does()))
	}
	return strings.Join(words, "; ")
}

func TestEachMotifIsFoundAndItsNearMissIsNot(t *testing.T) {
	for _, c := range []struct{ fen, line, want string }{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8#", "backRankMate@0 mates on the back rank; mate@0 gives checkmate"},
		{"6k1/8/6K1/8/8/8/8/R7 w - -", "Ra8#", "mate@0 gives checkmate"},
		{"5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -", "Qg8+ Rxg8 Nf7#", "smotheredMate@2 gives a smothered mate; mate@2 gives checkmate"},
		{"r3k3/8/8/3N4/8/8/8/6K1 w - -", "Nc7+ Kd7 Nxa8", "fork@0 forks the king and rook"},
		{"r3k3/8/1b6/3N4/8/8/8/7K w - -", "Nc7+ Bxc7 Kg2", ""},
		{"8/5k2/8/8/2q5/8/8/R1N3K1 w - -", "Ra7+ Ke6 Kf2", ""},
		{"8/q3k3/8/8/8/8/8/5K1R w - -", "Rh7+ Ke6 Rxa7", "skewer@0 skewers the king and queen"},
		{"4k3/3p4/8/4q3/8/8/8/R4K2 w - -", "Re1 Qxe1+ Kxe1", "pin@0 pins the queen to the king"},
		{"4k3/4n3/8/8/8/8/8/R4K2 w - -", "Re1 Kd7 Kf2", ""},
		{"3q2k1/6p1/8/8/8/3B4/8/3R2K1 w - -", "Bh7+ Kxh7 Rxd8", "discoveredAttack@0 uncovers the rook's attack on the queen"},
		{"4k3/8/8/8/4N3/8/8/4R1K1 w - -", "Nc3+ Kd7 Kf2", "discoveredAttack@0 uncovers a check from the rook"},
		{"4k3/8/8/8/4N3/8/8/4R1K1 w - -", "Nf6+ Kf7 Ne4", "doubleCheck@0 gives double check"},
		{"4k3/8/8/3q4/8/2N5/8/4K3 w - - 1 1", "Nxd5", "hangingPiece@0 takes the undefended queen"},
		{"4k3/8/4p3/3r4/8/2N5/8/4K3 w - -", "Nxd5 exd5", ""},
		{"4k3/8/5n2/3B4/8/2N5/8/4K3 b - -", "Nxd5 | Nxd5", ""},
		{"4k3/8/8/8/8/8/bPP5/2K5 w - -", "b3 Ke7 Kb2 Kd6 Kxa2", "trappedPiece@2 traps the bishop on a2"},
		{"3qk3/5p2/8/8/2B5/8/8/3Q2K1 w - -", "Bxf7+ Kxf7 Qxd8", "deflection@0 draws the king away from the queen on d8"},
		{"8/1P6/8/8/8/7k/8/K7 w - -", "Kb2 Kg4 b8=Q", "promotion@2 promotes to a queen"},
	} {
		g, line := play(t, c.fen, c.line)
		if got := describe(Find(g, line)); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.fen, c.line, got, c.want)
		}
	}
}

func TestAForkIsDrawnFromItsPieceToEachTarget(t *testing.T) {
	g, line := play(t, "r3k3/8/8/3N4/8/8/8/6K1 w - -", "Nc7+ Kd7 Nxa8")
	if got := fmt.Sprint(Find(g, line)[0].Marks); got != "[c7e8 e8e8 c7a8 a8a8]" {
		t.Error(got)
	}
}

func TestALineIsCutWhereItHasMadeItsPoint(t *testing.T) {
	for _, c := range []struct {
		why, fen, line string
		plies          int
		spoils         string
	}{
		{"what follows is spoils", "r3k3/p7/8/3N4/8/8/8/R5K1 w - -", "Nc7+ Kd7 Nxa8 Kc6 Rxa7 Kb5", 3, "a rook"},
		{"the reply takes back", "4k3/8/4p3/3r4/8/2N5/8/4K3 w - - 1 1", "Nxd5 exd5 Kd2 Kd7", 2, "a rook for a knight"},
		{"an even trade", "4k3/8/4p3/3b4/8/2N5/8/4K3 w - -", "Nxd5 exd5 Kd2", 0, ""},
		{"half of a trade", "4k3/8/4p3/3b4/8/2N5/8/4K3 w - -", "Kd2 Kd7 Nxd5", 0, ""},
		{"taking back", "4k3/8/5n2/3B4/8/2N5/8/4K3 b - -", "Nxd5 | Nxd5 Kd7", 0, ""},
		{"taking back more", "3qk3/8/8/3B4/8/2N5/8/4K3 b - -", "Qxd5 | Nxd5 Kd7", 1, "the queen for a bishop"},
		{"given back later", "4k3/1q6/8/7p/8/8/6R1/4K2R w - -", "Rxh5 Qxg2 Kd1", 0, ""},
		{"a gambit", board.StartFEN, "e4 d5 exd5 Nf6 Nc3", 0, ""},
		{"being mated", "r5k1/8/8/7p/7R/8/5PPP/6K1 w - -", "Rxh5 Ra1#", 0, ""},
	} {
		tactic := Explain(play(t, c.fen, c.line))
		if tactic.Plies != c.plies || c.plies > 0 && tactic.Spoils() != c.spoils {
			t.Errorf("%s: got %d plies and %q, want %d and %q", c.why, tactic.Plies, tactic.Spoils(), c.plies, c.spoils)
		}
	}
}
