package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// setUp makes a position of pieces such as "Ke1 ke8 Pa2", with White's in capitals, on turn 41.
func setUp(t testing.TB, pieces string, adjust func(*league.State), played ...string) *league.Position {
	t.Helper()
	s := league.State{Seed: 1, Turn: 41}
	for _, word := range strings.Fields(pieces) {
		i := strings.IndexByte("PNBRQKpnbrqk", word[0])
		s.Board[square(word[1:])] = rules.Piece{Color: rules.Color(i / 6), Kind: rules.Kind(i%6 + 1)}
	}
	if adjust != nil {
		adjust(&s)
	}
	p, err := s.Position()
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range played {
		a, err := league.ParseAction(text)
		if err != nil {
			t.Fatal(err)
		}
		p, err = p.Play(a)
		if err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func square(name string) rules.Square {
	sq, _ := rules.ParseSquare(name)
	return sq
}

type player func(*league.Position) Choice

func limited(t testing.TB, l Limits) player {
	return func(p *league.Position) Choice {
		choice, err := Choose(context.Background(), p, l)
		if err != nil {
			t.Fatal(err)
		}
		return choice
	}
}

// byNodes is Advanced held to a count of nodes, so that no test depends on the machine's speed.
func byNodes(t testing.TB, nodes int) player {
	return limited(t, Limits{Level: Advanced, Nodes: nodes, Hunt: true})
}

func level(t testing.TB, l Level, seed uint64) player {
	return limited(t, Limits{Level: l, Seed: seed, Hunt: true})
}

// finish plays to the end, and returns every position on the way.
func finish(t testing.TB, p *league.Position, players ...player) []*league.Position {
	t.Helper()
	game := []*league.Position{p}
	for !p.Outcome().Over() {
		var err error
		p, err = p.Play(players[p.Actor()](p).Action)
		if err != nil {
			t.Fatal(err)
		}
		game = append(game, p)
	}
	return game
}

func TestChoices(t *testing.T) {
	elder := func(s *league.State) {
		s.Sides[0].Stacks = 4
		s.Sides[0].ElderUntil = 41
	}
	dragon := func(hp int) func(*league.State) {
		return func(s *league.State) { s.Monsters[0] = league.Monster{Kind: league.Dragon, HP: hp, LastHit: 40} }
	}
	for _, c := range []struct {
		name     string
		position *league.Position
		want     string // how the action begins
	}{
		{"mates", setUp(t, "Kf7 Rg5 kh8 pa7", nil), "g5h5"},
		{"takes two pieces in one turn", setUp(t, "Kh1 Qd1 pd5 ra2 kh7 pg7 pg6 ph6", nil, "d1d5"), "d5a2"},
		{"executes", setUp(t, "Kh1 Bc1 Pa2 rd6 kh8", func(s *league.State) { s.Status[square("d6")].Marks = 2 }, "c1f4"), "!d6"},
		{"gives up the lesser piece", setUp(t, "Kh1 Rd1 Pa2 nc5 pe4 pa7 kh8", elder, "d1d4"), "~e4"},
		{"keeps the pawn that can take back", setUp(t, "Kh1 Rd1 Pa2 nc5 pe5 pa7 kh8", elder, "d1d4"), "~c5"},
		{"knows that the opponent chooses", setUp(t, "Kh1 Pb2 Pf3 qa5 pc5 ng5 kh8", elder), "f3f"},
		{"buys", setUp(t, "Ke1 Pd2 Pe2 Pf2 ke8 pd7 pe7 pf7", func(s *league.State) { s.Sides[0].Gold = 10 }), "@"},
		{"slays", setUp(t, "Kb1 Rg1 Pa2 kb8 rg8 pg7 pa7", dragon(1)), "g1g"},
		{"leaves a zone in time", setUp(t, "Kb1 Ng4 Pa2 kb8 pa7 nc8", func(s *league.State) {
			dragon(4)(s)
			s.Status[square("g4")].Exposed = true
		}), "g4"},
	} {
		for name, choose := range map[string]player{"Medium": level(t, Medium, 1), "Advanced": byNodes(t, 20_000)} {
			if got := choose(c.position).Action.String(); !strings.HasPrefix(strings.TrimLeft(got, "PNBR"), c.want) {
				t.Errorf("%s %s with %s, not %s", name, c.name, got, c.want)
			}
		}
	}
}

// The last hit takes the prize, so the one before it has to leave the opponent no time.
func TestPlansAKill(t *testing.T) {
	wounded := func(s *league.State) { s.Monsters[0] = league.Monster{Kind: league.Dragon, HP: 2, LastHit: 40} }
	for name, choose := range map[string]player{"Medium": level(t, Medium, 1), "Advanced": byNodes(t, 20_000)} {
		// The rook on c5 would take the last hit, unless the one before it is a check.
		p := setUp(t, "Kb1 Rd3 Pa2 Pb2 kg8 rc5 pa7 pb7", wounded)
		for range 3 {
			var err error
			p, err = p.Play(choose(p).Action)
			if err != nil {
				t.Fatal(err)
			}
		}
		if p.State().Sides[rules.White].Stacks != 1 {
			t.Errorf("%s does not slay the Dragon", name)
		}
		if a := choose(setUp(t, "Kb1 Rd3 Pa2 Pb2 kb8 rc5 pa7 pb7", wounded)).Action; league.Dragon.Guards(a.To) {
			t.Errorf("%s gives the Dragon away with %v", name, a)
		}
	}
}

func TestBountiesMakeMediumHunt(t *testing.T) {
	hits := func(hunt bool) (count int) {
		for seed := range uint64(4) {
			medium := limited(t, Limits{Level: Medium, Seed: seed, Hunt: hunt})
			for _, p := range finish(t, league.Start(seed), medium, level(t, Easy, seed)) {
				for _, e := range p.Events() {
					if e.Kind == league.Hit && e.Piece.Color == rules.White {
						count++
					}
				}
			}
		}
		return count
	}
	if keen, plain := hits(true), hits(false); keen <= plain {
		t.Errorf("it hits monsters %d times with bounties, and %d without", keen, plain)
	}
}

func TestScoreIsTheActors(t *testing.T) {
	if score := byNodes(t, 5000)(setUp(t, "Kf7 Rg5 kh8 pa7", nil)).Score; score < Won {
		t.Errorf("a mate scores %d", score)
	}
	surrender := setUp(t, "Kh1 Rd1 Qa2 nc5 pe5 kh8", func(s *league.State) { s.Sides[0].ElderUntil = 41 }, "d1d4")
	if score := byNodes(t, 5000)(surrender).Score; score > -500 {
		t.Errorf("a lost side that has to surrender scores %d", score)
	}
}

func TestRepetition(t *testing.T) {
	round := []string{"b1c1", "h8g8", "c1b1", "g8h8", "b1c1", "h8g8", "c1b1"}
	for name, choose := range map[string]player{"Medium": level(t, Medium, 1), "Advanced": byNodes(t, 20_000)} {
		if got := choose(setUp(t, "Kb1 Qa2 Pb3 kh8", nil, round...)); got.Action.String() != "g8h8" || got.Score != 0 {
			t.Errorf("%s, losing, plays %v rather than draw", name, got)
		}
		if got := choose(setUp(t, "Kb1 qe6 pb6 kh8", nil, round...)); got.Action.String() == "g8h8" {
			t.Errorf("%s, winning, draws", name)
		}
	}
}

func TestWonGamesGetFinished(t *testing.T) {
	for name, choose := range map[string]player{"Medium": level(t, Medium, 1), "Advanced": byNodes(t, 10_000)} {
		for _, pieces := range []string{"Ke1 Qd1 ke6", "Ke1 Ra1 Rh1 kd6", "Ke1 Pc2 Pd2 Pe2 ke6"} {
			game := finish(t, setUp(t, pieces, nil), choose, level(t, Medium, 2))
			if end := game[len(game)-1]; end.Outcome().Result != rules.WhiteWins {
				t.Errorf("%s with %s: %v on turn %d", name, pieces, end.Outcome().Reason, end.State().Turn)
			}
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for seed := range uint64(2) {
		for name, pair := range map[string][]player{
			"Medium":   {level(t, Medium, seed), level(t, Easy, seed)},
			"Advanced": {byNodes(t, 15_000), level(t, Medium, seed)},
		} {
			game := finish(t, league.Start(seed), pair[seed], pair[1-seed])
			if got := game[len(game)-1].Outcome(); got.Result != rules.Win(rules.Color(seed)) {
				t.Errorf("%s as %v: %v", name, rules.Color(seed), got)
			}
		}
	}
}

func TestTheSeedDecides(t *testing.T) {
	for _, l := range []Level{Easy, Medium} {
		play := func(seed uint64) (states []league.State) {
			for _, p := range finish(t, league.Start(1), level(t, l, seed), level(t, Easy, seed)) {
				states = append(states, p.State())
			}
			return states
		}
		if first := play(1); !slices.Equal(first, play(1)) || slices.Equal(first, play(2)) {
			t.Errorf("%v does not follow its seed", l)
		}
	}
}

func TestLimitsAndFailures(t *testing.T) {
	start := league.Start(1)
	choice, err := Choose(context.Background(), start, Limits{Level: Advanced, Time: time.Nanosecond})
	if err != nil || !slices.Contains(start.Actions(), choice.Action) {
		t.Error("with no time:", choice, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	if _, err := Choose(ctx, start, Limits{Level: Advanced, Time: time.Hour}); !errors.Is(err, context.DeadlineExceeded) {
		t.Error("cancelled:", err)
	}
	if _, err := Choose(context.Background(), setUp(t, "Ka1 kh8", nil), Limits{}); err == nil {
		t.Error("it chose in a game that is over")
	}
	if _, err := Choose(context.Background(), start, Limits{Level: 3}); err == nil {
		t.Error("it chose at an unknown level")
	}
}

// BenchmarkSearch gives each of ten positions of a game 100,000 nodes.
func BenchmarkSearch(b *testing.B) {
	game := finish(b, league.Start(1), level(b, Medium, 1), level(b, Medium, 2))
	for b.Loop() {
		for i := range 10 {
			byNodes(b, 100_000)(game[5*i])
		}
	}
	b.ReportMetric(float64(b.N)*1e6/b.Elapsed().Seconds(), "nodes/s")
}

func BenchmarkCancel(b *testing.B) {
	var delays []time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(context.Background())
		var cancelled time.Time
		time.AfterFunc(20*time.Millisecond, func() { cancelled = time.Now(); cancel() })
		if _, err := Choose(ctx, league.Start(1), Limits{Level: Advanced}); err == nil {
			b.Fatal("it was not cancelled")
		}
		delays = append(delays, time.Since(cancelled))
	}
	slices.Sort(delays)
	b.ReportMetric(float64(delays[len(delays)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(delays[len(delays)-1].Microseconds()), "worst-µs")
}
