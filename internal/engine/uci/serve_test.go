package uci

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) {
	actAsChild()
	goleak.VerifyTestMain(m)
}

func TestServeAnswers(t *testing.T) {
	const backRank = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
	for _, c := range []struct{ name, script, want string }{
		{"handshake", "uci\nisready\n", `(?s)id name Grandmaster Grid.*Hash.*Threads.*MultiPV.*Level type spin default 10 .*uciok\nreadyok\n$`},
		{"depth", "go depth 3\n", `info depth 3 .*\nbestmove \w{4} ponder \w{4}\n$`},
		{"nodes", "go nodes 3000\n", `nodes 30\d\d .*\nbestmove`},
		{"movetime", "go movetime 5\n", `bestmove \w{4}`},
		{"clock", "position startpos moves e2e4\ngo wtime 9999999 btime 50 winc 0 binc 1 movestogo 3\n", `bestmove \w[78]`},
		{"overdrawn clock", "go wtime -20 btime 1000\n", `bestmove [a-h][12]`},
		{"mate", backRank + "go mate 2\n", `score mate 1 .*\nbestmove a1a8\n$`},
		{"searchmoves", backRank + "go searchmoves e1e2 a1a2 depth 3\n", `bestmove (e1e2|a1a2)`},
		{"mated", backRank[:len(backRank)-1] + " moves a1a8\ngo depth 1\n", `score mate 0\nbestmove 0000`},
		{"searches in turn", "go depth 4\n" + backRank + "ucinewgame\ngo depth 2\n", `info depth 4 .*\nbestmove (?s:.*)\nbestmove a1a8\n$`},
		{"lines", "setoption name multipv value 3\ngo depth 2\n", `multipv 3 .*\nbestmove`},
		{"threads", "setoption name Threads value 3\nsetoption name Hash value 2\ngo depth 6\n", `info depth 6 .*\nbestmove`},
		{"level", "setoption name Level value 1\ngo\n", `info depth 1 .*\nbestmove`},
		{"perft", "go perft 4\n", `e2e4: 13160\n(?s:.*)\nNodes searched: 197281\n$`},
		{"end of input", "go infinite\n", `bestmove \w{4}`},
		{"quit", "go depth 99\nquit\nuci\n", `bestmove .*\n$`},
		{"junk", "\n\x00\xff\nhello\n" + strings.Repeat("x", 1<<20) + "\nstop\nponderhit\nsetoption\nposition\njoho isready\r\n", `readyok\n$`},
		{"junk limit", "go depth many\n", `bestmove \w{4}`},
		{"bad option", "setoption name Hash value -1\nsetoption name Nope\n", `Hash stays 16.*\n.*no option "Nope"`},
		{"bad FEN", "position fen 8/8/8/8/8/8/8/8 w - -\ngo depth 1\n", `one king\n.*\nbestmove 0000`},
		{"illegal move", "position startpos moves e2e5\nposition startpos\ngo depth 1\n", `(?s)"e2e5" is not a legal move.*bestmove [a-h][12]`},
	} {
		var out bytes.Buffer
		if err := Serve(strings.NewReader(c.script), &out); err != nil || !regexp.MustCompile(c.want).Match(out.Bytes()) {
			t.Errorf("%s: error %v; want %s in\n%s", c.name, err, c.want, &out)
		}
	}
}

// converse runs Serve, and returns a function that sends it a command and then
// reads up to the line that starts with last.
func converse(t *testing.T) func(command, last string) string {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	go func() { out.CloseWithError(Serve(in, out)) }()
	t.Cleanup(func() {
		commands.Close()
		if _, err := io.Copy(io.Discard, answers); err != nil {
			t.Error(err)
		}
	})
	lines := bufio.NewScanner(answers)
	return func(command, last string) (heard string) {
		go fmt.Fprintln(commands, command)
		for lines.Scan() {
			heard += lines.Text() + "\n"
			if strings.HasPrefix(lines.Text(), last) {
				return heard
			}
		}
		t.Fatalf("no %s after %s", last, command)
		return ""
	}
}

