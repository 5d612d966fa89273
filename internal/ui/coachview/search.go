package coachview

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/rules"
)

// Search reviews one game in the background. It belongs to the screen that has the game, so that the
// result card and the review share it. The zero value is idle.
type Search struct {
	Verdicts coach.Review // so far
	Done     bool

	latest   *game.Node // the end of the game being reviewed
	arriving *atomic.Pointer[coach.Review]
	work     task.Task[searchResult]
}

type searchResult struct {
	verdicts coach.Review
	reviewed *game.Game // nil if the game held them already
	err      error
}

// Of reports whether the search is for the game that ends at a node.
func (s *Search) Of(latest *game.Node) bool { return s.latest == latest }

// Start reviews the game that ends at a node, unless its record holds a review already. It keeps the record.
func (s *Search) Start(env *ui.Env, teacher *coach.Coach, latest *game.Node, record *game.Game) {
	s.Stop()
	arriving := new(atomic.Pointer[coach.Review])
	s.latest = latest
	s.arriving = arriving
	s.work.Start(env.Host.Wake, func(ctx context.Context) searchResult {
		return search(ctx, teacher, record, func(soFar coach.Review) {
			arriving.Store(&soFar)
			env.Host.Wake()
		})
	})
}

func search(ctx context.Context, teacher *coach.Coach, g *game.Game, progress func(coach.Review)) searchResult {
	record := g.PGN()
	if verdicts, ok := coach.Stored(record); ok {
		return searchResult{verdicts: verdicts}
	}
	var soFar coach.Review
	verdicts, err := teacher.Review(ctx, record, func(v coach.Verdict) {
		soFar = soFar.With(v)
		progress(soFar)
	})
	if err != nil {
		return searchResult{err: err}
	}
	reviewed, err := game.FromPGN(coach.Annotate(record, verdicts))
	return searchResult{verdicts: verdicts, reviewed: reviewed, err: err}
}

// Stop cancels the search, and forgets what it has found.
func (s *Search) Stop() {
	s.work.Stop()
	*s = Search{}
}

// Running reports whether verdicts are still to come.
func (s *Search) Running() bool { return s.work.Running() }

// Update collects what has been found. Once, it returns the game with a new review written into it.
func (s *Search) Update(env *ui.Env) (reviewed *game.Game) {
	if !s.Running() {
		return nil
	}
	if soFar := s.arriving.Load(); soFar != nil {
		s.Verdicts = *soFar
	}
	result, done := s.work.Poll()
	switch {
	case !done:
		return nil
	case result.err != nil:
		s.Stop()
		env.Notices.Reply("The review stopped: " + result.err.Error())
		return nil
	}
	s.Verdicts = result.verdicts
	s.Done = true
	env.Widgets.Stale = true // the screens above have had their update already
	return result.reviewed
}

// Accuracy writes a side's, or a dash if it has made no move.
func Accuracy(verdicts coach.Review, side rules.Color) string {
	if accuracy, ok := verdicts.Accuracy(side); ok {
		return fmt.Sprintf("%.0f%%", accuracy)
	}
	return "–"
}

// Accuracies is for announcing, so it leaves out a side that has made no move.
func Accuracies(verdicts coach.Review, name func(rules.Color) string) string {
	var sides []string
	for side := range rules.Color(2) {
		if _, moved := verdicts.Accuracy(side); moved {
			sides = append(sides, name(side)+" "+Accuracy(verdicts, side))
		}
	}
	return strings.Join(sides, ", ")
}
