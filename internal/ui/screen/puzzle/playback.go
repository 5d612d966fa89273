package puzzle

import (
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/rules"
)

// How long a position stays, once its pieces have come to rest, before the next is shown.
const (
	startRest    = 500 * time.Millisecond // while a new puzzle's pieces appear
	replyRest    = 140 * time.Millisecond
	answerRest   = 500 * time.Millisecond // between the moves of an answer that is played out
	punishRest   = 300 * time.Millisecond
	takeBackRest = 1000 * time.Millisecond
	runRest      = 260 * time.Millisecond // in a run it counts from the start of a move
)

// beat is a position to show.
type beat struct {
	tree  *game.Game
	node  *game.Node
	wait  time.Duration // before it is shown
	marks []rules.Move
}

// playback shows positions one after another. The attempt is always ahead of it, so a player in a
// hurry can skip to its end at any moment.
type playback struct {
	shown beat
	queue []beat
	due   time.Time // of the next beat; zero while the pieces move
}

// show puts a position on the board now, and forgets those that waited.
func (p *playback) show(b beat) {
	*p = playback{shown: b}
	b.tree.Seek(b.node)
}

// add queues a position.
func (p *playback) add(b beat) { p.queue = append(p.queue, b) }

// addLine queues the moves of a game's main line that follow a node.
func (p *playback) addLine(tree *game.Game, after *game.Node, wait time.Duration) {
	for node := after.Next(); node != nil; node = node.Next() {
		p.add(beat{tree: tree, node: node, wait: wait})
	}
}

func (p *playback) idle() bool { return len(p.queue) == 0 }

// update reports whether it has moved on to the next position.
func (p *playback) update(env *ui.Env, busy bool) (moved bool) {
	switch {
	case p.idle():
		return false
	case busy:
		p.due = time.Time{}
		return false
	case p.due.IsZero():
		p.due = env.Now.Add(p.queue[0].wait)
	}
	if env.Now.Before(p.due) {
		env.WakeAt(p.due)
		return false
	}
	rest := p.queue[1:]
	p.show(p.queue[0])
	p.queue = rest
	return true
}