func TestServeStaysResponsiveWhileSearching(t *testing.T) {
	ask := converse(t)
	for _, c := range [][2]string{
		{"go infinite", "stop"},
		{"go depth 90", "stop"},
		{"go infinite depth 2", "stop"},
		{"go ponder wtime 100 btime 100", "ponderhit"},
		{"go ponder wtime 100 btime 100", "stop"},
	} {
		heard := ask(c[0], "info depth 2") + ask("junk\nsetoption name Hash value 1\nisready", "readyok")
		if strings.Contains(heard, "bestmove") {
			t.Errorf("%s answered before %s:\n%s", c[0], c[1], heard)
		}
		ask(c[1], "bestmove")
	}
	ask("go perft 12\nstop\nisready", "readyok")
}

// Each of these would take an hour or for ever if its last command went unheeded.
func TestServeAnswersWhenTheProtocolSays(t *testing.T) {
	const hours = " wtime 999999999 btime 999999999"
	for _, c := range []struct{ search, then string }{
		{"go ponder depth 3", "ponderhit"},
		{"go ponder nodes 5000", "ponderhit"},
		{"go ponder depth 3" + hours, "ponderhit"},
		{"go ponder depth 3 movetime 9999999", "ponderhit"},
		{"go ponder movetime 20" + hours, "ponderhit"},
		{"setoption name Level value 5\ngo ponder" + hours, "ponderhit"},
		{"position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo ponder mate 1", "ponderhit"},
		{"position fen 7k/7p/8/8/8/8/r7/K5R1 w - - 0 1\ngo ponder searchmoves a1a2" + hours, "ponderhit"},
		{"go ponder\nponderhit", "stop"},
		{"go ponder infinite depth 1\nponderhit", "stop"},
		{"go movetime 9999999\nucinewgame", "stop"},
		{"go movetime 9999999\ngo movetime 9999999", "stop"},
		{"go movetime 9999999\nposition startpos\nsetoption name Threads value 2\nuci", "stop"},
		{"go movetime 9999999\nucinewgame", "quit"},
	} {
		t.Run(c.search, func(t *testing.T) {
			ask := converse(t)
			heard := ask(c.search, "info depth 1") + ask("isready", "readyok")
			if strings.Contains(heard, "bestmove") {
				t.Fatalf("answered before %s:\n%s", c.then, heard)
			}
			ask(c.then, "bestmove")
		})
	}
}

func TestServeGivesOldTablesBack(t *testing.T) {
	ask := converse(t)
	for _, option := range []string{"Hash value 256", "Threads value 2", "Threads value 1", "Hash value 16"} {
		ask("setoption name "+option+"\nisready", "readyok")
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if held := (memory.HeapSys - memory.HeapReleased) >> 20; held > 100 {
		t.Errorf("%d MiB are held for a table of 16", held)
	}
}

func TestServeReportsAFailedWrite(t *testing.T) {
	closed, out := io.Pipe()
	closed.Close()
	if err := Serve(strings.NewReader("uci\n"), out); err == nil {
		t.Error("no error")
	}
}

func FuzzServe(f *testing.F) {
	f.Add("position startpos moves e2e4 0000 d2d4\ngo wtime 1 btime 1 searchmoves a7a6")
	f.Add("position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 99 1 moves e1c1\ngo mate 1 nodes 9")
	f.Add("setoption name Level value 3\nucinewgame\ngo ponder\nponderhit")
	f.Fuzz(func(t *testing.T, script string) {
		if lower := strings.ToLower(script); strings.Contains(lower, "hash") || strings.Contains(lower, "threads") || strings.Contains(lower, "quit") {
			t.Skip("it could rightly take gigabytes, or end early")
		}
		// A line can cost a new hash table, and the fuzzer takes an input that runs for 10 s for a hang.
		if strings.Count(script, "\n") > 20 {
			t.Skip("it could rightly take long")
		}
		var out bytes.Buffer
		script = strings.ReplaceAll(script+"\n", "\n", "\nstop\n") + "isready\n"
		if err := Serve(strings.NewReader(script), &out); err != nil || !strings.HasSuffix(out.String(), "readyok\n") {
			t.Errorf("error %v after\n%s", err, &out)
		}
	})
}
