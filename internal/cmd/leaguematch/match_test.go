package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/internal/league/engine"
	"grandmastergrid/rules/league"
)

func TestMatch(t *testing.T) {
	m := match{players: [2]player{{level: engine.Easy}, {level: engine.Medium}}, games: 2, seed: 1, folder: t.TempDir(), log: io.Discard}
	var out strings.Builder
	if err := m.run(context.Background(), &out); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(out.String(), "Easy against Medium: won 0, drew 0, lost 2: 0.0%") {
		t.Error(out.String())
	}
	saved, err := os.ReadFile(filepath.Join(m.folder, "002.league"))
	if err != nil {
		t.Fatal(err)
	}
	if record, err := league.ReadRecord(strings.NewReader(string(saved))); err != nil || len(record.Actions) == 0 {
		t.Error(record, err)
	}
}
