package league

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

func replay(t testing.TB, r Record) *Position {
	t.Helper()
	p := Start(r.Seed)
	for _, a := range r.Actions {
		var err error
		p, err = p.Play(a)
		if err != nil {
			t.Fatal(a, err)
		}
	}
	return p
}

func placement(b rules.Board) string {
	var ranks []string
	for rank := 7; rank >= 0; rank-- {
		row := ""
		for _, piece := range b[8*rank:][:8] {
			row += string([]string{" PNBRQK", " pnbrqk"}[piece.Color][piece.Kind])
		}
		for gap := 8; gap > 0; gap-- {
			row = strings.ReplaceAll(row, strings.Repeat(" ", gap), fmt.Sprint(gap))
		}
		ranks = append(ranks, row)
	}
	return strings.Join(ranks, "/")
}

// The games were played by another program from the same rules.
func TestRecordedGames(t *testing.T) {
	const folder = "../../../shared/data/league"
	table, err := os.ReadFile(filepath.Join(folder, "EXPECTED.tsv"))
	if err != nil {
		t.Skip("the recorded games are not part of the project:", err)
	}
	for _, want := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, _, _ := strings.Cut(want, "\t")
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		record, err := ReadRecord(strings.NewReader(string(text)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		p := replay(t, record)
		got := fmt.Sprintf("%s\t%d\t%v\t%v\t%s", name, p.State().Turn-1, p.Outcome().Result, p.Outcome().Reason, placement(p.Board()))
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if written := record.String(); strings.Join(strings.Fields(written), " ") != strings.Join(strings.Fields(string(text)), " ") {
			t.Errorf("%s is written as\n%s", name, written)
		}
	}
}
