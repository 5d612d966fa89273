package pgntool_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"grandmastergrid/internal/pgntool"
	"grandmastergrid/rules/pgn"
)

func run(command func(io.Reader, io.Writer, io.Writer) error, text string) (stdout, stderr string, err error) {
	var out, report strings.Builder
	err = command(strings.NewReader(text), &out, &report)
	return out.String(), report.String(), err
}

const oneBadGame = `Three games
1. f3 e5 2. g4 Qh4 0-1
1. e4 e5 2. Ke3 *
1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1-0
`

func TestCheck(t *testing.T) {
	stdout, stderr, err := run(pgntool.Check, oneBadGame)
	if want := "1\t4\t0-1\tcheckmate\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n" +
		"3\t8\t1-0\trepetition\trnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 8 5\n"; stdout != want {
		t.Errorf("got %q, want %q", stdout, want)
	}
	if want := "game 1, line 1: skipped text outside any game: \"Three games\"\n" +
		"game 2, line 3, move 2. Ke3: Ke3 is illegal for White here\n"; stderr != want {
		t.Errorf("got %q, want %q", stderr, want)
	}
	if err == nil || !strings.HasPrefix(err.Error(), "1 of 3 games") {
		t.Errorf("got the error %v", err)
	}
}

func TestAListOfPositionsIsSoManyGames(t *testing.T) {
	const list = "Endings\n4k3/8/8/8/8/8/8/R3K3 w - - hmvc 37; fmvn 61; id \"rook\";\n4k3/8/8/8\n\nR3k3/8/4K3/8/8/8/8/8 b\n"
	stdout, stderr, err := run(pgntool.Check, list)
	const want = "1\t0\t*\tongoing\t4k3/8/8/8/8/8/8/R3K3 w - - 37 61\n3\t0\t*\tcheckmate\tR3k3/8/4K3/8/8/8/8/8 b - - 0 1\n"
	if stdout != want || !strings.HasPrefix(stderr, "line 3: the FEN needs 8 ranks") || err == nil {
		t.Errorf("got %q, %q and %v", stdout, stderr, err)
	}
	stdout, _, err = run(pgntool.Rewrite, list)
	if err == nil || !strings.HasPrefix(stdout, `[Event "rook"]`) || strings.Count(stdout, "[FEN ") != 2 {
		t.Errorf("got %q", stdout)
	}
}

func TestCheckTellsTheStatedResultFromTheLastPosition(t *testing.T) {
	stdout, _, err := run(pgntool.Check, "1. f3 e5 2. g4 Qh4# *")
	if err != nil || !strings.HasPrefix(stdout, "1\t4\t*\tcheckmate\t") {
		t.Errorf("got %q and %v", stdout, err)
	}
}

func TestRewrite(t *testing.T) {
	once, _, err := run(pgntool.Rewrite, oneBadGame)
	if err == nil || strings.Count(once, "[Event ") != 2 || !strings.Contains(once, "\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n") {
		t.Errorf("got %v and %q", err, once)
	}
	if twice, stderr, err := run(pgntool.Rewrite, once); twice != once || stderr != "" || err != nil {
		t.Errorf("a second pass gives %v, %q and %q", err, stderr, twice)
	}
}

func TestGamesOfAnySizeKeepTheirOrder(t *testing.T) {
	var text strings.Builder
	for i := range 100 {
		text.WriteString("1. e4 e5 " + strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", i%7))
		if i%40 == 0 {
			text.WriteString("{" + strings.Repeat("long ", 100_000) + "}")
		}
		text.WriteString("*\n")
	}
	stdout, _, err := run(pgntool.Check, text.String())
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	if err != nil || len(lines) != 100 {
		t.Fatalf("got %d lines and %v", len(lines), err)
	}
	for i, line := range lines {
		if want := fmt.Sprintf("%d\t%d\t", i+1, 2+i%7*4); !strings.HasPrefix(line, want) {
			t.Fatalf("got %q, want it to start with %q", line, want)
		}
	}
}

func TestFailures(t *testing.T) {
	if stdout, _, err := run(pgntool.Check, "hello world"); stdout != "" || !errors.Is(err, pgn.ErrNotPGN) {
		t.Errorf("not PGN: got %q and %v", stdout, err)
	}

	broken := errors.New("broken")
	var out strings.Builder
	in := io.MultiReader(strings.NewReader("1. e4 *\n1. d4"), iotest.ErrReader(broken))
	if err := pgntool.Check(in, &out, io.Discard); !errors.Is(err, broken) || strings.Count(out.String(), "\n") != 1 {
		t.Errorf("broken input: got %q and %v", out.String(), err)
	}

	reader, writer := io.Pipe()
	reader.CloseWithError(broken)
	err := pgntool.Rewrite(strings.NewReader(strings.Repeat("1. e4 *\n", 500)), writer, io.Discard)
	if !errors.Is(err, broken) || !strings.Contains(err.Error(), "cannot write") {
		t.Errorf("broken output: got %v", err)
	}
}
