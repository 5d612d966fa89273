package pgntool_test

import (
	"io"
	"strings"
	"testing"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/pgntool"
)

const mate = "1. f3 e5 2. g4 Qh4# 0-1\n\n"

func quick(engine string) *coach.Coach { return coach.New(coach.Config{Engine: engine, Percent: 5}) }

func TestFaultsAreReportedAsCheckReportsThem(t *testing.T) {
	const text = mate + "1. e4 e5 2. Ke3 *\n\n" + mate
	var wantReport strings.Builder
	want := pgntool.Check(strings.NewReader(text), io.Discard, &wantReport)
	out, report, err := run(pgntool.Reviewer{Coach: quick("")}.Review, text)
	if err == nil || err.Error() != want.Error() || report != wantReport.String() || strings.Count(out, "g4 $4") != 2 {
		t.Errorf("%v, %q\n%s", err, report, out)
	}
}

func TestReviewingItsOwnOutputChangesNothing(t *testing.T) {
	once, report, err := run(pgntool.Reviewer{Coach: quick("")}.Review, mate)
	if err != nil || report != "" {
		t.Fatalf("%v, %q", err, report)
	}
	twice, report, err := run(pgntool.Reviewer{Coach: quick("")}.Review, once)
	if err != nil || report != "" || twice != once {
		t.Errorf("%v, %q\n%s\n%s", err, report, once, twice)
	}
}

func TestProgressIsWipedBeforeANotice(t *testing.T) {
	const last = "Reviewing game 1: 4 of 4 plies"
	_, report, err := run(pgntool.Reviewer{Coach: quick(t.TempDir() + "/gone"), Progress: true}.Review, mate)
	if err != nil || !strings.Contains(report, last+"\r"+strings.Repeat(" ", len(last))+"\rThe engine gone was not found") {
		t.Errorf("%v, %q", err, report)
	}
}

func TestAPlainReviewLacksOnlyTheRecords(t *testing.T) {
	full, _, err := run(pgntool.Reviewer{Coach: quick("")}.Review, mate)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{mate, full} {
		plain, _, err := run(pgntool.Reviewer{Coach: quick(""), Plain: true}.Review, text)
		plain = strings.Join(strings.Fields(plain), " ")
		if err != nil || strings.Contains(plain, "%grid") || strings.Contains(plain, "{}") || !strings.Contains(plain, "g4 $4 {[%eval #-1]} (2. ") {
			t.Errorf("%v\n%s", err, plain)
		}
	}
}
