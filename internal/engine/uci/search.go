package uci

import (
	"context"
	"fmt"
	"slices"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// newJob reads a go command. The job keeps the position and the settings as they are now.
func (s *server) newJob(words []string) *job {
	game := s.game
	switch {
	case game == nil:
		return &job{run: func(context.Context) {
			s.send("info string there is no position to search; send a valid one\nbestmove 0000")
		}}
	case slices.Contains(words, "perft"):
		depth := min(max(numberAfter(words, "perft"), 1), engine.MaxDepth)
		return &job{run: func(ctx context.Context) { s.perft(ctx, game.Position, depth) }}
	}
	return s.newSearch(game, words)
}

func (s *server) newSearch(game *board.Game, words []string) *job {
	settings := s.settings
	gameNumber := s.games
	limits := parseGo(words, &game.Position)
	limits.Lines = settings.lines
	limits.Progress = s.report

	allowed := timeAllowed(limits)
	limited := limits.Depth > 0 || limits.Nodes > 0 || limits.Mate > 0 || allowed > 0 || settings.level < engine.FullStrength
	infinite := slices.Contains(words, "infinite")
	j := &job{unlimited: infinite || !limited}

	// The protocol forbids an infinite or pondering search to answer before it is told to.
	mayAnswer := make(chan struct{})
	switch {
	case infinite:
		limits = untimed(limits)
	case slices.Contains(words, "ponder"):
		limits.Brisk = limits.Clock.Remaining > 0 // a forced move or a proven mate still ends it early
		limits = untimed(limits)
		j.ponder = &ponder{hit: mayAnswer, allowed: allowed}
	default:
		close(mayAnswer)
	}
	j.run = func(ctx context.Context) {
		e := s.holder.get(settings.size(), gameNumber)
		result := e.Play(ctx, game, settings.level, uint64(settings.seed), limits)
		select {
		case <-mayAnswer:
		case <-ctx.Done():
		}
		s.sendBestMove(&game.Position, result)
	}
	return j
}

// timeAllowed returns how long the limits would give a move, or 0 if they set no time.
func timeAllowed(limits engine.Limits) time.Duration {
	if limits.Clock.Remaining == 0 {
		return limits.MoveTime
	}
	target, _ := limits.Clock.Budget()
	if limits.MoveTime > 0 {
		target = min(target, limits.MoveTime)
	}
	return max(target, 1)
}

func untimed(limits engine.Limits) engine.Limits {
	limits.Clock = engine.Clock{}
	limits.MoveTime = 0
	return limits
}

func (s *server) report(r engine.Result) {
	for i, line := range r.Lines {
		score := fmt.Sprint("cp ", line.Score)
		if moves, mate := engine.MateIn(line.Score); mate {
			score = fmt.Sprint("mate ", moves)
		}
		s.send("info depth %d seldepth %d multipv %d score %s nodes %d nps %.0f time %d pv %s",
			r.Depth, max(r.Deepest, r.Depth), i+1, score, r.Nodes,
			float64(r.Nodes)/max(r.Time, time.Microsecond).Seconds(), r.Time.Round(time.Millisecond).Milliseconds(), board.Line(line.Moves))
	}
}

func (s *server) sendBestMove(p *board.Position, r engine.Result) {
	s.report(r)
	switch {
	case len(r.Lines) == 0 && p.Checkers != 0:
		s.send("info depth 0 score mate 0\nbestmove 0000")
	case len(r.Lines) == 0:
		s.send("info depth 0 score cp 0\nbestmove 0000")
	case len(r.Lines[0].Moves) == 1:
		s.send("bestmove %v", r.Lines[0].Moves[0])
	default:
		s.send("bestmove %v ponder %v", r.Lines[0].Moves[0], r.Lines[0].Moves[1])
	}
}
