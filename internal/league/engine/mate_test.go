package engine

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var mateStarts = flag.Int("mates", 2, "how many random starts each level gets in each ending")

// randomEnding sets some pieces against a bare king, on any turn up to 200 and among any monsters. The king may
// have a charge, and gold for two pawns. The stronger side moves, and no piece starts within two steps of the
// bare king or in a zone.
func randomEnding(t *testing.T, seed uint64, kinds []rules.Kind) *league.Position {
	random := rand.New(rand.NewPCG(seed, 0))
	s := league.State{Seed: seed, Turn: 31 + random.IntN(170)}
	strong := rules.Color(1 - s.Turn%2)
	s.Sides[strong.Other()] = league.Side{Gold: random.IntN(6), Charges: random.IntN(4) / 3}
	for i, kind := range []league.MonsterKind{league.Dragon, league.Herald + league.MonsterKind(random.IntN(2))} {
		if random.IntN(4) > 0 {
			s.Monsters[i] = league.Monster{Kind: kind, HP: kind.FullHP()}
		}
	}
	place := func(piece rules.Piece, allowed func(rules.Square) bool) rules.Square {
		for {
			sq := rules.Square(random.IntN(64))
			if s.Board[sq].Kind == rules.NoKind && !league.Dragon.Guards(sq) && !league.Herald.Guards(sq) && allowed(sq) {
				s.Board[sq] = piece
				return sq
			}
		}
	}
	bare := place(rules.Piece{Color: strong.Other(), Kind: rules.King}, func(rules.Square) bool { return true })
	for i, kind := range append([]rules.Kind{rules.King}, kinds...) {
		place(rules.Piece{Color: strong, Kind: kind}, func(sq rules.Square) bool {
			onItsColour := kind != rules.Bishop || (sq.File()+sq.Rank())%2 == i%2
			return onItsColour && board.Distance(board.Square(sq), board.Square(bare)) > 2
		})
	}
	p, err := s.Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMatesWithARookOrTwoBishops(t *testing.T) {
	for _, ending := range []struct {
		name  string
		kinds []rules.Kind
	}{
		{"rook", []rules.Kind{rules.Rook}},
		{"bishops", []rules.Kind{rules.Bishop, rules.Bishop}},
	} {
		for _, limits := range []Limits{{Level: Medium, Hunt: true}, {Level: Advanced, Nodes: 20_000, Hunt: true}} {
			t.Run(ending.name+"/"+limits.Level.String(), func(t *testing.T) {
				var turns []int
				quiet := 0
				for seed := range uint64(*mateStarts) {
					seed += uint64(limits.Level) << 16
					start := randomEnding(t, seed, ending.kinds)
					players := [2]player{byNodes(t, 2000), byNodes(t, 2000)}
					players[start.Turn()] = limited(t, limits)
					game := finish(t, start, players[:]...)
					end := game[len(game)-1]
					turns = append(turns, end.State().Turn-start.State().Turn)
					for _, p := range game {
						quiet = max(quiet, p.State().Quiet)
					}
					if end.Outcome().Result != rules.Win(start.Turn()) {
						t.Errorf("seed %d: %v after %d turns", seed, end.Outcome().Reason, turns[len(turns)-1])
					}
				}
				slices.Sort(turns)
				t.Logf("median %d turns, longest %d; the quiet count reached %d", turns[len(turns)/2], turns[len(turns)-1], quiet)
			})
		}
	}
}

// This king has a charge and gold for two pawns, and stays near its shop. The bishops have to let it buy.
func TestMatesAKingThatCanBuy(t *testing.T) {
	start := setUp(t, "Kh8 Bg1 Bh1 kf5", func(s *league.State) {
		s.Seed = 131103
		s.Turn = 87
		s.Sides[rules.Black] = league.Side{Gold: 4, Charges: 1}
		s.Monsters = [2]league.Monster{{Kind: league.Dragon, HP: 5}, {Kind: league.Herald, HP: 5}}
	})
	game := finish(t, start, byNodes(t, 20_000), byNodes(t, 2000))
	if end := game[len(game)-1]; end.Outcome().Result != rules.WhiteWins || len(game) > 100 {
		t.Errorf("%v on turn %d", end.Outcome().Reason, end.State().Turn)
	}
}
