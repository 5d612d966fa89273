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

func TestStacksGoToTheFirstPlayer(t *testing.T) {
	m := match{players: [2]player{{level: engine.Easy, stacks: 3}, {level: engine.Medium}}, games: 1, log: io.Discard}
	m.players[0].events = map[league.EventKind]int{}
	m.players[1].events = map[league.EventKind]int{}
	end, err := m.play(context.Background(), &league.Record{Seed: 1}, [2]*player{&m.players[1], &m.players[0]}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if stacks := end.State().Sides[1].Stacks; stacks < 3 {
		t.Errorf("Black ends with %d stacks", stacks)
	}
	m.folder = t.TempDir()
	if err := m.run(context.Background(), io.Discard); err == nil {
		t.Error("it saved a record that cannot be replayed")
	}
}
