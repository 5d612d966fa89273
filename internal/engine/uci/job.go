package uci

import (
	"context"
	"fmt"
	"slices"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// job is a go command at work on its own goroutine.
type job struct {
	cancel  context.CancelFunc
	done    chan struct{}
	endless bool          // only stop will end it
	onHit   time.Duration // how long to go on after ponderhit; 0 unless pondering
}

func (s *server) start(words []string) {
	if s.game == nil {
		s.say("info string there is no position to search; send a valid one\nbestmove 0000")
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, done: make(chan struct{})}
	s.job = j
	game, settings := s.game, s.settings
	work := func() { s.perft(ctx, game.Position, min(max(numberAfter(words, "perft"), 1), engine.MaxDepth)) }
	if !slices.Contains(words, "perft") {
		limits := parseGo(words, &game.Position)
		limits.Lines, limits.Progress = settings.lines, s.report
		// The protocol forbids answering these two before being told to.
		held := slices.Contains(words, "infinite") || slices.Contains(words, "ponder")
		if slices.Contains(words, "ponder") {
			j.onHit, _ = limits.Clock.Budget()
			j.onHit = max(j.onHit, limits.MoveTime)
		}
		if held {
			limits.Clock, limits.MoveTime = engine.Clock{}, 0
		}
		j.endless = held || limits.Depth == 0 && limits.Nodes == 0 && limits.Mate == 0 && limits.MoveTime == 0 &&
			limits.Clock.Remaining == 0 && settings.level == engine.FullStrength
		e := s.prepare()
		work = func() {
			result := e.Play(ctx, game, settings.level, uint64(settings.seed), limits)
			if held {
				<-ctx.Done()
			}
			s.conclude(&game.Position, result)
		}
	}
	go func() {
		defer close(j.done)
		work()
	}()
}

func (s *server) ponderHit() {
	if j := s.job; j != nil && j.onHit > 0 {
		time.AfterFunc(j.onHit, j.cancel)
		j.endless, j.onHit = false, 0
	}
}

// finish waits for the job to reach its limit, and stops one that has none.
func (s *server) finish() {
	if s.job != nil && !s.job.endless {
		<-s.job.done
	}
	s.stop()
}

func (s *server) stop() {
	if s.job != nil {
		s.job.cancel()
		<-s.job.done
		s.job = nil
	}
}

func (s *server) report(r engine.Result) {
	for i, line := range r.Lines {
		score := fmt.Sprint("cp ", line.Score)
		if moves, mate := engine.MateIn(line.Score); mate {
			score = fmt.Sprint("mate ", moves)
		}
		s.say("info depth %d seldepth %d multipv %d score %s nodes %d nps %.0f time %d pv %s",
			r.Depth, max(r.Deepest, r.Depth), i+1, score, r.Nodes,
			float64(r.Nodes)/max(r.Time, time.Microsecond).Seconds(), r.Time.Round(time.Millisecond).Milliseconds(), board.Line(line.Moves))
	}
}

func (s *server) conclude(p *board.Position, r engine.Result) {
	s.report(r)
	switch {
	case len(r.Lines) == 0 && p.Checkers != 0:
		s.say("info depth 0 score mate 0\nbestmove 0000")
	case len(r.Lines) == 0:
		s.say("info depth 0 score cp 0\nbestmove 0000")
	case len(r.Lines[0].Moves) == 1:
		s.say("bestmove %v", r.Lines[0].Moves[0])
	default:
		s.say("bestmove %v ponder %v", r.Lines[0].Moves[0], r.Lines[0].Moves[1])
	}
}
