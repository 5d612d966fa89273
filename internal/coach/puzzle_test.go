package coach

import (
	"fmt"
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// puzzleAt returns a game that starts at a FEN, and some moves that go on from there.
func puzzleAt(t *testing.T, fen, line string) (*pgn.Game, []rules.Move) {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	var moves []rules.Move
	position := start
	for name := range strings.FieldsSeq(line) {
		m, err := position.ParseMove(name)
		if err == nil {
			position, err = position.Play(m)
		}
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, m)
	}
	return &pgn.Game{Start: start}, moves
}

const (
	knightForkPuzzle = "r3k3/7p/8/3N4/8/8/6PP/4K3 w - - 0 1"
	backRankPuzzle   = "2r3k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1"
)

func TestAPieceLostBeforeASolutionIsNamedAsSuch(t *testing.T) {
	g, moves := puzzleAt(t, "r3k3/7p/8/3N4/6p1/7B/6P1/4K3 b - - 0 1", "gxh3 Nc7 Kd7 Nxa8")
	first, err := pgn.NewMove(g.Start, moves[0])
	if err != nil {
		t.Fatal(err)
	}
	g.Moves = []pgn.Move{first}
	hint, err := Solution(g, moves[1:])
	const want = "Nc7+ forks the king and rook, winning a rook for the bishop just lost, after Kd7 Nxa8."
	if err != nil || hint.Sentence != want {
		t.Errorf("got %q, %v", hint.Sentence, err)
	}
}

func TestASolutionIsWordedAsAWhole(t *testing.T) {
	for _, c := range []struct{ fen, line, idea, sentence string }{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8", "You have mate in one.", "Ra8# mates on the back rank."},
		{"4k3/8/4K3/8/7Q/8/8/8 w - - 0 1", "Qe7", "You have mate in one.", "Qe7# gives checkmate, with the king guarding the queen."},
		{"4k3/8/4K3/8/7Q/8/8/8 w - - 0 1", "Qh8", "You have mate in one.", "Qh8# gives checkmate: the king has no safe square."},
		{"7k/6Rp/8/8/8/8/8/4K1R1 w - - 0 1", "Rg8", "You have mate in one.", "Rg8# gives checkmate, with the rook on g1 as its guard."},
		{"8/4kp2/8/r3b3/8/1P4B1/6PP/7K w - - 0 1", "b4 Ra4 Bxe5", "Look for a way to win a bishop.",
			"b4 threatens the rook on a5, and wins a bishop after Ra4 Bxe5."},
		{backRankPuzzle, "Qe8 Rxe8 Rxe8", "You can force mate in 2, aiming at the back rank.",
			"Qe8+ gives up the queen and forces mate in 2: after Rxe8, Rxe8# mates on the back rank."},
		{knightForkPuzzle, "Nc7 Kd7 Nxa8", "Look for a fork.", "Nc7+ forks the king and rook, winning a rook after Kd7 Nxa8."},
		// The knight is lost once the solution has ended.
		{"2q1k3/1p6/8/8/4N3/8/6PP/4K3 w - - 0 1", "Nd6 Kd7 Nxc8", "Look for a fork.",
			"Nd6+ forks the king and queen, winning the queen for a knight after Kd7 Nxc8."},
		{"8/8/8/3k4/8/8/3PK3/8 w - - 0 1", "Kd3 Kc5 Ke4", "Look for a quiet move that improves your position.", "Only Kd3 works, meeting Kc5 with Ke4."},
	} {
		hint, err := Solution(puzzleAt(t, c.fen, c.line))
		if err != nil || hint.Idea != c.idea || hint.Sentence != c.sentence {
			t.Errorf("%s: got %q, %q, %v", c.line, hint.Idea, hint.Sentence, err)
		}
	}
}

func TestARefutationPunishesOnlyABadMove(t *testing.T) {
	for _, c := range []struct{ fen, wrong, answer, sentence, replies string }{
		{backRankPuzzle, "h3", "Qe8", "h3 is good, but there is better.", ""},
		{"3r2k1/5ppp/8/8/8/8/n4PPP/R5K1 w - - 0 1", "Rxa2", "Kf1", "Rxa2 is not good enough: it allows a back-rank mate with Rd1#.", "d8d1"},
	} {
		g, wrong := puzzleAt(t, c.fen, c.wrong)
		_, answer := puzzleAt(t, c.fen, c.answer)
		r, err := New(Config{Percent: 20}).Refute(t.Context(), g, wrong[0], answer[0])
		replies := ""
		for _, step := range r.Replies {
			replies += step.Move.String()
		}
		if err != nil || r.Sentence != c.sentence || replies != c.replies || r.Good != (replies == "") {
			t.Errorf("%s: got %+v, %v", c.wrong, r, err)
		}
	}
}

func TestARefutationDoesNotGradeASmallEdge(t *testing.T) {
	const freeKnight = "4k3/ppp5/8/3n4/4P3/8/PP3N2/4K3 w - - 0 1"
	g, wrong := puzzleAt(t, freeKnight, "a3")
	_, answer := puzzleAt(t, freeKnight, "exd5")
	r, err := New(Config{Percent: 20}).Refute(t.Context(), g, wrong[0], answer[0])
	if err != nil || !strings.HasSuffix(r.Sentence, ", the chance is gone.") || len(r.Replies) != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestOnlyAClearAnswerMakesAPuzzle(t *testing.T) {
	for fen, want := range map[string]string{
		rules.Start().FEN():                        "[]",
		"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1":     "[a1a8]",
		"2q1k3/1p5p/8/8/4N3/8/P4PPP/6K1 w - - 0 1": "[e4d6 e8d7 d6c8]",
		// Anything wins here, so the mate in 2 is no lesson.
		"2r3k1/5ppp/8/8/8/QQ6/4QPPP/4R1K1 w - - 0 1": "[]",
	} {
		g, _ := puzzleAt(t, fen, "")
		solution, err := New(Config{Percent: 10}).OnlyAnswer(t.Context(), g)
		if got := fmt.Sprint(solution); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", fen, got, err, want)
		}
	}
}
