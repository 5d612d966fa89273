package ui

import (
	"context"
	"slices"
	"sync/atomic"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// study is the review of the game on the table. Moves tried in it never reach the table.
type study struct {
	*UI
	arriving atomic.Pointer[coach.Review] // what the search has judged so far
	verdicts coach.Review
	done     bool

	trial     []variant.Ply // tried from the position in view
	promoting rules.Move    // waits for its piece
	tried     *coach.Verdict
	judging   task.Task[func()]
	drill     drill
}

func (u *UI) study() *study {
	if d := u.top(); d != nil {
		return d.study
	}
	return nil
}

func (u *UI) reviewable() bool {
	return u.table.Phase() == play.Over && u.chess() != nil && len(u.table.Game().Moves()) > 0
}

func (u *UI) openReview() {
	s := &study{UI: u}
	d := &dialog{name: reviewDialog, title: "Review", place: docked, study: s, list: s.layout, buttons: s.buttons, closed: s.judging.Stop}
	u.closeAll()
	u.autoplay(false)
	u.open(d)
	u.followMoves = true
	record, judge := u.table.Record(u.now), u.coach()
	d.work.Start(u.host.Wake, func(ctx context.Context) func() {
		if review, ok := coach.Stored(record); ok {
			return func() { s.finish(review) }
		}
		var soFar coach.Review
		review, err := judge.Review(ctx, record, func(v coach.Verdict) {
			soFar = append(soFar, v)
			s.arriving.Store(new(slices.Clip(soFar)))
			u.host.Wake()
		})
		if err != nil {
			return func() { u.reply("The review stopped: " + err.Error()) }
		}
		annotated := coach.Annotate(record, review)
		return func() {
			s.finish(review)
			s.keep(annotated)
		}
	})
}

func (s *study) update() {
	if soFar := s.arriving.Load(); soFar != nil && !s.done {
		s.verdicts = *soFar
	}
	if answer, ok := s.judging.Poll(); ok {
		answer()
	}
}

func (s *study) finish(review coach.Review) {
	s.verdicts, s.done = review, true
	s.announce("Review finished. White " + s.accuracy(rules.White) + ", Black " + s.accuracy(rules.Black))
}

// keep stores the review with its game. Someone else's file is never changed: its game is copied.
func (s *study) keep(annotated *pgn.Game) {
	s.table.Annotate(annotated)
	s.digest = digest{}
	if s.table.Game().Mode != play.Replay {
		return
	}
	games, origin := s.config.Library, s.origin
	s.chores.Go(func() {
		defer crash.Guard()
		tree, err := game.FromPGN(annotated)
		if err == nil {
			_, err = games.Keep(origin, tree)
		}
		if err != nil {
			s.host.Post("The review was not saved: " + err.Error())
		} else if origin == "" {
			s.host.Post("The game and its review are kept in My games")
		}
	})
}

// verdict returns what the coach thinks of the move on the board, once it knows.
func (s *study) verdict() *coach.Verdict {
	switch view := s.table.View(); {
	case len(s.trial) > 0:
		return s.tried
	case view > 0 && view <= len(s.verdicts) && !s.drill.on():
		return &s.verdicts[view-1]
	}
	return nil
}

// onShown follows a step through the game, and adds to its announcement.
func (s *study) onShown(said string) string {
	s.takeBack()
	if s.drill.on() && s.table.View() != s.drill.ply() {
		s.drill = drill{}
	}
	if s.drill.on() {
		return s.drillText()
	}
	if s.verdict() == nil {
		return said
	}
	s.celebrate()
	return said + " " + s.text()
}

func (s *study) celebrate() {
	if v := s.verdict(); v.Label == coach.Brilliant {
		s.scene.Flourish(v.Played.Move().To, badges[coach.Brilliant].color)
	}
}

// text is what the coach says about the board.
func (s *study) text() string {
	v := s.verdict()
	switch {
	case s.drill.on():
		return s.drillText()
	case len(s.trial) > 0:
		return s.trialText()
	case v != nil:
		return v.Sentence
	case s.table.View() == 0:
		return "Step through the game, or move a piece to try an idea of your own."
	}
	return "The coach has not reached this move yet."
}

// arrow is the better move, or after a move tried, the best reply.
func (s *study) arrow() rules.Move {
	switch v := s.verdict(); {
	case v == nil || s.drill.on():
	case len(s.trial) == 0:
		if better, ok := v.Better(); ok {
			return better
		}
	case len(v.Played.Moves) > 1:
		return v.Played.Moves[1]
	}
	return rules.Move{}
}
