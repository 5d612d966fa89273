package ui

import (
	"context"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// try plays a move beside the game, or first asks what a pawn should become.
func (s *study) try(m rules.Move) {
	if s.promoting = (rules.Move{}); m.Promotion == rules.NoKind && play.Promotes(s.shown(), m) {
		s.promoting = m
		s.c.SetFocus("promote-q")
		return
	}
	step, err := s.shown().Play(variant.Action(m.String()))
	if err != nil {
		s.sound(cue.Refused)
		return
	}
	s.trial = append(s.trial, variant.Ply{Step: step})
	s.scene.Play(m, s.layoutInView(), false)
	s.judge()
}

// judge asks the coach about the last move tried.
func (s *study) judge() {
	last := len(s.trial) - 1
	m, before, judge, drilling := s.trial[last].Action.Move(), s.gameTo(s.table.View()), s.coach(), s.drill.on()
	before.Moves, s.tried = append(before.Moves, s.triedLine()[:last]...), nil
	var fault coach.Verdict
	if drilling {
		fault = s.verdicts[s.drill.ply()]
	}
	s.judging.Start(s.host.Wake, func(ctx context.Context) func() {
		var v coach.Verdict
		var accepted bool
		var err error
		if drilling {
			v, accepted, err = judge.Retry(ctx, before, fault, m)
		} else {
			v, err = judge.Try(ctx, before, m)
		}
		return func() {
			if err != nil {
				s.reply(err.Error())
				return
			}
			if s.tried, s.drill.solved = &v, accepted; accepted {
				s.sound(cue.Promote)
			} else if drilling {
				s.sound(cue.Refused)
			}
			s.announce(s.text())
			s.celebrate()
		}
	})
}

func (s *study) triedLine() pgn.Line {
	return (&variant.Game{Start: s.table.Shown(), Line: s.trial}).PGN().Moves
}

// takeBack returns to the game.
func (s *study) takeBack() {
	s.judging.Stop()
	s.trial, s.tried, s.promoting, s.drill.solved = nil, nil, rules.Move{}, false
}

// stepBack takes back one move tried.
func (s *study) stepBack() {
	if len(s.trial) < 2 {
		s.takeBack()
		return
	}
	s.trial, s.promoting = s.trial[:len(s.trial)-1], rules.Move{}
	s.judge()
}

// trialText gives the moves tried, the coach's word on the last, and the best play after it.
func (s *study) trialText() string {
	text, v := "Trying "+numbered(variant.Chess(s.table.Shown()), s.triedLine())+". ", s.tried
	if v == nil {
		return text + "Thinking…"
	}
	var after pgn.Line
	for p, i := s.chess(), 1; i < len(v.Played.Moves); i++ {
		m, err := pgn.NewMove(p, v.Played.Moves[i])
		if err != nil {
			break
		}
		after, p = append(after, m), m.Position
	}
	if text += v.Sentence; len(after) > 0 {
		text += " Best play then: " + numbered(s.chess(), after) + " (" + v.Played.Score.String() + ")."
	}
	return text
}

// mayMove is false while a retry's answer is on the board.
func (s *study) mayMove() bool { return !s.drill.on() || len(s.trial) == 0 }
