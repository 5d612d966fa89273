package words

import (
	"cmp"
	"testing"
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSentence(t *testing.T) {
	for text, sentence := range map[string]string{
		"": "", " ": "", "élan": "Élan.", "why?": "Why?", "done.\n": "Done.", "pawn to e4": "Pawn to e4.", "e4, empty": "E4, empty.",
		"bxc3 is illegal": "bxc3 is illegal.", "games/old is gone": "games/old is gone.",
	} {
		want(t, Sentence(text), sentence)
	}
}

func TestTheBoardInWords(t *testing.T) {
	p, err := rules.ParseFEN("1r2k3/P7/8/3pP3/8/2N5/8/R3K2R w KQ d6 0 9")
	if err != nil {
		t.Fatal(err)
	}
	before := variant.ChessPosition{Position: p}
	for san, text := range map[string]string{
		"e6":      "White pawn to e6. Black to move",
		"Nxd5":    "White knight takes pawn on d5. Black to move",
		"exd6":    "White pawn takes pawn en passant on d6. Black to move",
		"O-O":     "White castles kingside. Black to move",
		"O-O-O":   "White castles queenside. Black to move",
		"a8=N":    "White pawn to a8 and becomes a knight. Black to move",
		"axb8=Q+": "White pawn takes rook on b8 and becomes a queen. Black is in check",
	} {
		m, err := p.ParseMove(san)
		if err != nil {
			t.Fatal(err)
		}
		step, err := before.Play(variant.Action(m.String()))
		if err != nil {
			t.Fatal(err)
		}
		want(t, Step(before, step)+". "+Turn(step.After), text)
	}
	want(t, Step(before, variant.Step{}), "White passes")
	want(t, Square(p.Board(), 57), "b8, black rook")
	want(t, Square(p.Board(), 1), "b1, empty")
}

func TestEndings(t *testing.T) {
	friends := &play.Setup{Mode: play.Hotseat}
	black := &play.Setup{Mode: play.Computer, Side: rules.Black, Strength: play.Strength{Engine: play.Stockfish}}
	for _, c := range []struct {
		setup  *play.Setup
		result rules.Result
		reason rules.Reason
		text   string
	}{
		{friends, rules.Undecided, rules.Ongoing, "Unfinished game."},
		{friends, rules.WhiteWins, rules.Ongoing, "White wins."},
		{friends, rules.BlackWins, rules.Checkmate, "Checkmate by Black. Black wins."},
		{&play.Setup{Mode: play.Hotseat, Names: [2]string{"Ann", "Ben"}}, rules.BlackWins, rules.Ongoing, "Ben wins."},
		{black, rules.BlackWins, rules.Timeout, "White ran out of time. You win on time."},
		{black, rules.WhiteWins, rules.Resignation, "Black resigned. Stockfish wins."},
		{black, rules.Draw, rules.Timeout, "Time ran out, but no mate was possible. Draw."},
	} {
		outcome := rules.Outcome{Result: c.result, Reason: c.reason}
		reason := Reason(outcome)
		if winner, decided := c.result.Winner(); decided {
			reason = Win(c.reason, Name(c.setup, winner), Name(c.setup, winner.Other()))
		}
		want(t, Ending(c.setup, outcome, reason), c.text)
	}
	told := map[string]bool{"": true}
	for reason := rules.Checkmate; reason <= rules.Agreement; reason++ {
		text := cmp.Or(Reason(rules.Outcome{Result: rules.Draw, Reason: reason}), Win(reason, "Ann", "Ben"))
		if told[text] {
			t.Errorf("%v has no words of its own", reason)
		}
		told[text] = true
	}
}

func TestResigningNamesThePlayers(t *testing.T) {
	named := &play.Setup{Mode: play.Hotseat, Names: [2]string{"Ann", "Ben"}}
	alone := &play.Setup{Mode: play.Computer, Strength: play.Strength{Engine: play.Stockfish}}
	want(t, Resigning(named, rules.Black, false), "Ben gives up, and Ann wins the game.")
	want(t, Resigning(alone, rules.White, false), "You give up, and Stockfish wins the game.")
	want(t, Resigning(&play.Setup{Mode: play.Hotseat}, rules.White, true), "White gives up. Since Black could never mate, the game is drawn.")
}

func TestNumbers(t *testing.T) {
	want(t, Clock(0, true), "0:00.0")
	want(t, Clock(9999*time.Millisecond, true), "0:09.9")
	want(t, Clock(time.Hour-1, false), "59:59")
	want(t, Clock(time.Hour+61*time.Second, false), "1:01:01")
	want(t, Points(0)+" "+Points(.5)+" "+Points(2)+" "+Points(10.5), "0 ½ 2 10½")
}
