package soak

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

// forbidden are the controls that would end the run, or lead out of its own folder.
var forbidden = []string{"quit", "up"}

var (
	screen    = image.Pt(640, 480)
	usualSize = image.Pt(400, 250)
)

// A session is one run of the game. It looks for faults after every input, and keeps the first.
type session struct {
	*rig.Game
	t        *testing.T
	hands    *rig.Hands
	limit    time.Duration // a longer silence is a hang
	now      rig.State
	fault    error
	batching bool // inputs do not wait for their outcome, so that several share a frame
	coverage
	recent []string
}

func start(t *testing.T, options rig.Options, args ...string) *session {
	t.Helper()
	// Random letters can name an engine, so there is no program to find but a voice that says nothing.
	programs := t.TempDir()
	if err := os.Symlink("/bin/true", filepath.Join(programs, "espeak-ng")); err != nil {
		t.Fatal(err)
	}
	options.Screen = screen
	options.Offline = true
	options.Env = append(options.Env, "PATH="+programs, "GRID_FORBID="+strings.Join(forbidden, " "),
		"GORACE=atexit_sleep_ms=0", "LP_NUM_THREADS=0") // in so small a window, threads cost more than they draw
	g := options.Start(t, append([]string{"--seed", fmt.Sprint(*seed), "--size", fmt.Sprintf("%dx%d", usualSize.X, usualSize.Y)}, args...)...)
	return &session{Game: g, t: t, hands: g.Hands(), limit: time.Minute, now: g.State(), coverage: newCoverage()}
}

// did counts an input, and waits for its outcome.
func (s *session) did(kind string, what any) {
	if s.fault != nil {
		return
	}
	s.inputs[kind]++
	s.recent = append(s.recent[max(0, len(s.recent)-30):], fmt.Sprint(kind, " ", what))
	if !s.batching {
		s.look()
	}
}

func (s *session) look() {
	switch {
	case s.fault != nil:
	case s.hands.Sync(s.limit):
		before := s.now
		s.now = s.State()
		s.fault = s.probeError()
		s.saw(before, s.now)
	case s.Running():
		s.Abort()
		s.fault = fmt.Errorf("the game hangs:\n%s", s.Stderr())
	default:
		s.fault = fmt.Errorf("the game ended with status %d:\n%s%s", s.Wait(), s.Stderr(), s.reports())
	}
}

// probeError is whatever the race detector or the probes have said.
func (s *session) probeError() error {
	if said := s.Stderr(); said != "" {
		return fmt.Errorf("on standard error:\n%.8000s", said)
	}
	return nil
}

// reports returns the text of every crash report.
func (s *session) reports() string {
	return readAll(s.t, filepath.Join(s.DataDir, "crashes", "*.txt"))
}

// readAll joins the files that match a pattern.
func readAll(t *testing.T, pattern string) string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all.Write(text)
	}
	return all.String()
}

// until waits for something that the game must come to by itself.
func (s *session) until(what string, holds func() bool) {
	deadline := time.Now().Add(s.limit)
	for s.fault == nil && !holds() {
		time.Sleep(10 * time.Millisecond)
		if time.Now().After(deadline) {
			s.fault = fmt.Errorf("waited in vain for %s", what)
		}
		s.look()
	}
}

// quit ends the run, at which leaks come to light, and returns its first fault.
func (s *session) quit() error {
	if s.fault != nil {
		return s.fault
	}
	s.CloseWindow()
	if status := s.Wait(); status != 0 {
		return fmt.Errorf("the game quit with status %d:\n%s%s", status, s.Stderr(), s.reports())
	}
	return s.probeError()
}

func (s *session) key(chord string) {
	s.hands.Key(chord)
	s.did("key", chord)
}

// write types a word in one burst, which counts as one input.
func (s *session) write(word string, then ...string) {
	for _, key := range append(strings.Split(word, ""), then...) {
		s.hands.Key(key)
	}
	s.did("word", word)
}

func (s *session) click(at image.Point, what string) {
	s.hands.Move(at)
	s.hands.Down(1)
	s.hands.Up(1)
	s.did("click", what)
}

// press clicks a control once it is offered.
func (s *session) press(id string) {
	var c rig.Control
	s.until("the control "+id, func() (offered bool) {
		c, offered = s.now.Control(id)
		return offered && s.now.Still
	})
	s.click(c.Centre(), id)
}

func (s *session) square(name string) image.Point {
	return image.Pt(int(s.now.Squares[name][0]), int(s.now.Squares[name][1]))
}
