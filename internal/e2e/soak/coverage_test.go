package soak

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grandmastergrid/internal/e2e/rig"
)

// coverage counts what a run has done and reached.
type coverage struct {
	inputs  map[string]int // by kind
	tried   map[string]int // by dialog and control
	dialogs map[string]int // how often each came to the top
	screens map[string]int // likewise, of those that fill the window
	results map[string]int
	plies   int
}

func newCoverage() coverage {
	return coverage{inputs: map[string]int{}, tried: map[string]int{}, dialogs: map[string]int{}, screens: map[string]int{}, results: map[string]int{}}
}

func (c *coverage) saw(before, now rig.State) {
	if now.Dialog != before.Dialog && now.Dialog != "" {
		c.dialogs[now.Dialog]++
	}
	if now.Screen != before.Screen {
		c.screens[now.Screen]++
	}
	more := len(now.Moves) - len(before.Moves)
	if before.Phase == "over" || more < 0 || more > 2 || !slices.Equal(now.Moves[:len(before.Moves)], before.Moves) {
		return // it is another game
	}
	c.plies += more
	if before.Result == "*" && now.Result != "*" {
		c.results[now.Result]++
	}
}

func (c *coverage) made() (total int) {
	for _, count := range c.inputs {
		total += count
	}
	return total
}

// summary takes the kinds of game and the friend's doings from what the probes and the friend printed.
func (c *coverage) summary(printed string) string {
	modes := map[string]int{}
	friend := map[string]int{}
	for line := range strings.Lines(printed) {
		if mode, ok := strings.CutPrefix(strings.TrimSpace(line), "playing "); ok {
			modes[mode]++
		}
		if action, ok := strings.CutPrefix(strings.TrimSpace(line), friendPrefix); ok {
			friend[action]++
		}
	}
	return fmt.Sprintf("inputs: %s\nmodes: %s\nthe friend: %s\nscreens: %s\ndialogs: %s\n%d different controls pressed, %d plies seen played, games finished: %s",
		tally(c.inputs), tally(modes), tally(friend), tally(c.screens), tally(c.dialogs), len(c.tried), c.plies, tally(c.results))
}

func tally(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s ×%d", name, counts[name]))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
