// Package soak maltreats the real game, built with the race detector and with the probes that check
// it from inside. By default its runs are short: see "make soak".
package soak

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

var (
	seed   = flag.Uint64("seed", 1, "settles the monkey's choices")
	inputs = flag.Int("inputs", 300, "how many clicks, drags, keys, pastes and resizes the monkey makes")
	games  = flag.Int("games", 4, "over how many games memory must stay flat")
)

// The race detector is spared the mixer's arithmetic on samples, which would take half a core.
func TestMain(m *testing.M) {
	if dataDir, is := rig.AsNeighbour(); is {
		beFriend(dataDir)
	}
	rig.Main(m, "-race", "-tags", "probe", "-gcflags", "grandmastergrid/audio/internal/dsp=-race=false")
}

// Most inputs go where frames are cheap.
func TestMonkey(t *testing.T) {
	t.Parallel()
	runMonkey(t, *inputs-*inputs/10, 1, rig.Options{}, "--quality", "fast", "--mute")
}

func TestMonkeyWithSoundAndShadows(t *testing.T) {
	t.Parallel()
	runMonkey(t, *inputs/10, 2, rig.Options{Sound: rig.NewSound(t)})
}

func runMonkey(t *testing.T, inputs int, stream uint64, options rig.Options, args ...string) {
	options.Neighbour = true
	m := newMonkey(start(t, options, args...), stream)
	began := time.Now()
	reported := 0
	m.hostGame() // so that even a short run goes online
	for m.made() < inputs && m.fault == nil {
		m.act()
		if m.made() >= reported+2000 {
			reported += 2000
			t.Logf("%d inputs after %v", reported, time.Since(began).Round(time.Second))
		}
	}
	if m.fault == nil {
		t.Logf("seed %d: %d inputs, %.1f a second, in %v of the game's processor time\n%s",
			*seed, m.made(), float64(m.made())/time.Since(began).Seconds(), m.CPUTime(), m.summary(m.Stdout()))
	}
	m.failOn(t, m.quit())
	if unseen := m.unseen(); inputs >= fullRun && len(unseen) > 0 {
		t.Errorf("the monkey never reached %v", unseen)
	}
}

func (s *session) failOn(t *testing.T, fault error) {
	t.Helper()
	if fault != nil {
		t.Fatalf("%v\n\nafter %d inputs, the last being %q\n\n%v", fault, s.made(), s.recent, s.State())
	}
}

func TestMemoryIsFlat(t *testing.T) {
	t.Parallel()
	data := t.TempDir() // the weakest computer is the quickest
	if err := os.WriteFile(filepath.Join(data, "settings.toml"), []byte("version = 1\nlevel = 1\nleague_level = 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	// The race detector's own records grow by tens of megabytes a game, and would be counted as the game's.
	options := rig.Options{DataDir: data, Binary: rig.BinaryWith(t, "-tags", "probe")}
	m := newMonkey(start(t, options, "--quality", "fast", "--mute", "--reduced-motion"), 3)
	before, after := m.overGames(*games)
	t.Logf("over %d games\nbefore: %v\nafter:  %v", *games, before, after)
	m.failOn(t, cmp.Or(m.quit(), grown(before, after, *games)))
}

func TestEachFaultIsNoticed(t *testing.T) {
	for fault, wanted := range map[string][]string{
		"panic":     {"the game ended"},
		"hang":      {"the game hangs", "probe_fault.go"},
		"race":      {"DATA RACE"},
		"gl-error":  {"OpenGL error 0x500"},
		"gl-object": {"1 OpenGL objects leaked", "OpenGL objects grew", "the process grew"},
		"goroutine": {"goroutines leaked", "goroutines grew"},
		"position":  {"is not the model's"},
		"memory":    {"the heap grew"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			s := startFaulty(t, fault)
			before := s.settledCensus()
			if fault == "hang" {
				s.limit = 2 * time.Second
			}
			s.key("ctrl+j")
			after := s.census()
			found := fmt.Sprint(s.quit(), grown(before, after, 1))
			for _, want := range wanted {
				if !strings.Contains(found, want) {
					t.Errorf("want %q, got: %s", want, found)
				}
			}
		})
	}
}

func startFaulty(t *testing.T, fault string) *session {
	return start(t, rig.Options{Env: []string{"GRID_FAULT=" + fault}}, "--quality", "fast", "--mute", "--reduced-motion", "--mode", "hotseat")
}
