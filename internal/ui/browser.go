package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

// browser is the file dialog, for opening and for saving.
type browser struct {
	*UI
	dialog *dialog
	files  []file
	name   string // what is typed: a file's name or any path
	chosen func(path string)
}

type file struct {
	name   string
	folder bool
}

func (u *UI) openBrowser() {
	u.browseFiles("open", "Open", "", func(path string) { u.OpenFile(path) })
}

func (u *UI) browseFiles(id, verb, name string, chosen func(path string)) {
	b := &browser{UI: u, name: name, chosen: chosen}
	b.dialog = &dialog{name: id, title: verb, width: 640, focus: "file-name", head: b.head, list: b.list, accept: b.accept}
	b.dialog.buttons = func(r draw.Rect) {
		button := r.CutRight(104, gap)
		u.c.Field(r, "file-name", "File name or path", 1024, &b.name)
		u.button(button, widget.Button{ID: "choose", Label: strings.Fields(verb)[0], Tone: widget.Primary, Disabled: strings.TrimSpace(b.name) == ""}, b.accept)
	}
	u.open(b.dialog)
	b.enter(u.folder)
}

func (b *browser) enter(folder string) {
	b.dialog.work.Start(b.host.Wake, func(context.Context) func() {
		files, err := listFolder(folder)
		return func() {
			if err != nil {
				b.reply(fmt.Sprintf("Could not open the folder %s: %v", folder, withoutPath(err)))
				return
			}
			b.folder, b.files = folder, files
			if b.c.Rewind("file"); b.c.Focus() != "file-name" && b.c.Focus() != "up" {
				b.c.SetFocus("file-0")
			}
		}
	})
}

// listFolder returns the folders and then the chess files, leaving out hidden ones.
func listFolder(folder string) (files []file, err error) {
	entries, err := os.ReadDir(folder)
	for _, e := range entries {
		f := file{e.Name(), e.IsDir() || e.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, e.Name()))}
		if f.name[0] != '.' && (f.folder || isChessFile(f.name)) {
			files = append(files, f)
		}
	}
	slices.SortFunc(files, func(a, b file) int {
		switch {
		case a.folder == b.folder:
			return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
		case a.folder:
			return -1
		}
		return 1
	})
	return files, err
}

func isChessFile(name string) bool {
	return slices.Contains([]string{".pgn", ".league", ".fen", ".txt"}, strings.ToLower(filepath.Ext(name)))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (b *browser) head(r *draw.Rect) {
	line, parent := row(r), filepath.Dir(b.folder)
	b.button(line.CutLeft(touch, 12), widget.Button{ID: "up", Label: "Folder above", Icon: icons.NavigationArrowUpward, Terse: true}, func() { b.enter(parent) })
	path := []rune(b.folder)
	for len(path) > 2 && b.c.Width(string(path), widget.Body) > line.W {
		path = append([]rune{'…'}, path[2:]...) // the end of a path says the most
	}
	b.c.Text(line, string(path), widget.Body)
}

func (b *browser) list(r draw.Rect) {
	if len(b.files) == 0 {
		b.placeholder(r, "No folders or games here.")
	}
	rows := widget.Rows{ID: "file", Count: len(b.files), Height: touch, Reveal: -1}
	b.c.List(r, rows, func(i int, r draw.Rect) {
		f, icon, color := b.files[i], icons.ActionDescription, b.c.Theme.Quiet
		if f.folder {
			icon, color = icons.FileFolder, b.c.Theme.Accent
		}
		if b.c.Row(r, rows, i, f.name) {
			b.choose(filepath.Join(b.folder, f.name))
		}
		b.c.Icon(r.CutLeft(touch, 0), icon, 22, color)
		b.c.Text(r, f.name, widget.Body)
	})
}

func (b *browser) accept() {
	path := strings.Trim(strings.TrimSpace(b.name), `"`)
	if path == "" {
		return
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.folder, path)
	}
	if isFolder(path) {
		b.name = ""
	}
	b.choose(filepath.Clean(path))
}

func (b *browser) choose(path string) {
	if isFolder(path) {
		b.enter(path)
	} else {
		b.chosen(path)
	}
}
