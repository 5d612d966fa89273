// Package guide explains each of a variant's things when a player first meets it in a game. The tips
// show one at a time, and the profile remembers those that have been read.
package guide

import (
	"cmp"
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
	ply       int // at which it came
	lastPly   int // the latest at which its cause was to be seen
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
			g.offer(tip{Tip: t, ply: node.Ply(), lastPly: node.Ply()}, tips.Wanted(t.ID))
		}
	}
	g.dropLapsed(latest.Ply())
	g.sort()
	g.followed = latest
	g.revision = g.progress.Revision()
}

// dropLapsed drops the urgent tips whose cause has passed or been undone. One outlasts a single move, which
// may be the computer's quick reply. If it was not read, it comes again with its cause.
func (g *Guide) dropLapsed(ply int) {
	lapsed := func(t tip) bool { return t.Urgent && (t.lastPly < ply-1 || t.lastPly > ply) }
	if len(g.waiting) > 0 && lapsed(g.waiting[0]) {
		g.visible = false
	}
	g.waiting = slices.DeleteFunc(g.waiting, lapsed)
}

// offer renews the words of a tip that waits already, or else adds it.
func (g *Guide) offer(t tip, wanted bool) {
	i := slices.IndexFunc(g.waiting, func(w tip) bool { return w.ID == t.ID })
	switch {
	case i >= 0:
		g.waiting[i].Tip = t.Tip
		g.waiting[i].lastPly = t.lastPly
	case wanted:
		g.waiting = append(g.waiting, t)
	}
}

// sort puts urgent tips first and then the newest, so that a tip is about what has just happened. Once
// one has been announced it gives way only to an urgent one, and then returns unless it has been read.
func (g *Guide) sort() {
	if len(g.waiting) == 0 {
		return
	}
	shown := g.waiting[0].ID
	rank := func(t tip) int {
		held := t.ID == shown && t.announced
		switch {
		case t.Urgent && held:
			return 0
		case t.Urgent:
			return 1
		case held:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(g.waiting, func(a, b tip) int { return cmp.Or(rank(a)-rank(b), b.ply-a.ply) })
	if g.waiting[0].ID != shown {
		g.visible = false
		g.waiting = slices.DeleteFunc(g.waiting, func(t tip) bool { return t.read })
	}
}
