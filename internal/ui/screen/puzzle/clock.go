package puzzle

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ui"
)

const lowTime = 15 * time.Second

// runClock follows the time of a run. It wakes the window once a second, and only while that time runs.
type runClock struct{ warned, ended bool }

func (k *runClock) update(s *Screen) {
	const readScore = time.Second // a move that comes too late must not start the next run
	env := s.env
	run := s.trainer.Run
	if run == nil || k.ended {
		return
	}
	run.Hold(env.Stack.Hold() != ui.Running, env.Now)
	env.WakeAt(run.NextTick(env.Now))
	switch left := run.Left(env.Now); {
	case left == 0:
		k.ended = true
		s.supply.wanted = false
		s.steadyAt = env.Now.Add(readScore)
		s.solver.leave()
		s.solver.say(runResult(run))
		env.Widgets.Stale = true
		if run.Solved > run.Best {
			env.Sound(cue.Win)
		} else {
			env.Sound(cue.Flag)
		}
	case left <= lowTime && !k.warned:
		k.warned = true
		env.Sound(cue.LowTime)
		env.Host.Announce("Time is nearly up.")
	}
}
