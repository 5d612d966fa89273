package uci

import (
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/engine"
)

// settings holds the values of the options that Serve offers.
type settings struct{ hash, threads, lines, level, seed int }

var defaults = settings{hash: 16, threads: 1, lines: 1, level: engine.FullStrength}

// size returns the size of the engine. The weaker levels ignore Hash and Threads,
// which would change how they play.
func (s *settings) size() size {
	if s.level < engine.FullStrength {
		return size{}
	}
	return size{hash: s.hash, threads: s.threads}
}

type spin struct {
	name     string
	value    *int
	min, max int
}

func (s *settings) spins() []spin {
	return []spin{
		{"Hash", &s.hash, 1, 4096},
		{"Threads", &s.threads, 1, 64},
		{"MultiPV", &s.lines, 1, 256},
		{"Level", &s.level, 1, engine.FullStrength},
		{"Seed", &s.seed, 0, 1<<31 - 1},
	}
}

func (s *server) sendIdentity() {
	s.send("id name Grandmaster Grid\nid author the Grandmaster Grid project")
	for _, o := range defaults.spins() {
		s.send("option name %s type spin default %d min %d max %d", o.name, *o.value, o.min, o.max)
	}
	s.send("option name Ponder type check default false\nuciok")
}

func (s *server) setOption(words []string) {
	var value string
	if i := slices.Index(words, "value"); i >= 0 {
		value = strings.Join(words[i+1:], " ")
		words = words[:i]
	}
	name := strings.TrimPrefix(strings.Join(words, " "), "name ")
	if strings.EqualFold(name, "Ponder") {
		return // it only announces that go ponder may come
	}
	spins := s.settings.spins()
	i := slices.IndexFunc(spins, func(o spin) bool { return strings.EqualFold(o.name, name) })
	if i < 0 {
		s.send("info string there is no option %q; uci lists them", name)
		return
	}
	o := spins[i]
	n, err := strconv.Atoi(value)
	if err != nil || n < o.min || n > o.max {
		s.send("info string %s stays %d: it takes a number from %d to %d", o.name, *o.value, o.min, o.max)
		return
	}
	*o.value = n
}
