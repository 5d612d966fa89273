// Package explorerview is the explorer's part of the analysis board: the moves that were played from
// the position shown, in the player's own games or in a file, and those games.
package explorerview

import (
	"context"
	"fmt"
	"sync/atomic"

	"grandmastergrid/internal/explorer"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/rules"
)

// Source is games that can be explored. They are indexed when they are first wanted.
type Source struct {
	Name    string
	Indexer session.Indexer

	database *session.Database
}

// Options is what the player has chosen. It outlives a View, and with it the indexes.
type Options struct {
	Shown  bool
	Mine   *Source
	File   *Source // nil until one has been opened
	InFile bool
	Filter explorer.Filter
}

// Explore makes a file the games to explore.
func (o *Options) Explore(file *Source) {
	o.File = file
	o.InFile = true
	o.Filter = explorer.Filter{}
}

// Config is what a View is handed.
type Config struct {
	Env     *ui.Env
	Options *Options
	Player  string // the name that the player has in their own games

	// Play is given a move that the player taps, and Open a game with its cursor at the position.
	Play func(rules.Move)
	Open func(id string, g *game.Game)
	// Browse asks for a file.
	Browse func(chosen func(*Source))
}

// View is the explorer.
type View struct {
	env     *ui.Env
	options *Options
	config  Config

	source   *Source // that the rest is about
	indexing task.Task[func()]
	percent  *atomic.Int32
	stopped  string // why there is no index, if none is being built

	asked     question
	lookup    task.Task[*answer]
	answer    *answer // to the last question that has one
	loading   task.Task[func()]
	onlyGames bool
}

// question is all that an answer depends on.
type question struct {
	database *session.Database
	position *rules.Position
	filter   explorer.Filter
}

// New returns a view that does nothing until it is shown.
func New(config Config) *View {
	return &View{env: config.Env, options: config.Options, config: config}
}

// Close stops any work.
func (v *View) Close() {
	v.indexing.Stop()
	v.lookup.Stop()
	v.loading.Stop()
}

// Working reports whether the view waits for work in the background.
func (v *View) Working() bool {
	return v.indexing.Running() || v.lookup.Running() || v.loading.Running()
}

// Toggle shows or hides the explorer.
func (v *View) Toggle() {
	v.options.Shown = !v.options.Shown
	if v.options.Shown {
		v.env.Notices.Announce("Explorer shown")
	} else {
		v.env.Notices.Announce("Explorer hidden")
	}
}

func (v *View) wanted() *Source {
	switch {
	case !v.options.Shown:
		return nil
	case v.options.InFile:
		return v.options.File
	}
	return v.options.Mine
}

// Update follows the position shown.
func (v *View) Update(position *rules.Position) {
	if source := v.wanted(); source != v.source {
		v.choose(source)
	}
	if v.source == nil {
		return
	}
	if then, done := v.indexing.Poll(); done {
		then()
	}
	now := question{database: v.source.database, position: position, filter: v.options.Filter}
	if now != v.asked && now.database != nil {
		v.asked = now
		v.loading.Stop()
		v.lookup.Start(v.env.Host.Wake, func(context.Context) *answer { return lookUp(now) })
	}
	if answer, done := v.lookup.Poll(); done {
		v.answer = answer
		v.env.Widgets.Rewind(listID)
	}
	if then, done := v.loading.Poll(); done {
		then()
	}
}

func (v *View) choose(source *Source) {
	v.Close()
	v.source = source
	v.asked = question{}
	v.answer = nil
	v.stopped = ""
	if source != nil && source.database == nil {
		v.index()
	}
}

func (v *View) index() {
	source := v.source
	wake := v.env.Host.Wake
	percent := new(atomic.Int32)
	v.percent = percent
	v.stopped = ""
	v.indexing.Start(wake, func(ctx context.Context) func() {
		database, err := source.Indexer(ctx, func(share float32) {
			now := int32(share * 100)
			if percent.Swap(now) != now {
				wake()
			}
		})
		return func() { v.indexed(database, err) }
	})
}

func (v *View) indexed(database *session.Database, err error) {
	v.source.database = database
	if err != nil {
		v.stopped = "These games could not be read."
		v.env.Notices.Reply(fmt.Sprintf("Could not read all of %s: %v", v.source.Name, err))
	}
	if database != nil {
		v.env.Notices.Announce(v.source.Name + ": " + countGames(database.Len()))
	}
}

func (v *View) cancel() {
	v.indexing.Stop()
	v.stopped = "Reading was cancelled."
}

// open loads a game. One with a fault opens as far as the fault.
func (v *View) open(visit explorer.Visit) {
	database := v.source.database
	v.loading.Start(v.env.Host.Wake, func(context.Context) func() {
		id, g, err := database.Load(visit.Number)
		if g == nil {
			return func() { v.env.Notices.Reply("Could not open that game: " + err.Error()) }
		}
		for range visit.Ply {
			g.Seek(g.Cursor().Next())
		}
		return func() {
			v.config.Open(id, g)
			if err != nil {
				v.env.Notices.Reply("Only the moves before a fault are shown: " + err.Error())
			}
		}
	})
}
