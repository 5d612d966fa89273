package files

import (
	"context"
	"fmt"
	"path/filepath"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/export"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const saveName = "save-as"

// SaveGame asks where to put a game, and what to do about whatever is there already.
func SaveGame(env *ui.Env, files *session.Files, g *game.Game) {
	openBrowser(env, files, saveName, "Save as", export.FileName(g), func(b *browser, typed string) {
		path := export.WithExtension(typed, export.Extension(g.Variant()))
		b.Start(func(ctx context.Context) func() {
			target, err := export.Inspect(ctx, path, g, nil)
			if err != nil {
				return func() { env.Notices.Reply(fmt.Sprintf("Could not save %s: %v", filepath.Base(path), err)) }
			}
			return func() { b.saveTo(target) }
		})
	})
}

// saveTo writes to a free place at once. Otherwise it offers each way that loses nothing, and counts what replacing would.
func (b *browser) saveTo(target *export.Target) {
	if target.Kind == export.Absent {
		b.write(target.Path, target.Create)
		return
	}
	answer := func(id, label string, tone widget.Tone, write func() error) ui.Option {
		return ui.Option{Button: widget.Button{ID: id, Label: label, Tone: tone}, Press: func() { b.write(target.Path, write) }}
	}
	answers := []ui.Option{answer("confirm", "Replace", widget.Danger, target.Replace)}
	if target.ThisGame > 0 {
		answers = append(answers, answer("update", "Update this game in it", widget.Primary, target.Update))
	}
	if target.CanAppend {
		tone := widget.Primary
		if target.ThisGame > 0 {
			tone = widget.Plain
		}
		answers = append(answers, answer("append", "Add this game to it", tone, target.Append))
	}
	title := "Replace the file?"
	if len(answers) > 1 {
		title = "The file has games already"
	}
	b.env.Ask(title, warning(target), answers...)
}

func warning(target *export.Target) string {
	name := filepath.Base(target.Path)
	switch {
	case target.Kind != export.Games:
		return lostWarning(target.Path)
	case target.Games == 1 && target.ThisGame > 0:
		return name + " holds an earlier version of this game. Updating keeps its notes, and replacing does not."
	case target.Games == 1:
		return name + " holds another game, which replacing would erase."
	case target.ThisGame > 0:
		return fmt.Sprintf("%s holds %d games, and this is game %d. Replacing would erase the other %d.", name, target.Games, target.ThisGame, target.Games-1)
	}
	return fmt.Sprintf("%s holds %d games. Replacing would erase all %[2]d.", name, target.Games)
}

func lostWarning(path string) string {
	return filepath.Base(path) + " already exists. All that it holds will be lost."
}

// SaveText asks where to put a text, suggesting a name.
func SaveText(env *ui.Env, files *session.Files, suggested string, text []byte) {
	openBrowser(env, files, saveName, "Save as", suggested, func(b *browser, typed string) {
		path := export.WithExtension(typed, filepath.Ext(suggested))
		replace := func() { b.write(path, func() error { return export.Write(path, text) }) }
		b.Start(func(context.Context) func() {
			if !session.Exists(path) {
				return replace
			}
			return func() {
				env.Confirm("Replace the file?", lostWarning(path), widget.Button{Label: "Replace", Tone: widget.Danger}, replace)
			}
		})
	})
}

// write closes the dialog once the file is written. After a failure it stays, so that another place can be tried.
func (b *browser) write(path string, write func() error) {
	wait := b.files.Write(path, write)
	b.Start(func(context.Context) func() {
		if wait() != nil {
			return func() {}
		}
		return b.Leave
	})
}
