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
	Score         string
	Wide          []ui.Option // each on a row of its own
	Items         []ui.Option // two to a row
}

// Plain is the content of a menu that pauses nothing.
func Plain(items []ui.Option) Content {
	return Content{Title: "Menu", Resume: "Back to the board", Items: items}
}

// New returns the menu. It asks for its content at each layout, since an online game can begin or end behind it.
func New(env *ui.Env, content func() Content) ui.Screen {
	c := env.Widgets
	d := ui.NewDialog(env, ui.Dialog{Name: Name, Title: content().Title, Width: 400, Focus: "resume", Hushes: true})
	d.Body = func(r *draw.Rect) {
		menu := content()
		if menu.Title != d.Title {
			d.Title = menu.Title
			c.Stale = true
		}
		if menu.Score != "" {
			c.Paragraph(r, menu.Score, widget.Body.In(c.Theme.Quiet))
		}
		resume := widget.Button{ID: "resume", Label: menu.Resume, Icon: icons.AVPlayArrow, Tone: widget.Primary}
		env.Button(ui.Row(r), resume, env.Stack.CloseDialogs)
		for _, option := range menu.Wide {
			env.Button(ui.Row(r), option.Button, option.Press)
		}
		for pair := range slices.Chunk(menu.Items, 2) {
			row := ui.Row(r)
			for i, item := range pair {
				env.Button(row.Column(i, 2, ui.Gap), item.Button, item.Press)
			}
		}
	}
	return d
}
