package play

import (
	"runtime"

	"grandmastergrid/internal/coach"
)

// followReview has a finished game reviewed in the background, for as long as it stays as it ended.
func (s *Screen) followReview() {
	g := s.table.Game()
	if !g.Outcome().Over() || !s.search.Of(g.Latest()) {
		s.search.Stop()
	}
	// Without a core to spare, the search would make the ending's scene stutter.
	if s.reviewDue && (!s.board.Busy() || runtime.GOMAXPROCS(0) > coach.MostWorkers) {
		s.startReview()
	}
	if reviewed := s.search.Update(s.env); reviewed != nil {
		s.table.Annotate(reviewed, s.env.Now)
		s.config.Results.Review(s.Record(), s.search.Verdicts)
		s.panel.Refresh()
	}
}

// startReview does nothing if the review has begun already, or there can be none.
func (s *Screen) startReview() {
	s.reviewDue = false
	g := s.game()
	if g.Outcome.Over() && g.Reviewable() && !s.search.Of(g.Latest) {
		s.search.Start(s.env, s.config.Coach(g.Setup), g.Latest, s.Record())
	}
}

// reviewLater hands over the review of a finished game that is about to be left or taken back.
func (s *Screen) reviewLater() {
	if g := s.table.Game(); g.Outcome().Over() {
		s.config.Results.ReviewLater(s.Record(), s.config.Coach(&g.Setup))
	}
}

// review takes the place of the result card, which would otherwise come back beside an earlier position.
func (s *Screen) review() {
	s.ending.dismiss()
	s.startReview()
	s.config.Review(s.game(), s.panel.Shortcut, &s.search)
}
