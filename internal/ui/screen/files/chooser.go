package files

import (
	"context"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// chooser lists the games or positions of a file. It keeps its search from one opening to the next.
type chooser struct {
	opener     Opener
	collection *gamefile.Collection

	dialog *ui.Dialog
	query  string
	found  []gamefile.Entry
}

func (k *chooser) open() {
	k.dialog = ui.NewDialog(k.opener.Env, ui.Dialog{
		Name: "file-games", Title: k.title(), Width: 720, Focus: "search", Head: k.head, List: k.list, Accept: k.openFirst,
	})
	k.opener.Env.Stack.Open(k.dialog)
}

func (k *chooser) ofPositions() bool { return k.collection.Entries[0].Position != nil }

// title counts the entries, and those that match the search.
func (k *chooser) title() string {
	kind := "games"
	if k.ofPositions() {
		kind = "positions"
	}
	all := fmt.Sprintf("%d %s in %s", len(k.collection.Entries), kind, k.collection.Name)
	if len(k.found) == len(k.collection.Entries) {
		return all
	}
	return fmt.Sprintf("%d of %s", len(k.found), all)
}

func (k *chooser) search(then func()) {
	query := k.query
	k.dialog.Start(func(context.Context) func() {
		found := k.collection.Search(query)
		return func() {
			k.found = found
			k.dialog.Title = k.title()
			then()
		}
	})
}

// openFirst searches again, since the last letters may not have been searched for yet.
func (k *chooser) openFirst() {
	k.search(func() {
		if len(k.found) > 0 {
			k.choose(k.found[0])
		}
	})
}

func (k *chooser) choose(entry gamefile.Entry) {
	k.opener.openEntry(k.dialog, k.collection, entry, k.open)
}

func (k *chooser) head(r *draw.Rect) {
	c := k.opener.Env.Widgets
	prompt := "Search players, events, dates, openings"
	if k.ofPositions() {
		prompt = "Search names and positions"
	}
	if c.Field(ui.Row(r), "search", prompt, 100, &k.query) {
		k.search(func() {
			c.Rewind("entry")
			k.opener.Env.Host.Announce(fmt.Sprint(len(k.found), " found."))
		})
	}
}

func (k *chooser) list(r draw.Rect) {
	env := k.opener.Env
	found := k.found
	if len(found) == 0 {
		env.Placeholder(r, icons.ActionSearch, "Nothing matches", "Try fewer words.")
	}
	rows := widget.Rows{ID: "entry", Count: len(found), Height: ui.ListRowHeight, Reveal: -1}
	env.Widgets.List(r, rows, func(i int, r draw.Rect) {
		if env.ListRow(r, rows, i, describe(found[i])) {
			k.choose(found[i])
		}
	})
}

func describe(e gamefile.Entry) ui.ListItem {
	if e.Position != nil {
		return ui.ListItem{
			Title:  words.Join("  ·  ", fmt.Sprint("Position ", e.Number), e.Label),
			Detail: e.Position.FEN(),
			Aside:  e.Position.Turn().String() + " to move",
		}
	}
	detail := words.Join("  ·  ", fmt.Sprint("Game ", e.Number), words.Date(e.Date), e.Event, e.Opening)
	return ui.GameItem(e.White, e.Black, detail, e.Result)
}
