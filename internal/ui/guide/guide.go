// Package guide explains each of a variant's things when a player first meets it in a game. The tips
// show one at a time, and the profile remembers those that have been read.
package guide

import (
	"slices"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
)

// Guide holds one game's tips that have yet to be put away. The first is on show.
type Guide struct {
	env      *ui.Env
	progress *progress.Store
	rules    *ruleset.Ruleset

	waiting  []tip
	followed *game.Node
	revision int // of the profiles, when the tips were last gathered

	visible bool // the last layout had the first tip, with nothing over it
	updated time.Time
	card    card
}

type tip struct {
	ruleset.Tip
	shownFor  time.Duration
	announced bool
	read      bool // it has been on show for long enough, and the profile says so
}

// New returns the guide for a game under some rules. It stays empty if they have no tips.
func New(env *ui.Env, progress *progress.Store, rules *ruleset.Ruleset) *Guide {
	return &Guide{env: env, progress: progress, rules: rules}
}

// Update follows a game to its latest position. A tip is announced only once the board is calm, after the move.
func (g *Guide) Update(latest *game.Node, calm bool) {
	if g.rules.Tips == nil {
		return
	}
	g.timeReading()
	if latest != g.followed || g.revision != g.progress.Revision() {
		g.gather(latest)
	}
	if calm && len(g.waiting) > 0 && !g.waiting[0].announced {
		first := &g.waiting[0]
		first.announced = true
		g.env.Host.Announce("Tip: " + first.Title + ". " + first.Text)
	}
}

// Acted says that the player has made a move. That puts a tip away, but only one that there was time to read.
func (g *Guide) Acted() {
	g.timeReading()
	if len(g.waiting) > 0 && g.waiting[0].read {
		g.putAway()
	}
}

// Shown returns the tip on show. Its ID is empty if there is none.
func (g *Guide) Shown() ruleset.Tip {
	if len(g.waiting) == 0 {
		return ruleset.Tip{}
	}
	return g.waiting[0].Tip
}

func (g *Guide) timeReading() {
	elapsed := g.env.Now.Sub(g.updated)
	g.updated = g.env.Now
	if !g.visible || len(g.waiting) == 0 {
		return
	}
	first := &g.waiting[0]
	first.shownFor += elapsed
	if !first.read && first.shownFor >= ui.ReadingTime(first.Text) {
		g.markRead(first)
	}
}

func (g *Guide) markRead(t *tip) {
	t.read = true
	id := t.ID
	g.progress.Change(func(p *progress.Profile) { p.Tips.MarkRead(id) })
}

func (g *Guide) putAway() {
	g.markRead(&g.waiting[0])
	g.waiting = g.waiting[1:]
	g.visible = false
	g.env.Widgets.Stale = true
}

// gather takes the tips of every position since the last call, and drops those that are no longer wanted.
func (g *Guide) gather(latest *game.Node) {
	tips := &g.progress.Profile().Tips
	g.waiting = slices.DeleteFunc(g.waiting, func(t tip) bool { return tips.Off || !t.read && !tips.Wanted(t.ID) })

	line := []*game.Node{latest}
	if g.followed != nil && latest.Ply() > g.followed.Ply() {
		line = latest.Line()[g.followed.Ply():]
	}
	for _, node := range line {
		for _, t := range g.rules.Tips(node.After) {
			g.offer(t, tips.Wanted(t.ID))
		}
	}
	g.followed = latest
	g.revision = g.progress.Revision()
}

// offer renews the words of a tip that waits already. A new one that is urgent goes before all that are not.
func (g *Guide) offer(t ruleset.Tip, wanted bool) {
	if i := slices.IndexFunc(g.waiting, func(w tip) bool { return w.ID == t.ID }); i >= 0 {
		g.waiting[i].Tip = t
		return
	}
	if !wanted {
		return
	}
	place := slices.IndexFunc(g.waiting, func(w tip) bool { return t.Urgent && !w.Urgent })
	if place < 0 {
		place = len(g.waiting)
	}
	g.waiting = slices.Insert(g.waiting, place, tip{Tip: t})
	if place == 0 {
		g.visible = false
		g.waiting = slices.DeleteFunc(g.waiting, func(w tip) bool { return w.read }) // the one that gave way need not return
	}
}
