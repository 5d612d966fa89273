package lesson

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/rules"
)

// replyPause is how long the board rests before Black moves.
const replyPause = 400 * time.Millisecond

// playback shows an attempt's moves on the board, one after another.
type playback struct {
	env      *ui.Env
	board    *boardview.View
	settings *store.Settings

	attempt   *lesson.Attempt
	positions gameview.Positions
	stars     memo.Last[*game.Node, draw.Squares]

	nextAt     time.Time // of the next move, or zero until the board has come to rest
	cinematic  bool      // the move being handed to the board may be a battle
	hurried    bool      // the last press cut the moves short
	celebrated bool
}

func (p *playback) begin(attempt *lesson.Attempt) {
	*p = playback{env: p.env, board: p.board, settings: p.settings, attempt: attempt}
	p.board.Finish()
}

func (p *playback) shown() *game.Node { return p.attempt.Game.Cursor() }

func (p *playback) caughtUp() bool { return p.shown() == p.attempt.Latest }

func (p *playback) outcome() rules.Outcome { return p.positions.Outcome(p.shown()) }

// due reports whether it is time for the next move.
func (p *playback) due() bool {
	if p.caughtUp() || p.board.Busy() || p.env.Stack.Dialogs() > 0 {
		return false
	}
	if p.nextAt.IsZero() {
		p.nextAt = p.env.Now.Add(replyPause)
	}
	p.env.WakeAt(p.nextAt)
	return !p.env.Now.Before(p.nextAt)
}

// advance goes on by one move. The capture that solves a step is a battle, unless the player wants none.
func (p *playback) advance() *game.Node {
	node := p.attempt.Latest.Line()[p.shown().Ply()]
	p.attempt.Game.Seek(node)
	p.nextAt = time.Time{}
	solves := p.attempt.State == lesson.Solved && node.Parent().After.Actor() == rules.White
	captures := p.settings.Captures()
	p.cinematic = captures == store.Always || solves && captures != store.Quick
	return node
}

// rewind follows a move being taken back.
func (p *playback) rewind() {
	p.attempt.Game.Seek(p.attempt.Latest)
	p.nextAt = time.Time{}
	p.board.Finish()
}

func (p *playback) mated() bool { return p.outcome().Reason == rules.Checkmate }

// state is what the board shows. It allows nothing yet.
func (p *playback) state() boardview.State {
	shown := p.shown()
	state := p.positions.State(shown, &p.env.Widgets.Theme)
	state.Cinematic = p.cinematic
	state.Sides[rules.White] = true
	switch {
	case !p.mated() || p.attempt.State != lesson.Solved:
	case p.celebrated:
		p.finale().Stage(&state)
	default:
		state.Layout = p.positions.Layout(shown) // the mate is for the ending's scene to show
	}
	state.Layout.Stars = p.stars.Of(shown, p.attempt.StarsAt)
	return state
}

func (p *playback) finale() gameview.Finale { return gameview.FinaleOf(&play.Setup{}, p.outcome()) }

// celebrate marks a solved step, once: a mate by the ending's scene, and any other by a flourish.
func (p *playback) celebrate() {
	if p.celebrated || p.attempt.State != lesson.Solved || !p.caughtUp() || p.mated() && p.board.Busy() {
		return
	}
	p.celebrated = true
	p.env.Widgets.Stale = true
	shown := p.shown()
	m := shown.Action.Move()
	piece := shown.After.Board()[m.To]
	switch {
	case p.mated():
		p.board.End(p.state().Layout, p.finale().Ending)
	case m.From != m.To && piece.Kind != rules.NoKind && piece.Color == rules.White:
		p.board.Scene().Flourish(m.To, p.env.Widgets.Theme.Crown)
	default:
		p.env.Sound(cue.Promote)
	}
}
