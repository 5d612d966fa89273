package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

// patientClock is long enough for the game to wait as long as it ever does for an outside engine.
const patientClock = "180+0"

// scriptedEngine is a UCI engine that runs a shell command for "go", in its own folder, with the
// last position in $position. It notes its process id there, in the file "pid".
func scriptedEngine(t *testing.T, onGo string) (path string) {
	t.Helper()
	return write(t, t.TempDir(), "engine", `#!/bin/sh
cd "$(dirname "$0")"
echo $$ > pid
while read -r line; do
	case $line in
	uci) echo uciok ;;
	isready) echo readyok ;;
	position*) position=$line ;;
	go*) `+onGo+` ;;
	esac
done
`)
}

// A slowEngine thinks until it is released, and then answers 1. e4 with e5 and all else with d5.
type slowEngine struct {
	t    *testing.T
	path string
}

func newSlowEngine(t *testing.T) slowEngine {
	return slowEngine{t, scriptedEngine(t, `touch asked; until [ -e released ]; do sleep 0.05; done
		case $position in *e2e4) echo bestmove e7e5 ;; *) echo bestmove d7d5 ;; esac`)}
}

func (e slowEngine) waitAsked() {
	rig.Eventually(e.t, "the engine to be asked", func() bool { return os.Remove(filepath.Dir(e.path)+"/asked") == nil })
}

func (e slowEngine) release() { write(e.t, filepath.Dir(e.path), "released", "") }

func TestNoOldMoveLandsAfterLeavingASearch(t *testing.T) {
	for name, controls := range map[string][]string{"undo": {"undo"}, "new game": {"new", "start"}} {
		t.Run(name, func(t *testing.T) {
			engine := newSlowEngine(t)
			g := rig.Start(t, quick("--engine", engine.path, "--clock", patientClock)...)
			g.Play("e2e4")
			engine.waitAsked()
			g.Press(controls...)
			engine.release()
			s := waitTurn(g, 0)
			expect(t, s, "the start position", s.FEN == startFEN)

			g.Play("a2a3")
			s = waitTurn(g, 2)
			if name == "undo" { // in a new game, the card has chosen another opponent
				expect(t, s, "the answer to the new move", s.Moves[1] == "d5")
			}
		})
	}
}

func TestOnlyTheCameraMovesWhileTheComputerThinks(t *testing.T) {
	engine := newSlowEngine(t)
	g := rig.Start(t, quick("--engine", engine.path, "--clock", patientClock)...)
	g.Play("e2e4")
	engine.waitAsked()
	for _, square := range []string{"d2", "d4", "a7", "a6"} {
		g.ClickSquare(square)
	}
	g.Press("flip")
	s := g.WaitStill()
	expect(t, s, "a turned board and no move", s.Phase == "thinking" && faces(s, 180) && len(s.Moves) == 1 && s.Selected == "")
	engine.release()
	g.WaitMoves("e4 e5")
}

func TestBuiltInEngineTakesOverFromAFaultyOne(t *testing.T) {
	for _, c := range []struct{ name, path, clock, notice string }{
		{"missing", filepath.Join(t.TempDir(), "engine"), "none", "was not found"},
		{"dies", scriptedEngine(t, "exit 1"), patientClock, "stopped running"},
		{"cheats", scriptedEngine(t, "echo bestmove e8e1"), patientClock, "played an illegal move"},
		{"hangs", scriptedEngine(t, ":"), "none", "did not answer in time"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := rig.Start(t, quick("--engine", c.path, "--clock", c.clock, "--level", "1")...)
			g.Enter("h3")
			mentions(t, g.WaitNotice(c.notice).Notice, "the built-in engine", "takes over")
			g.Enter("a3")
			s := waitTurn(g, 4)
			expect(t, s, "the same game to go on", s.Moves[0] == "h3")
		})
	}
}

func TestNoEngineOutlivesAKill(t *testing.T) {
	// A slow engine is not reading, so the end of its input would not end it.
	engine := newSlowEngine(t)
	g := rig.Start(t, quick("--engine", engine.path, "--clock", patientClock, "--color", "black")...)
	engine.waitAsked()
	status := "/proc/" + strings.TrimSpace(read(filepath.Dir(engine.path)+"/pid")) + "/status"
	alive := func() bool {
		text := read(status)
		return text != "" && !strings.Contains(text, "(zombie)")
	}
	if !alive() {
		t.Fatal("the engine is not running")
	}
	g.Kill()
	rig.Eventually(t, "the engine to end", func() bool { return !alive() })
}

func TestStockfishFromTheCard(t *testing.T) {
	g := rig.Start(t, tall("--announce")...)
	g.Press("new", "more")
	labelled(g, "Custom clock")
	if !offers(g.State(), "engine-stockfish") {
		t.Fatal("Stockfish is not offered: run `make test`, which installs or names what the tests need")
	}
	g.Press("engine-stockfish", "depth-5", "clock-30+0", "start")
	g.Enter("f3", "Kf2")
	waitTurn(g, 4)
	g.Quit()
	// An engine that had been replaced would be recorded as the built-in one.
	mentions(t, onlySave(t, g.DataDir).Tags.Get("GridOpponent"), "stockfish", "depth 5 ")
}
