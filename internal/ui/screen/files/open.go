package files

import (
	"context"
	"fmt"
	"sync/atomic"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const loadingName = "loading"

// Opener takes a file or a paste to the game or the position in it.
type Opener struct {
	Env *ui.Env
	// Game is given a game to look at. Others, unless nil, lists the file's games again.
	Game     func(g *game.Game, others func())
	Position func(*rules.Position)
	// Listed hears of a file from which the player is about to choose.
	Listed func(*gamefile.Collection)
}

// Open lists a source behind a progress bar. Closing the dialog cancels it.
func (o Opener) Open(source gamefile.Source) {
	o.OpenWith(source.Name(), func(ctx context.Context, progress func(float32)) (*gamefile.Collection, error) {
		return gamefile.Open(ctx, source, progress)
	})
}

// OpenWith is Open for any way of listing.
func (o Opener) OpenWith(name string, list func(ctx context.Context, progress func(share float32)) (*gamefile.Collection, error)) {
	c := o.Env.Widgets
	var percent atomic.Int64
	d := ui.NewDialog(o.Env, ui.Dialog{Name: loadingName, Title: "Opening", Width: 400, Focus: "close"})
	d.Body = func(r *draw.Rect) {
		c.Text(r.CutTop(24, ui.Gap), name, widget.Body)
		c.Progress(r.CutTop(16, ui.Gap), float32(percent.Load())/100)
	}
	d.Start(func(ctx context.Context) func() {
		collection, err := list(ctx, func(share float32) {
			percent.Store(int64(share * 100))
			o.Env.Host.Wake()
		})
		return func() { o.listed(d, collection, err) }
	})
	o.Env.Stack.Open(d)
}

// listed opens a file's only entry, or lets the player choose among several. With an error it offers what could be listed.
func (o Opener) listed(loading *ui.Dialog, collection *gamefile.Collection, err error) {
	if len(collection.Entries) == 1 && err == nil {
		o.openEntry(loading, collection, collection.Entries[0], nil)
		return
	}
	loading.Leave()
	if len(collection.Entries) > 0 {
		o.Listed(collection)
		o.Env.Widgets.Rewind("entry")
		chooser := &chooser{opener: o, collection: collection, found: collection.Entries}
		chooser.open()
	}
	if err != nil {
		o.failed(collection, err)
	}
}

// openEntry replays one game as a dialog's work. A game with a fault opens as far as the fault.
func (o Opener) openEntry(d *ui.Dialog, collection *gamefile.Collection, entry gamefile.Entry, others func()) {
	if entry.Position != nil {
		o.Env.Stack.Close(loadingName)
		o.Position(entry.Position)
		return
	}
	d.Start(func(context.Context) func() {
		g, err := session.Import(collection, entry)
		return func() {
			o.Env.Stack.Close(loadingName)
			if g == nil {
				o.failed(collection, err)
				return
			}
			o.Game(g, others)
			if err != nil {
				o.Env.Notices.Reply("Only the moves before a fault are shown: " + err.Error())
			}
		}
	})
}

func (o Opener) failed(collection *gamefile.Collection, err error) {
	o.Env.Notices.Reply(fmt.Sprintf("Could not read %s: %v", collection.Name, err))
}
