package shell

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// start submits a move and returns while its scene is still playing.
func (r *rig) start(move string) {
	r.write("/" + move)
	r.send(event.Event{Kind: event.KeyDown, Key: event.Enter})
}

func TestInterruptingAnySceneLeavesPositionCameraAndFocusRight(t *testing.T) {
	const game = "e4 d5 exd5 c6 dxc6 Qxd2 Kxd2 e6 cxb7 Bb4 Ke2 Bd6 bxa8=Q Bxh2 Rxh2 Ke7 Qxa7 Ke8 Nf3 Ne7 Ne5 Rf8 Nxf7 Rh8 Qd8"
	key := func(k event.Key) event.Event { return event.Event{Kind: event.KeyDown, Key: k, Ctrl: k > 0} }
	for seed := range uint64(8) {
		r := hotseat(t, "")
		random := rand.New(rand.NewPCG(seed, 6))
		moves := strings.Fields(game)
		for played := 0; played < len(moves); {
			r.u.env.Widgets.SetFocus("flip")
			focus := "flip"
			r.start(moves[played])
			played++
			r.pass(time.Duration(random.Float64() * 2.3e9))
			if !r.u.board.Scene().Busy() {
				continue
			}
			switch random.IntN(12) {
			case 0, 1:
				r.send(key(event.Escape))
			case 2, 3:
				r.send(key(event.Space))
			case 4, 5:
				r.tapAt(draw.Point{2, 2})
				focus = ""
			case 6, 7:
				r.resize(draw.Point{400 + 1500*random.Float32(), 720 + 500*random.Float32()}, 1)
				r.rest()
			case 8, 9:
				r.send(key('z'))
				played--
				r.rest()
			case 10:
				if played < 8 {
					r.u.screens.openNewGame(nil)
					r.pass(0)
					r.click("mode-hotseat", "start")
					played = 0
				}
				r.rest()
			default:
				r.rest()
			}
			if r.u.board.Scene().Busy() && r.phase() != play.Over {
				t.Fatalf("seed %d: still busy after ply %d", seed, played)
			}
			r.rest()
			p := r.shown().After
			report := r.report()
			want(t, "plies", len(report.Moves), played)
			want(t, "board", r.u.board.Scene().Layout().Board, p.Board())
			if played < len(moves) {
				want(t, "camera", [2]float32{report.Camera.Yaw, report.Camera.Pitch}, [2]float32{180 * float32(p.Turn()), 54})
				want(t, "phase", r.phase(), play.Player)
				want(t, "focus", report.Focus, focus)
			}
		}
	}
}

// endings lead to the first frame of each scene that ends a game. undone is the plies that Undo then leaves.
var endings = map[string]struct {
	fen    string
	begin  func(*rig)
	undone int
}{
	"mate":              {"", func(r *rig) { r.play("f3 e5 g4"); r.start("Qh4") }, 3},
	"mate by a battle":  {"", func(r *rig) { r.play("e4 e5 Bc4 Nc6 Qh5 Nf6"); r.start("Qxf7") }, 6},
	"mate by promotion": {"7k/P7/6K1/8/8/8/8/8 w - - 0 1", func(r *rig) { r.start("a8=Q") }, 0},
	"stalemate":         {stalemateFEN, func(r *rig) { r.start("Qg6") }, 0},
	"resignation":       {"", func(r *rig) { r.play("e4 e5"); r.u.session.Table().Resign(r.now); r.pass(0) }, 2},
	"draw":              {"", func(r *rig) { r.play("e4 e5"); r.u.session.Table().AgreeDraw(r.now); r.pass(0) }, 2},
	"flag":              {"", func(r *rig) { r.play("e4 e5"); r.pass(4 * time.Minute) }, 2},
}

func TestInterruptingAnyEndingLeavesTheResultRight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 16))
	for _, name := range slices.Sorted(maps.Keys(endings)) {
		ending := endings[name]
		for _, interruption := range []string{"Escape", "Space", "tap", "letter", "resize", "undo", "none"} {
			t.Run(name+"/"+interruption, func(t *testing.T) {
				r := hotseat(t, ending.fen, func(s *store.Settings) { s.Clock = "3+0" })
				ending.begin(r)
				// No ending is shorter than 1.5 s, and a battle before it takes 2 s.
				frames := random.IntN(28)
				if name == "mate by a battle" {
					frames = random.IntN(100)
				}
				for range frames {
					r.pass(50 * time.Millisecond)
				}
				want(t, "busy", r.u.board.Busy(), true)
				interrupt(r, interruption, random)
				r.rest()
				if interruption == "undo" {
					checkUndone(r, ending.undone)
				} else {
					checkEnded(r)
				}
			})
		}
	}
}

