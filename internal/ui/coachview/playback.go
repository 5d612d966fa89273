package coachview

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// How long a playback rests on a position, once the pieces have come to rest.
const (
	moveRest  = 700 * time.Millisecond
	motifRest = 1800 * time.Millisecond
	endRest   = 2500 * time.Millisecond
)

// playback plays the line behind an error's sentence on the board, move by move, on a copy of the
// game. It ends by itself, unless the player has taken over by stepping. The zero value plays none.
type playback struct {
	steps   []coach.Step
	nodes   []*game.Node // the position before the error, and after each step
	instead bool         // the line begins with the better move, and not with the error
	score   coach.Score  // of the whole line
	shown   int          // among the nodes
	manual  bool
	due     time.Time // of the next step, or zero while the pieces move
}

// Start begins the line of a verdict on the move at a node. A line that punishes the move goes on
// from it, and one that it missed begins before it.
func (p *playback) Start(env *ui.Env, tree *game.Game, judged *game.Node, verdict *coach.Verdict) {
	line := tree.Until(judged.Parent())
	*p = playback{steps: verdict.Why, nodes: []*game.Node{line.End()}, instead: verdict.Missed()}
	for _, step := range verdict.Why {
		node, err := line.Add(line.End().Path(), variant.Action(step.Move.String()))
		if err != nil {
			break
		}
		p.nodes = append(p.nodes, node)
	}
	if p.instead {
		p.score = verdict.Best.Score
		p.show(env, 0)
	} else {
		p.score = verdict.Played.Score
		p.show(env, 2)
	}
}

// Playing reports whether the board shows the line.
func (p *playback) Playing() bool { return p.nodes != nil }

// Stop returns to the game.
func (p *playback) Stop() { *p = playback{} }

// finish is Stop for when nothing else is going to be announced.
func (p *playback) finish(env *ui.Env) {
	p.Stop()
	env.Notices.Announce("Back in the game.")
}

// Node returns the position to show.
func (p *playback) Node() *game.Node { return p.nodes[p.shown] }

// step returns the move just shown, or the zero Step before the first.
func (p *playback) step() coach.Step {
	if p.shown == 0 {
		return coach.Step{}
	}
	return p.steps[p.shown-1]
}

// Marks returns the arrows and circles of the motif on the board.
func (p *playback) Marks() []rules.Move { return p.step().Marks }

// Text gives the moves so far, and below them the last motif among them.
func (p *playback) Text() string {
	if p.shown == 0 {
		return "Instead…"
	}
	var moves []string
	caption := ""
	for i, node := range p.nodes[1 : p.shown+1] {
		before := p.nodes[i].After
		switch {
		case before.Turn() == rules.White:
			moves = append(moves, fmt.Sprintf("%d.\u00a0%s", before.MoveNumber(), node.Name))
		case i == 0:
			moves = append(moves, fmt.Sprintf("%d…\u00a0%s", before.MoveNumber(), node.Name))
		default:
			moves = append(moves, node.Name)
		}
		caption = cmp.Or(p.steps[i].Caption, caption)
	}
	return words.Join("\n", strings.Join(moves, " "), caption)
}

// Update moves on when it is time. The rest counts from when the board is no longer busy.
func (p *playback) Update(env *ui.Env, busy bool) {
	switch {
	case !p.Playing() || p.manual:
		return
	case busy:
		p.due = time.Time{}
	case p.due.IsZero():
		p.due = env.Now.Add(p.rest())
	case !env.Now.Before(p.due):
		p.show(env, p.shown+1)
		env.Host.Wake()
	}
	env.WakeAt(p.due)
}

func (p *playback) rest() time.Duration {
	switch {
	case p.shown == len(p.nodes)-1:
		return endRest
	case len(p.Marks()) > 0:
		return motifRest
	}
	return moveRest
}

// Step goes one move on or back by hand. Past either end of the line is the game.
func (p *playback) Step(env *ui.Env, by int) {
	p.manual = true
	p.show(env, p.shown+by)
}

func (p *playback) show(env *ui.Env, index int) {
	first := 2
	if p.instead {
		first = 0
	}
	if index < first || index >= len(p.nodes) {
		p.finish(env)
		return
	}
	p.shown = index
	p.due = time.Time{}
	if index > 0 {
		env.Notices.Announce(cmp.Or(p.step().Caption, p.Node().Name+"."))
	}
}
