// Package e2e drives the real game in a real window, as a player would. Its tests wait on
// conditions and never judge by the time that something took.
package e2e

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

const (
	startFEN  = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	endingFEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
)

// animated puts flags for a small, silent window before the given ones, which override them.
func animated(args ...string) []string {
	return append([]string{"--size", "720x480", "--quality", "fast", "--mute"}, args...)
}

// quick is for tests in which motion is not the point.
func quick(args ...string) []string { return append(animated(args...), "--reduced-motion") }

// tall has room for all of any dialog.
func tall(args ...string) []string { return append(quick(args...), "--size", "800x780") }

func hotseat(t *testing.T, args ...string) *rig.Game {
	t.Helper()
	return rig.Start(t, append(quick(args...), "--mode", "hotseat")...)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expect stops the test, showing the screen's state, unless something holds of it.
func expect(t *testing.T, s rig.State, what string, holds bool) {
	t.Helper()
	if !holds {
		t.Fatalf("want %s, but have:\n%v", what, s)
	}
}

// mentions checks that text has all the parts, in order.
func mentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	found := false
	for _, part := range parts {
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

// waitSaid waits until --announce has printed a sentence.
func waitSaid(t *testing.T, g *rig.Game, sentence string) {
	t.Helper()
	g.WaitFor("the announcement "+sentence, func(rig.State) bool { return strings.Contains(g.Stdout(), sentence) })
}

// waitTurn waits until that many plies are played and a person is to move.
func waitTurn(g *rig.Game, plies int) rig.State {
	return g.WaitFor("the player's turn", func(s rig.State) bool { return s.Still && s.Phase == "player" && len(s.Moves) == plies })
}

func faces(s rig.State, yaw float64) bool {
	return math.Abs(math.Remainder(s.Camera.Yaw-yaw, 360)) < .5
}

func offers(s rig.State, id string) bool {
	_, ok := s.Control(id)
	return ok
}

// labelled waits for a control whose label has the given words, and returns its id.
func labelled(g *rig.Game, words string) (id string) {
	g.WaitFor("a control that says "+words, func(s rig.State) bool {
		i := slices.IndexFunc(s.Controls, func(c rig.Control) bool { return strings.Contains(c.Label, words) })
		if i >= 0 {
			id = s.Controls[i].ID
		}
		return i >= 0
	})
	return id
}

// write makes a file, which can be run if it is a script, and returns its path.
func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	check(t, os.MkdirAll(dir, 0o700))
	path := filepath.Join(dir, name)
	check(t, os.WriteFile(path, []byte(content), 0o700))
	return path
}

// read is empty for a file that is not there yet.
func read(path string) string {
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		panic(err) // it is polled from callbacks that have no test at hand
	}
	return string(content)
}
