package soak

import (
	"errors"
	"fmt"
	"strings"
)

// A census is what the game holds, just after collecting its garbage.
type census struct {
	heap, goroutines, glObjects, resident int
	working                               bool // a review, which holds engines of its own, or the like
}

func (c census) String() string {
	return fmt.Sprintf("heap %d kB, resident %d kB, %d goroutines, %d OpenGL objects besides the meshes", c.heap>>10, c.resident>>10, c.goroutines, c.glObjects)
}

func (s *session) census() (c census) {
	const heading = "census "
	taken := strings.Count(s.Stdout(), heading)
	s.key("ctrl+k")
	s.until("a census", func() bool { return strings.Count(s.Stdout(), heading) > taken })
	if s.fault == nil {
		_, s.fault = fmt.Sscan(strings.Split(s.Stdout(), heading)[taken+1], &c.heap, &c.goroutines, &c.glObjects, &c.working)
		c.resident = s.Resident()
	}
	return c
}

// settledCensus waits for work in the background, such as the opening book's loading, to end. What
// that holds for a moment would otherwise hide a later leak.
func (s *session) settledCensus() census {
	const quietRounds, slack = 3, 32 << 10
	s.until("work in the background to end", func() bool { return !s.census().working })
	last := s.census()
	for quiet := 0; quiet < quietRounds && s.fault == nil; {
		now := s.census()
		quiet++
		if now.goroutines != last.goroutines || max(now.heap, last.heap)-min(now.heap, last.heap) > slack {
			quiet = 0
		}
		last = now
	}
	return last
}

// grown allows for caches that fill late, such as the glyphs', and for each game's row in My games.
func grown(before, after census, games int) error {
	var faults []error
	for what, grew := range map[string]bool{
		"the heap":       after.heap > before.heap+512<<10+games<<10,
		"the process":    after.resident > before.resident+48<<20,
		"goroutines":     after.goroutines > before.goroutines+2,
		"OpenGL objects": after.glObjects > before.glObjects,
	} {
		if grew {
			faults = append(faults, fmt.Errorf("%s grew, from %v to %v", what, before, after))
		}
	}
	return errors.Join(faults...)
}

// overGames takes a census before and after that many games, once each kind has been played.
func (m *monkey) overGames(games int) (before, after census) {
	kinds := [][]string{
		{"variant-standard", "mode-hotseat"}, {"variant-standard", "mode-ai"}, {"variant-league", "mode-hotseat"}, {"variant-league", "mode-ai"},
	}
	for i := -len(kinds); i < games && m.fault == nil; i++ {
		if i == 0 {
			before = m.settledCensus()
		}
		m.shortGame(kinds[(i+len(kinds))%len(kinds)])
	}
	return before, m.settledCensus()
}

// shortGame plays a few moves from the new-game card, and resigns.
func (m *monkey) shortGame(choices []string) {
	const plies = 6
	if m.now.Dialog != "new-game" {
		m.press("new")
	}
	m.press("more")
	for _, id := range append(choices, "start") {
		m.press(id)
	}
	m.until("a game to begin", func() bool { return m.now.Dialog != "new-game" })
	for tries := 0; len(m.now.Moves) < plies && m.now.Phase != "over" && m.fault == nil; tries++ {
		m.move()
		if tries > 100*plies {
			m.fault = errors.New("no move can be made")
		}
		m.until("a turn", func() bool { return m.now.Phase != "thinking" && m.now.Phase != "animating" })
	}
	if m.now.Phase != "over" {
		m.press("pause")
		m.press("resign")
		m.press("confirm")
	}
	m.until("the ending", func() bool { return m.now.Dialog == "game-over" })
}
