package drill

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grandmastergrid/internal/variant"
)

var stockfish = flag.String("stockfish", "", "the path of Stockfish, to compare the rook endings' verdicts with")

// referee is Stockfish, asked about one position at a time.
type referee struct {
	in  io.Writer
	out *bufio.Scanner
}

func startReferee(t *testing.T) *referee {
	t.Helper()
	command := exec.CommandContext(t.Context(), *stockfish)
	in, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	return &referee{in: in, out: bufio.NewScanner(out)}
}

// wins reports whether Stockfish gives the stronger side a pawn and a half or more, or a mate.
func (r *referee) wins(t *testing.T, a *Attempt, nodes int) bool {
	t.Helper()
	if _, err := fmt.Fprintf(r.in, "position fen %s\ngo nodes %d\n", a.now().FEN(), nodes); err != nil {
		t.Fatal(err)
	}
	score := 0
	for r.out.Scan() && !strings.HasPrefix(r.out.Text(), "bestmove") {
		fields := strings.Fields(r.out.Text())
		i := slices.Index(fields, "score")
		if i < 0 {
			continue
		}
		value, err := strconv.Atoi(fields[i+2])
		if err != nil {
			t.Fatal(err)
		}
		score = value
		if fields[i+1] == "mate" {
			score *= 1000
		}
	}
	if a.now().Turn != a.strong {
		score = -score
	}
	return score >= 150
}

// TestRookEndingsAgreeWithStockfish plays attempts in which half the moves are random, and compares the
// position after each of the player's moves. Where the two differ, Stockfish gets a hundred times as long.
func TestRookEndingsAgreeWithStockfish(t *testing.T) {
	if *stockfish == "" {
		t.Skip("it takes minutes, and needs -stockfish PATH")
	}
	r := startReferee(t)
	for _, id := range []string{"lucena", "philidor"} {
		var s *Start
		var compared, alarms, rechecked int
		for seed := range uint64(12) {
			s = deal(t, ByID(id), seed, s)
			dice := rand.New(rand.NewPCG(seed, 1))
			for a, moves := s.Begin(), 0; moves < 25; moves++ {
				if !a.Open() {
					a = s.Begin()
				}
				legal := a.now().LegalMoves()
				move := legal[dice.IntN(len(legal))].String()
				if dice.IntN(2) == 0 {
					move = a.Hint().Move.String()
				}
				if err := a.Play(variant.Action(move)); err != nil {
					t.Fatal(err)
				}
				if ours := a.value(a.now()); ours.Known && !a.Latest().After.Outcome().Over() {
					compared++
					alarms += points(1, !a.sound(a.now()))
					if r.wins(t, a, 40_000) != ours.Wins {
						rechecked++
						if r.wins(t, a, 4_000_000) != ours.Wins {
							t.Errorf("%s: the tables say %+v", a.now().FEN(), ours)
						}
					}
				}
				a.Reply()
				if a.Verdict().State == Thrown {
					a.TakeBack()
				}
			}
		}
		t.Logf("%s: %d positions, %d of them alarms; %d needed the longer search", id, compared, alarms, rechecked)
	}
}
