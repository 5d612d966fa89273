package main

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store"
)

const (
	mate   = "1. f3 e5 2. g4 Qh4# 0-1\n"
	ending = "4k3/8/8/8/8/8/8/R3K3 b - - 0 20"
)

// sandbox is a working folder with some files in it, and no display.
func sandbox(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	for name, text := range map[string]string{
		"mate.pgn": mate, "-odd.pgn": mate, "hello.txt": "hello world", "empty.pgn": "", "two.pgn": "1. e4 e5 2. Ke3 *\n\n" + mate,
		"ending.fen": "\ufeff" + ending + "\r\n", "kingless.fen": "8/8/8/8/8/8/8/4K3 w - - 0 1",
		"short.league": "league 1 7\ne2e4 g7g5 d1h5 a7a6 h5g5,-- resign:b\n", "illegal.league": "league 1 7\ne2e4 b8c6\n",
		"utf16.fen": "\xff\xfe" + strings.Join(strings.Split(ending, ""), "\x00") + "\x00",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func game(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, streams{strings.NewReader(stdin), &out, &errs})
	return status, out.String(), errs.String()
}

const mateChecked = "\t4\t0-1\tcheckmate\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n"

func TestCommandsNeedNoDisplay(t *testing.T) {
	sandbox(t)
	for _, c := range []struct{ args, stdin, want string }{
		{"check mate.pgn", "", "1" + mateChecked},
		{"check -", mate, "1" + mateChecked},
		{"--mute check --data-dir d mate.pgn --seed=3", "", "1" + mateChecked},
		{"check -- -odd.pgn", "", "1" + mateChecked},
		{"check short.league", "", "1\t5\t1-0\tongoing\trnbqkbnr/1pp1pp1p/p2p4/6Q1/4P3/8/PPPP1PPP/RNB1KBNR\n"},
		{"pgn -", mate, "[Result \"0-1\"]\n\n" + mate},
		{"review -", mate, "2. g4 $4"},
		{"uci", "position startpos\ngo perft 2\n", "Nodes searched: 400\n"},
		{"--version", "", "Grandmaster Grid "},
		{"--help", "", usage},
		{"check -h", "", usage},
	} {
		if status, out, errs := game(c.stdin, strings.Fields(c.args)...); status != 0 || errs != "" || !strings.Contains(out, c.want) {
			t.Errorf("game %s: status %d, output %q, errors %q", c.args, status, out, errs)
		}
	}
}

func TestAFaultyGameLeavesTheOthers(t *testing.T) {
	sandbox(t)
	if status, out, errs := game("", "check", "two.pgn"); status != 1 || out != "2"+mateChecked || !strings.Contains(errs, "game 1, line 1") {
		t.Errorf("status %d, output %q, errors %q", status, out, errs)
	}
}

func TestAnErrorIsOneSentenceWithCauseAndRemedy(t *testing.T) {
	sandbox(t)
	type failure struct {
		args          string
		status        int
		cause, remedy string
	}
	failures := []failure{
		{"--bogus", 2, "no flag --bogus", "--help"},
		{"---level", 2, "no flag ---level", "--help"},
		{"mate.pgn --level", 2, "value must follow --level", "--help"},
		{"--mute=loud", 2, `"loud" for --mute`, "needs no value"},
		{"--level 11", 2, `--level "11"`, "1 to 10"},
		{"--level 0", 2, `--level "0"`, "1 to 10"},
		{"--rival nobody", 2, `--rival "nobody"`, "Pip, Tansy"},
		{"--rival pip --level 3", 2, "its own level", "leave out"},
		{"--rival pip --mode hotseat", 2, "standard chess", "leave out"},
		{"--mode solo", 2, `--mode "solo"`, "ai or hotseat"},
		{"--color red", 2, `--color "red"`, "white or black or random"},
		{"--clock soon", 2, `--clock "soon"`, "5+3"},
		{"--seed -1", 2, `--seed "-1"`, "whole number"},
		{"--size 1280", 2, `--size "1280"`, "1280x720"},
		{"--size 0x0", 2, `--size "0x0"`, "1280x720"},
		{"--place moon", 2, `--place "moon"`, "garden or study or tower or plain"},
		{"--quality best", 2, `--quality "best"`, "auto or fast or full"},
		{"--engine=", 2, "--engine", "give a path"},
		{"--variant atomic", 2, `--variant "atomic"`, "standard or league"},
		{"--variant league --engine stockfish", 2, "its own engine", "leave out"},
		{"check illegal.league", 1, "turn 2", "b8c6"},
		{"illegal.league", 1, "turn 2", "b8c6"},
		{"pgn illegal.league", 1, "League record", "give a PGN file"},
		{"review illegal.league", 1, "League record", "give a PGN file"},
		{"--fen 8/8/8/8/8/8/8/4K3", 2, "no king", "; "},
		{"--fen 4k3/8/8/8/8/8/8/R3K3 mate.pgn", 2, "not both", "Give either"},
		{"review", 2, "one PGN file", "game review FILE"},
		{"review missing.pgn", 1, `"missing.pgn"`, "check the name"},
		{"review hello.txt", 1, "not a PGN file", "give one"},
		{"uci now", 2, "standard input", "game uci"},
		{"bench", 2, "what to measure", "game bench engine"},
		{"check", 2, "one PGN file", "game check FILE"},
		{"pgn mate.pgn two.pgn", 2, "one PGN file", "game pgn FILE"},
		{"chek mate.pgn", 2, "not a command", "--help"},
		{"check missing.pgn", 1, `"missing.pgn"`, "check the name"},
		{"missing.pgn --mute", 1, `"missing.pgn"`, "check the name"},
		{".", 1, "folder", "name a PGN file"},
		{"check hello.txt", 1, "not a PGN file", "give one"},
		{"hello.txt", 1, "not a PGN file", "give one"},
		{"empty.pgn", 1, "not a PGN file", "give one"},
		{"-", 1, "standard input", "give one"},
		{"kingless.fen", 1, "no king", "; "},
	}
	if runtime.GOOS == "linux" { // elsewhere a display cannot be taken away
		for _, args := range []string{"", "mate.pgn", "--mode hotseat ending.fen", "--engine ./missing", "bench render"} {
			failures = append(failures, failure{args, 1, "No display", "DISPLAY"})
		}
	}
	for _, c := range failures {
		status, out, errs := game("hello", strings.Fields("--data-dir data "+c.args)...)
		sentence := strings.Count(errs, "\n") == 1 && strings.HasSuffix(errs, ".\n") && errs[:1] == strings.ToUpper(errs[:1])
		if status != c.status || out != "" || !sentence || !strings.Contains(errs, c.cause) || !strings.Contains(errs, c.remedy) {
			t.Errorf("game %s: status %d, output %q, errors %q", c.args, status, out, errs)
		}
	}
}

func TestEveryFlagIsReadOnEitherSideOfTheFile(t *testing.T) {
	before := []string{"--mode", "hotseat", "--color=black", "--level", "9", "--clock", "5+3", "--fen", ending, "--variant", "standard", "--mute"}
	after := strings.Fields("--engine no-such-engine --seed 7 --size 720x1280 --quality fast --place tower --reduced-motion --announce --data-dir d --inspect i.json")
	f, rest, err := parseFlags(slices.Concat(before, []string{"-"}, after))
	if err != nil || !slices.Equal(rest, []string{"-"}) {
		t.Fatal(rest, err)
	}
	want := store.Defaults().Choices
	want.LeagueLevel = 9
	want.Mode, want.Color, want.Level, want.Clock, want.Engine = play.Hotseat, "black", 9, "5+3", play.Other
	o := f.options(streams{out: os.Stdout})
	if f.choices != want || f.from.FEN() != ending || f.engine != "no-such-engine" || o.Seed != 7 || o.Size != image.Pt(720, 1280) ||
		o.Quality != app.Fast || o.Place != "tower" || !o.Mute || !o.ReducedMotion || o.Announce == nil || o.DataDir != "d" || o.Inspect != "i.json" {
		t.Errorf("got %+v", f)
	}
	for name := range f.parsers() {
		if !strings.Contains(usage, "--"+name+" ") {
			t.Errorf("the help lacks --%s", name)
		}
	}
}

func TestOnlyASetupStartsAGameAtOnce(t *testing.T) {
	for args, starts := range map[string]bool{"--mute --seed 1 --size 9x9": false, "--mode ai": true, "--level 4": true, "--clock none": true} {
		f, _, err := parseFlags(strings.Fields(args))
		if c := f.choices; err != nil || f.starts != starts || c.Mode != play.Computer || c.Color != "white" || c.Level != 4 || c.Clock != "none" {
			t.Errorf("%s: %+v, %v", args, f, err)
		}
	}
}

func TestAnEnginesPathHoldsInAnyFolder(t *testing.T) {
	sandbox(t)
	here, _ := os.Getwd()
	for text, want := range map[string]string{
		"./gone": filepath.Join(here, "gone"), "hello.txt": filepath.Join(here, "hello.txt"), "no-such-engine": "no-such-engine",
	} {
		if got := enginePath(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAFileHoldsGamesOrAPosition(t *testing.T) {
	sandbox(t)
	for path, isPosition := range map[string]bool{"mate.pgn": false, "two.pgn": false, "ending.fen": true, "utf16.fen": true, "-": true} {
		source, err := sourceOf(path, strings.NewReader(ending))
		if err != nil {
			t.Fatal(err)
		}
		position, err := gamefile.Check(source)
		if err != nil || (position != nil) != isPosition || isPosition && position.FEN() != ending {
			t.Errorf("%s: %v, %v", path, position, err)
		}
	}
}
