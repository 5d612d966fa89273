package main

import (
	"context"
	"errors"
	"time"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/rules"
)

// The ways to forfeit.
const (
	timeLoss    = "time_loss"
	illegalMove = "illegal_move"
	crash       = "crash"
)

// A game is adjudicated once both players have seen this lead for this long.
const (
	decisiveScore = 800
	decisivePlies = 6
)

type record struct {
	result rules.Result
	reason string
	moves  string // as UCI's position command takes them
}

// play referees one game with package rules, which shares no code with either
// engine. The players are by colour.
func (m *match) play(ctx context.Context, position *rules.Position, players [2]*player) (record, error) {
	start, err := board.ParseFEN(position.FEN())
	if err != nil {
		return record{}, err
	}
	g := board.NewGame(start)
	clocks := uci.Go{Remaining: [2]time.Duration{m.base, m.base}, Increment: [2]time.Duration{m.increment, m.increment}}
	var lead streak
	for !position.Outcome().Over() {
		turn := position.Turn()
		p := players[turn]
		forfeit := func(reason string) record {
			p.forfeits[reason]++
			p.close()
			return record{rules.Win(turn.Other()), reason, g.UCI()}
		}

		began := time.Now()
		answer, err := p.move(ctx, g, clocks)
		left := clocks.Remaining[turn] - time.Since(began)
		if p.clocked() && left < 0 || errors.Is(err, context.DeadlineExceeded) {
			return forfeit(timeLoss), nil
		}
		if err != nil {
			return forfeit(crash), nil
		}
		if p.clocked() {
			clocks.Remaining[turn] = left + m.increment
		}

		move, err := position.ParseMove(answer.Move)
		if err == nil {
			position, err = position.Play(move)
		}
		if err == nil {
			err = g.PlayText(answer.Move)
		}
		if err != nil {
			return forfeit(illegalMove), nil
		}
		lead.add(turn, answer.Score)
		if m.adjudicate && lead.plies >= decisivePlies {
			return record{rules.Win(lead.side), "adjudicated", g.UCI()}, nil
		}
	}
	return record{position.Outcome().Result, position.Outcome().Reason.String(), g.UCI()}, nil
}

// streak counts the plies for which one side has been thought to be winning.
type streak struct {
	side  rules.Color
	plies int
}

func (s *streak) add(mover rules.Color, score int) {
	leader := mover
	if score < 0 {
		leader = mover.Other()
		score = -score
	}
	if leader != s.side {
		*s = streak{side: leader}
	}
	s.plies++
	if score < decisiveScore {
		s.plies = 0
	}
}
