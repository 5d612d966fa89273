// Package engineview is the engine's part of the analysis board: it keeps a search running on the
// position shown, and draws its lines.
package engineview

import (
	"context"
	"sync/atomic"
	"time"

	"grandmastergrid/internal/analysis"
	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/record"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// A search ends at the first of its limits. One that the player asks to go deeper has only the longer time.
const (
	usualDepth = 30
	usualTime  = 10 * time.Second
	deeperTime = 2 * time.Minute
)

// Options is what the player has chosen. It outlives a View.
type Options struct {
	On     bool
	Lines  int
	Engine session.Analyst
}

// Config is what a View is handed.
type Config struct {
	Env     *ui.Env
	Options *Options
	Engines []session.Analyst // to choose among
	// Remembered takes each choice, for the next run.
	Remembered *store.Analysis
	// Play is given a line that the player taps.
	Play func([]rules.Move)
}

// View is one engine at work.
type View struct {
	env     *ui.Env
	options *Options
	config  Config

	analyst *analysis.Analyst // for the engine of the question asked
	asked   question
	ended   bool       // its position is mate or stalemate
	threat  *game.Node // where the player has asked for the threat
	deeper  bool

	search   task.Task[error]
	arriving *atomic.Pointer[[]analysis.Line] // of that search
	lines    *[]analysis.Line                 // nil until the first arrive
	finished bool

	texts   memo.Last[textsBasis, texts]
	pointed rules.Move // the first of the line under the pointer
	bar     bar
}

// question is all that the lines depend on.
type question struct {
	node    *game.Node
	threat  bool
	options Options
}

// New returns a view that begins to search at its first Update.
func New(config Config) *View {
	return &View{env: config.Env, options: config.Options, config: config, bar: bar{from: .5, to: .5}}
}

// Close stops the engine, and frees it.
func (v *View) Close() {
	v.search.Stop()
	if v.analyst != nil {
		v.analyst.Close()
		v.analyst = nil
	}
}

// Update follows the position shown. While the view is covered, the search waits.
func (v *View) Update(node *game.Node, covered bool) {
	if node != v.threat {
		v.threat = nil
	}
	now := question{node: node, threat: v.threat != nil, options: *v.options}
	if now != v.asked {
		v.ask(now)
	}
	switch {
	case covered:
		v.search.Stop()
	case !v.finished && !v.search.Running():
		v.start()
	}
	v.collect()
}

func (v *View) ask(q question) {
	v.search.Stop()
	if q.options.Engine != v.asked.options.Engine || !q.options.On {
		v.Close()
	}
	v.asked = q
	v.config.Remembered.AnalysisOn = q.options.On
	v.config.Remembered.AnalysisLines = q.options.Lines
	v.arriving = nil
	v.lines = nil
	v.deeper = false
	v.ended = len(q.node.After.Actions()) == 0
	v.finished = !q.options.On || v.ended
}

func (v *View) start() {
	engine := v.options.Engine
	if v.analyst == nil {
		v.analyst = engine.Open()
	}
	request := analysis.Request{Lines: v.options.Lines, Depth: usualDepth, Time: engine.Scale(usualTime)}
	if v.deeper {
		request.Depth = 0
		request.Time = engine.Scale(deeperTime)
	}
	line := v.asked.node.Line()
	request.Start = variant.Chess(v.asked.node.After)
	if len(line) > 0 {
		request.Start = variant.Chess(line[0].Parent().After)
	}
	for _, node := range line {
		request.Moves = append(request.Moves, node.Action.Move())
	}
	if v.asked.threat {
		request.Moves = append(request.Moves, rules.Move{})
	}

	analyst := v.analyst
	wake := v.env.Host.Wake
	arriving := new(atomic.Pointer[[]analysis.Line])
	v.arriving = arriving
	v.search.Start(wake, func(ctx context.Context) error {
		return analyst.Search(ctx, request, func(lines []analysis.Line) {
			arriving.Store(&lines)
			wake()
		})
	})
}

// collect keeps the lines that it has until a search that began again has caught up with them.
func (v *View) collect() {
	if !v.search.Running() {
		return
	}
	err, finished := v.search.Poll()
	if notice := v.analyst.Notice(); notice != "" {
		v.env.Notices.Notify(notice)
		v.lines = nil
	}
	if lines := v.arriving.Swap(nil); lines != nil && len(*lines) > 0 && (*lines)[0].Depth >= v.depth() {
		first := v.lines == nil
		v.lines = lines
		if first && v.asked.threat {
			v.env.Notices.Announce("The threat is " + (*lines)[0].Names[0])
		}
	}
	if err != nil {
		v.env.Notices.Reply("The engine cannot analyse this position: " + err.Error())
	}
	v.finished = finished
}

func (v *View) depth() int {
	if lines := v.Lines(); len(lines) > 0 {
		return lines[0].Depth
	}
	return 0
}

// Lines returns the best lines so far, which the caller must not change.
func (v *View) Lines() []analysis.Line {
	if v.lines == nil {
		return nil
	}
	return *v.lines
}

// Searching reports whether the engine is at work.
func (v *View) Searching() bool { return v.search.Running() }

// Best returns the move to play, if one is known.
func (v *View) Best() (rules.Move, bool) {
	if v.lines == nil || v.asked.threat {
		return rules.Move{}, false
	}
	return v.Lines()[0].Moves[0], true
}

// Toggle turns the engine on or off.
func (v *View) Toggle() {
	v.options.On = !v.options.On
	v.threat = nil
	if v.options.On {
		v.env.Notices.Announce("Engine on")
	} else {
		v.env.Notices.Announce("Engine off")
	}
}

// ShowsThreat reports whether the lines are those of the side that is not to move.
func (v *View) ShowsThreat() bool { return v.threat != nil }

// ToggleThreat shows what the other side would play if it could move again, until the position changes.
func (v *View) ToggleThreat() {
	position := v.asked.node.After
	switch {
	case v.ShowsThreat():
		v.threat = nil
		v.env.Notices.Announce("Threat hidden")
	case v.ended:
		v.env.Notices.Reply("The game has ended here, so there is no threat")
	case position.InCheck():
		v.env.Notices.Reply("The king is in check, which is the threat")
	default:
		v.options.On = true
		v.threat = v.asked.node
	}
}

// score returns the evaluation of the position on the board, if it is known.
func (v *View) score() (coach.Score, bool) {
	position := v.asked.node.After
	switch {
	case v.lines != nil:
		return coach.Score(v.Lines()[0].Score), true
	case !v.ended:
		return 0, false
	case position.InCheck():
		return coach.Score(-record.Checkmate).For(position.Turn()), true
	}
	return 0, true
}