func interrupt(r *rig, how string, random *rand.Rand) {
	switch how {
	case "Escape":
		r.send(event.Event{Kind: event.KeyDown, Key: event.Escape})
	case "Space":
		r.send(event.Event{Kind: event.KeyDown, Key: event.Space})
	case "tap":
		r.tapAt(draw.Point{2, 2})
	case "letter":
		r.write("x")
	case "resize":
		r.resize(draw.Point{400 + 1500*random.Float32(), 720 + 500*random.Float32()}, 1)
	case "undo":
		r.send(event.Event{Kind: event.KeyDown, Key: 'z', Ctrl: true})
	}
}

func checkEnded(r *rig) {
	r.Helper()
	g := r.u.screens.status().Game
	want(r, "layout", r.u.board.Scene().Layout(), variant.Ended(gameview.LayoutAt(g.Latest), g.Latest.After, g.Outcome))
	want(r, "dialog and focus", r.dialog()+" "+r.report().Focus, "game-over rematch")
	want(r, "pitch", r.report().Camera.Pitch, 54)
	want(r, "verdicts heard", heard(r, cue.Win)+heard(r, cue.Draw), 1)
	want(r, "checkmate heard once", heard(r, cue.Checkmate) == 1, g.Outcome.Reason == rules.Checkmate)
	want(r, "music in suspense", r.u.Music().Suspense, false)
}

func checkUndone(r *rig, plies int) {
	r.Helper()
	want(r, "plies", len(r.report().Moves), plies)
	want(r, "layout", r.u.board.Scene().Layout(), gameview.LayoutAt(r.shown()))
	want(r, "dialog", r.dialog(), "")
	want(r, "phase", r.phase(), play.Player)
	want(r, "lamp", r.u.board.Marks().Lamp.A, 0)
	want(r, "music's verdict", r.u.Music().Verdict, 0)
}

func TestOneSpaceTooManyStartsNoRematch(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4 e5 Bc4 Nc6 Qh5 Nf6")
	r.start("Qxf7")
	for range 3 {
		r.send(event.Event{Kind: event.KeyDown, Key: event.Space})
		r.pass(200 * time.Millisecond)
	}
	want(t, "dialog", r.dialog(), "game-over")
	r.pass(time.Second)
	r.press(event.Space)
	want(t, "moves once Space is meant", r.moves(), "")
}

func TestCapturesAreQuickWhenSetOrHurried(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*store.Settings)
		battle bool
	}{
		"by default":     {func(*store.Settings) {}, true},
		"with time left": {func(s *store.Settings) { s.Clock = "3+0" }, true},
		"under a minute": {func(s *store.Settings) { s.Clock = "0.5+0" }, false},
		"set to quick":   {func(s *store.Settings) { s.SetCaptures(store.Quick) }, false},
		"from above":     {func(s *store.Settings) { s.View = "top" }, false},
	} {
		r := hotseat(t, "", c.change)
		r.play("e4 d5")
		r.start("exd5")
		r.pass(300 * time.Millisecond)
		_, _, presence := r.u.board.Scene().Battle()
		want(t, "battle "+name, presence > 0, c.battle)
	}
}

func TestEachEndingHasItsOwnFinale(t *testing.T) {
	alone := &play.Setup{Mode: play.Computer, Side: rules.Black}
	together := &play.Setup{Mode: play.Hotseat}
	for _, c := range []struct {
		setup   *play.Setup
		outcome rules.Outcome
		ending  draw.Ending
		verdict cue.Kind
	}{
		{alone, rules.Outcome{Result: rules.BlackWins, Reason: rules.Checkmate}, draw.Victory, cue.Win},
		{alone, rules.Outcome{Result: rules.WhiteWins, Reason: rules.Resignation}, draw.Defeat, cue.Loss},
		{alone, rules.Outcome{Result: rules.WhiteWins, Reason: rules.Timeout}, draw.FlagFall, cue.Loss},
		{alone, rules.Outcome{Result: rules.Draw, Reason: rules.Timeout}, draw.Truce, cue.Draw},
		{together, rules.Outcome{Result: rules.BlackWins, Reason: rules.Checkmate}, draw.Victory, cue.Win},
		{together, rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout}, draw.FlagFall, cue.Win},
	} {
		if f := gameview.FinaleOf(c.setup, c.outcome); f.Ending != c.ending || f.Verdict != c.verdict {
			t.Errorf("%s, %v: %+v", c.setup.Mode, c.outcome, f)
		}
	}
}

func TestTheMusicFollowsTheGame(t *testing.T) {
	r := hotseat(t, "")
	want(t, "at the start", r.u.Music(), cue.Music{Place: "garden"})
	r.play("e4 e5 Bc4 Nc6 Qh5 Nf6")
	want(t, "tense", r.u.Music().Tension > .3, true)
	r.press(event.Escape)
	want(t, "paused", r.u.Music().Paused, true)
	r.click("settings")
	want(t, "paused while its volume can be set", r.u.Music().Paused, false)
	r.press(event.Escape, event.Escape)
	r.play("Qxf7")
	want(t, "verdict", r.u.Music().Verdict, cue.Win)
}
