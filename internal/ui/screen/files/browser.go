// Package files is the dialogs that open and save files: a browser of folders, the progress of
// reading, a list of a file's games, and the questions before a file is written over. The session
// does the reading and writing.
package files

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// browser is the file dialog, for opening and for saving.
type browser struct {
	*ui.Dialog
	env   *ui.Env
	files *session.Files

	items     []session.Item
	suggested string // the name to save under, or "" for opening
	name      string // what is typed: a file's name or any path
	verb      string
	chosen    func(path string)
}

func openBrowser(env *ui.Env, files *session.Files, id, title, suggested string, chosen func(b *browser, path string)) {
	b := &browser{env: env, files: files, suggested: suggested, name: suggested, verb: strings.Fields(title)[0]}
	b.chosen = func(path string) { chosen(b, path) }
	b.Dialog = ui.NewDialog(env, ui.Dialog{
		Name: id, Title: title, Width: 640, Focus: "file-name", Head: b.head, List: b.list, Buttons: b.buttons, Accept: b.accept,
	})
	env.Stack.Open(b)
	b.choose(files.Folder, false)
}

// Browse asks for a file to open.
func Browse(env *ui.Env, files *session.Files, chosen func(path string)) {
	openBrowser(env, files, "open", "Open", "", func(_ *browser, path string) { chosen(path) })
}

// choose enters a folder, or passes a file on. A folder that was typed gives way to the suggested name.
func (b *browser) choose(name string, typed bool) {
	folder := b.files.Folder
	wantsFolder := name == folder
	b.Start(func(context.Context) func() {
		listing, err := session.Look(folder, name)
		if err == nil && wantsFolder && !listing.IsFolder {
			err = errors.New("it is not there any more")
		}
		return func() {
			switch {
			case err != nil:
				b.env.Notices.Reply(fmt.Sprintf("Could not open the folder %s: %v", listing.Path, err))
			case listing.IsFolder:
				b.enter(listing, typed)
			default:
				b.chosen(listing.Path)
			}
		}
	})
}

func (b *browser) enter(listing session.Listing, typed bool) {
	c := b.env.Widgets
	b.files.Folder = listing.Path
	b.items = listing.Items
	if typed {
		b.name = b.suggested
	}
	c.Rewind("file")
	focus := c.Focus()
	switch {
	case typed, focus == "": // a click has taken the focus from the field
		c.SetFocus("file-name")
	case focus != "file-name" && focus != "up":
		c.SetFocus("file-0")
	}
}

func (b *browser) accept() {
	if strings.TrimSpace(b.name) != "" {
		b.choose(b.name, true)
	}
}

func (b *browser) head(r *draw.Rect) {
	c := b.env.Widgets
	row := ui.Row(r)
	if c.Button(row.CutLeft(ui.Touch, 12), widget.Button{ID: "up", Label: "Folder above", Icon: icons.NavigationArrowUpward, Terse: true}) {
		b.choose(filepath.Dir(b.files.Folder), false)
	}
	path := []rune(b.files.Folder)
	for len(path) > 2 && c.Width(string(path), widget.Body) > row.W {
		path = append([]rune{'…'}, path[2:]...) // the end of a path says the most
	}
	c.Text(row, string(path), widget.Body)
}

func (b *browser) list(r draw.Rect) {
	c := b.env.Widgets
	if len(b.items) == 0 {
		advice := "Go up a folder, or type a path below."
		if b.suggested != "" {
			advice = "Save puts the file in this folder."
		}
		b.env.Placeholder(r, icons.FileFolderOpen, "No folders or games here", advice)
	}
	rows := widget.Rows{ID: "file", Count: len(b.items), Height: ui.Touch, Reveal: -1}
	c.List(r, rows, func(i int, r draw.Rect) {
		item := b.items[i]
		if c.Row(r, rows, i, item.Name) {
			b.choose(filepath.Join(b.files.Folder, item.Name), false)
		}
		icon := r.CutLeft(ui.Touch, 0)
		if item.IsFolder {
			c.Icon(icon, icons.FileFolder, 22, c.Theme.Accent)
		} else {
			c.Icon(icon, icons.ActionDescription, 22, c.Theme.Quiet)
		}
		c.Text(r, item.Name, widget.Body)
	})
}

func (b *browser) buttons(r draw.Rect) {
	button := r.CutRight(104, ui.Gap)
	b.env.Widgets.Field(r, "file-name", "File name or path", 1024, &b.name)
	b.env.Button(button, widget.Button{ID: "choose", Label: b.verb, Tone: widget.Primary, Disabled: strings.TrimSpace(b.name) == ""}, b.accept)
}
