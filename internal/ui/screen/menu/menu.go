// Package menu is the dialog that pauses a game and leads to everything else.
package menu

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// Name is the dialog's.
const Name = "pause"

// Content is what the menu offers.
type Content struct {
	Title, Resume string
	Returns       bool // there is no game to resume, only a screen to go back to
	Score         string
	Wide          []ui.Option // each on a row of its own
	// Items are grouped by their look: plain buttons first, then Stacked ones in one row, and Flat ones last.
	Items []ui.Option
}

// Plain is the content of a menu that pauses nothing.
func Plain(items []ui.Option) Content {
	return Content{Title: "Menu", Resume: "Back to the board", Returns: true, Items: items}
}

// New returns the menu. It asks for its content at each layout, since an online game can begin or end behind it.
func New(env *ui.Env, content func() Content) ui.Screen {
	c := env.Widgets
	d := ui.NewDialog(env, ui.Dialog{Name: Name, Title: content().Title, Width: 500, Focus: "resume", Hushes: true})
	d.Body = func(r *draw.Rect) {
		menu := content()
		if menu.Title != d.Title {
			d.Title = menu.Title
			c.Stale = true
		}
		if menu.Score != "" {
			c.Paragraph(r, menu.Score, widget.Body.In(c.Theme.Quiet))
		}
		resume := widget.Button{ID: "resume", Label: menu.Resume, Icon: icons.AVPlayArrow, Tone: widget.Leading}
		if menu.Returns {
			resume.Icon = icons.NavigationArrowBack
		}
		env.Button(ui.Row(r), resume, env.Stack.CloseDialogs)
		for _, option := range menu.Wide {
			env.Button(ui.Row(r), option.Button, option.Press)
		}
		layoutItems(env, r, menu.Items)
	}
	return d
}

func layoutItems(env *ui.Env, r *draw.Rect, items []ui.Option) {
	var plain, stacked, flat []ui.Option
	for _, item := range items {
		switch {
		case item.Stacked:
			stacked = append(stacked, item)
		case item.Tone == widget.Flat:
			flat = append(flat, item)
		default:
			plain = append(plain, item)
		}
	}
	for pair := range slices.Chunk(plain, 2) {
		layoutRow(env, ui.Row(r), pair)
	}
	layoutRow(env, r.CutTop(64, ui.Gap), stacked)

	const leastWidth = 150
	columns := max(1, int(r.W/leastWidth))
	for group := range slices.Chunk(flat, columns) {
		row := r.CutTop(ui.Touch, 0)
		for i, item := range group {
			env.Link(row.Column(i, columns, 0), item)
		}
	}
	r.CutTop(0, ui.Gap)
}

func layoutRow(env *ui.Env, r draw.Rect, items []ui.Option) {
	for i, item := range items {
		env.Button(r.Column(i, len(items), ui.Gap), item.Button, item.Press)
	}
}
