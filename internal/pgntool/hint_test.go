package pgntool_test

import (
	"strings"
	"testing"

	"grandmastergrid/internal/pgntool"
)

const (
	backRank    = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
	backRankRow = "a1a8\tbackRankMate mate\tRa8# mates on the back rank.\n"
	fork        = "q3k3/7p/8/3N4/8/8/5PPP/6K1 w - -"
	forkRow     = "d5c7\tfork\tNc7+ forks the king and queen.\n"
)

func TestEachPositionGetsARowHoweverTheListIsSaved(t *testing.T) {
	for name, text := range map[string]string{
		"plain":     backRank + "\n" + fork + "\n",
		"Windows":   "\ufeff" + backRank + "\r\n\r\n" + fork,
		"EPD":       "# two\n" + backRank + "\n" + fork + ` bm Nc7+; id "fork";` + "\n",
		"numbered":  "1. " + backRank + "\n2. " + fork + "\n",
		"exported":  `"` + backRank + "\"\n\"\"\n\"" + fork + "\"\n",
		"only tabs": backRank + "\n\t\n" + fork + "\n",
	} {
		out, report, err := run(pgntool.Hinter{Coach: quick("")}.Hint, text)
		if out != backRankRow+forkRow || report != "" || err != nil {
			t.Errorf("%s: %q, %q, %v", name, out, report, err)
		}
	}
}

func TestABadLineIsNamedAndTheRestAreAnswered(t *testing.T) {
	for _, bad := range []string{"not a position", "6k1/5ppp/8/8", "8/8/8/8/8/8/8/8 w - - 0 1"} {
		out, report, err := run(pgntool.Hinter{Coach: quick("")}.Hint, backRank+"\n\n"+bad+"\n"+fork)
		if out != backRankRow+forkRow || !strings.HasPrefix(report, "line 3: ") || err == nil || !strings.HasPrefix(err.Error(), "1 of 3 positions") {
			t.Errorf("%s: %q, %q, %v", bad, out, report, err)
		}
	}
}

func TestAHeadingIsNamedAndIsNoFault(t *testing.T) {
	out, report, err := run(pgntool.Hinter{Coach: quick("")}.Hint, "Week 3\n"+fork)
	if out != forkRow || !strings.HasPrefix(report, "line 1: ") || err != nil {
		t.Errorf("%q, %q, %v", out, report, err)
	}
	out, report, err = run(pgntool.Hinter{Coach: quick("")}.Hint, mate+mate)
	if out != "" || report != "" || err == nil || !strings.HasPrefix(err.Error(), "line 1 is no FEN") {
		t.Errorf("a file of games gives %q, %q, %v", out, report, err)
	}
}

func TestAnEmptyListIsRefused(t *testing.T) {
	if _, _, err := run(pgntool.Hinter{Coach: quick("")}.Hint, "\n# none yet\n"); err == nil {
		t.Error("no error")
	}
}

func TestAPositionWithNoMoveStillGetsItsRow(t *testing.T) {
	out, _, err := run(pgntool.Hinter{Coach: quick("")}.Hint, "R5k1/5ppp/8/8/8/8/8/4K3 b - -\n7k/5Q2/6K1/8/8/8/8/8 b - -")
	if out != "0000\t\tBlack is checkmated.\n0000\t\tBlack is stalemated.\n" || err != nil {
		t.Errorf("%q, %v", out, err)
	}
}
