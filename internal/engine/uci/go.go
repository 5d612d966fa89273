package uci

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// Go holds the limits of a go command. Zero means no such limit.
type Go struct {
	Depth, Nodes int
	MoveTime     time.Duration
	Remaining    [2]time.Duration // by board.Color
	Increment    [2]time.Duration
}

func (g Go) String() string {
	text := "go"
	add := func(name string, value int64) {
		if value > 0 {
			text += fmt.Sprintf(" %s %d", name, value)
		}
	}
	// Rounded up, since a clock of zero would read as no clock.
	millis := func(d time.Duration) int64 { return (d + time.Millisecond - 1).Milliseconds() }
	add("wtime", millis(g.Remaining[board.White]))
	add("btime", millis(g.Remaining[board.Black]))
	add("winc", millis(g.Increment[board.White]))
	add("binc", millis(g.Increment[board.Black]))
	add("depth", int64(g.Depth))
	add("nodes", int64(g.Nodes))
	add("movetime", millis(g.MoveTime))
	return text
}

// parseGo reads a go command's words. A limit that is given as zero, less or
// junk becomes the least possible one, so that it still ends the search.
func parseGo(words []string, p *board.Position) engine.Limits {
	limit := func(name string) int {
		if !slices.Contains(words, name) {
			return 0
		}
		return min(max(numberAfter(words, name), 1), 1<<40)
	}
	side := "wb"[p.Turn : p.Turn+1]
	limits := engine.Limits{
		Depth:    limit("depth"),
		Nodes:    uint64(limit("nodes")),
		Mate:     limit("mate"),
		MoveTime: time.Duration(limit("movetime")) * time.Millisecond,
		Clock: engine.Clock{
			Remaining: time.Duration(limit(side+"time")) * time.Millisecond,
			Increment: time.Duration(limit(side+"inc")) * time.Millisecond,
			MovesToGo: max(numberAfter(words, "movestogo"), 0),
		},
	}
	if i := slices.Index(words, "searchmoves"); i >= 0 {
		for _, word := range words[i+1:] {
			if m, legal := p.ParseMove(strings.ToLower(word)); legal {
				limits.Moves = append(limits.Moves, m)
			}
		}
	}
	return limits
}
