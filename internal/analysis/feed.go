package analysis

import (
	"slices"
	"sync"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/rules"
)

// reportInterval keeps the first depths, which pass in no time, from each costing a frame.
const reportInterval = 150 * time.Millisecond

// feed collects the lines of one search, and reports them at intervals if they have changed.
type feed struct {
	position *rules.Position
	report   func([]Line)
	stop     chan struct{}
	reporter sync.WaitGroup

	mu      sync.Mutex
	ranked  [MostLines]rankedLine
	changed bool
}

type rankedLine struct {
	engine.Line
	depth int
}

func startFeed(position *rules.Position, report func([]Line)) *feed {
	f := &feed{position: position, report: report, stop: make(chan struct{})}
	f.reporter.Go(func() {
		defer crash.Guard()
		ticker := time.NewTicker(reportInterval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				f.flush()
			case <-f.stop:
				return
			}
		}
	})
	return f
}

// finish reports whatever is left to report.
func (f *feed) finish() {
	close(f.stop)
	f.reporter.Wait()
	f.flush()
}

// put takes one line, whose rank counts from 1.
func (f *feed) put(rank, depth int, line engine.Line) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if rank <= MostLines {
		f.ranked[rank-1] = rankedLine{line, depth}
		f.changed = true
	}
}

// replace takes all the lines at once.
func (f *feed) replace(depth int, lines []engine.Line) {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.ranked[:])
	for i, line := range lines[:min(len(lines), MostLines)] {
		f.ranked[i] = rankedLine{line, depth}
	}
	f.changed = true
}

func (f *feed) empty() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.ranked[0].Moves == nil
}

// flush leaves out a line whose move has since risen to a better rank, as happens while an outside
// engine is part way through a depth.
func (f *feed) flush() {
	f.mu.Lock()
	ranked := f.ranked
	changed := f.changed
	f.changed = false
	f.mu.Unlock()
	if !changed {
		return
	}
	var lines []Line
	for _, found := range ranked {
		line := newLine(f.position, found.depth, found.Line)
		sameMove := func(better Line) bool { return better.Moves[0] == line.Moves[0] }
		if len(line.Moves) > 0 && !slices.ContainsFunc(lines, sameMove) {
			lines = append(lines, line)
		}
	}
	f.report(lines)
}
