package play

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func read(t *testing.T, text string) *game.Game {
	t.Helper()
	stored, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	g, err := game.FromPGN(stored)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (r *rig) text() string {
	r.t.Helper()
	var out strings.Builder
	if err := r.Record(r.now).Export(&out); err != nil {
		r.t.Fatal(err)
	}
	return out.String()
}

// The fixture must open in every later release.
func TestTheStoredGameOfVersion1(t *testing.T) {
	file, err := os.ReadFile("testdata/version-1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	fixture := strings.ReplaceAll(string(file), "\r", "")
	setup := Setup{Mode: Computer, Side: rules.Black, Names: [2]string{`Zoë "the Rook" \ O'Neil`}, Clock: timecontrol.Even(blitz), Start: variant.ChessPosition{Position: rules.Start()},
		Strength: Strength{Engine: Stockfish, Level: 6, Depth: 10, Elo: 1500, Seed: math.MaxUint64}}
	at(t, setup, func(r *rig) {
		r.play("e4 c5 Nf3")
		r.pass(6250 * time.Millisecond)
		equal(r.t, "written", r.text(), fixture)
		clocks := r.clocks()

		r.start(Restore(read(r.t, fixture)))
		setup.Start = r.game.Start
		equal(r.t, "setup", r.game.Setup, setup)
		equal(r.t, "clocks", r.clocks(), clocks)
		r.want(Player, "e4 c5 Nf3")
		equal(r.t, "written again", r.text(), fixture)
	})
}

func TestAHotseatGameFromAPositionComesBack(t *testing.T) {
	setup := from(t, hotseat, "4k3/8/8/8/8/8/8/R3K3 b - - 0 20")
	setup.Side = rules.Black
	setup.Names = [2]string{`"] [GridOpponent "`, "{李} ; %"}
	setup.Clock = timecontrol.Even(timecontrol.Period{Time: 8200 * time.Millisecond, Increment: 2010 * time.Millisecond})
	at(t, setup, func(r *rig) {
		r.play("Kd7 Ra7+ Kc6")
		clocks := r.clocks()
		record := read(r.t, r.text())
		r.start(Restore(record))
		equal(r.t, "start", r.game.Start.FEN(), setup.Start.FEN())
		setup.Start = r.game.Start
		equal(r.t, "setup", r.game.Setup, setup)
		equal(r.t, "clocks", r.clocks(), clocks)
		r.undo()
		r.play("Kd6")
		equal(r.t, "the record that it came from", record.End().Name, "Kc6")
	})
}

func TestAFinishedGameIsDescribedAsItWasWritten(t *testing.T) {
	for _, c := range []struct {
		end         func(*rig)
		termination string
		outcome     rules.Outcome
	}{
		{func(r *rig) { r.play("g4 Qh4#") }, "normal", rules.Outcome{Result: rules.BlackWins, Reason: rules.Checkmate}},
		{func(r *rig) { r.pass(time.Hour) }, "time forfeit", rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout}},
		{func(r *rig) { r.AgreeDraw(r.now) }, "normal", rules.Outcome{Result: rules.Draw}},
		{func(*rig) {}, "unterminated", rules.Outcome{}},
	} {
		at(t, timed(versusComputer), func(r *rig) {
			r.play("f3 e5")
			c.end(r)
			text := r.text()
			record := read(r.t, text)
			equal(r.t, "termination", record.Tags.Get("Termination"), c.termination)
			setup, outcome := Describe(record)
			equal(r.t, "mode", setup.Mode, Replay)
			equal(r.t, "outcome", outcome, c.outcome)
			equal(r.t, "Black", setup.Name(rules.Black), "Computer (Intermediate)")
		})
	}
}

func TestPlayingOnFromAReplayTakesFreshClocks(t *testing.T) {
	replay := read(t, `[TimeControl "60"] {Intro} 1. e4 {[%clk 0:00:03] Best} e5 {[%clk 0:00:02]} 2. Nf3 1-0`)
	g := Branch(replay, replay.MainLine()[1], timed(hotseat), false, time.Time{})
	equal(t, "clocks", g.clocks.Left(), [2]time.Duration{blitz.Time, blitz.Time})
	equal(t, "comments", g.tree.Root().Comment+g.tree.Root().Next().Comment, "IntroBest")
	setup, _ := Describe(replay)
	equal(t, "the replay's clocks", setup.ClocksAt(replay.MainLine()[1]).Left(), [2]time.Duration{3 * time.Second, 2 * time.Second})
}

func TestOddTagsGiveAPlayableGame(t *testing.T) {
	restore := func(tags ...pgn.Tag) *Game {
		stored := read(t, "[Event \"?\"] *")
		stored.Tags = tags
		return Restore(stored)
	}
	for text, want := range map[string]Strength{
		"":                                      {},
		"stockfish level three":                 {},
		"built-in level 4 depth 0 elo 0 seed -": {},
		"./a.out level 3 depth 0 elo 9 seed 1":  {Engine: BuiltIn, Level: 3, Seed: 1},
		"built-in level 9 depth 5 elo 0 seed 1 rival otto":   {Engine: BuiltIn, Level: 4, Seed: 1, Rival: "otto"},
		"built-in level 9 depth 0 elo 0 seed 1 rival nobody": {Engine: BuiltIn, Level: 9, Seed: 1},
		"stockfish level 9 depth 5 elo 0 seed 1 rival otto":  {Engine: Stockfish, Level: 9, Depth: 5, Seed: 1},
		"other level -5 depth -1 elo -1 seed 1":              {Engine: Other, Level: 1, Elo: 1350, Seed: 1},
		"stockfish level 99 depth 999 elo 99999 seed 1":      {Engine: Stockfish, Level: 10, Depth: 20, Elo: 2850, Seed: 1},
	} {
		g := restore(pgn.Tag{Name: "GridOpponent", Value: text})
		equal(t, text, g.Strength, want)
		equal(t, text+" is hotseat", g.Mode == Hotseat, want == Strength{})
	}
	for _, text := range []string{"-", "?", "7200:3600", "*180", "NaN", "Inf+1", "-5+3", "60+-1", "60+NaN", "1e300", "1e-9+5"} {
		equal(t, text, restore(pgn.Tag{Name: "TimeControl", Value: text}).Clock, timecontrol.Control{})
	}
	for _, text := range []string{"", "soon", "-0:00:01", "2562047:47:16", "99999999999:00:00", "1:2:3:4"} {
		g := restore(pgn.Tag{Name: "TimeControl", Value: "60"}, pgn.Tag{Name: "WhiteClock", Value: text})
		equal(t, text, g.clocks[rules.White].Left, time.Minute)
	}
}

func TestAMateEndsAGameWhoseFileLeavesTheResultOpen(t *testing.T) {
	for text, want := range map[string]rules.Outcome{
		"1. f3 e5 2. g4 Qh4# *":                               {Result: rules.BlackWins, Reason: rules.Checkmate},
		`[FEN "7k/8/8/6Q1/8/8/8/4K3 w - - 0 1"] 1. Qg6 *`:     {Result: rules.Draw, Reason: rules.Stalemate},
		"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *": {},
	} {
		_, outcome := Describe(read(t, text))
		equal(t, text, outcome, want)
	}
}
