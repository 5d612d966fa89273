package puzzle

import (
	"context"
	"fmt"
	"sync/atomic"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const importName = "import"

// Import reads a file of puzzles behind a progress bar, and passes them on if that succeeds. Closing
// the dialog cancels it, and leaves the puzzles as they were.
func Import(env *ui.Env, imports *session.Puzzles, source gamefile.Source, then func(session.OpenedPuzzles)) {
	c := env.Widgets
	var percent atomic.Int64
	d := ui.NewDialog(env, ui.Dialog{Name: importName, Title: "Importing puzzles", Says: source.Name(), Width: 400, Focus: "cancel"})
	d.Body = func(r *draw.Rect) {
		c.Text(r.CutTop(24, ui.Gap), source.Name(), widget.Body)
		c.Progress(r.CutTop(16, ui.Gap), float32(percent.Load())/100)
	}
	d.Buttons = func(r draw.Rect) { env.Button(r, widget.Button{ID: "cancel", Label: "Cancel"}, d.Leave) }
	d.Dismiss = func() {
		env.Stack.Close(importName)
		env.Notices.Reply("The import is cancelled")
	}
	d.Start(func(ctx context.Context) func() {
		opened, err := imports.Open(ctx, source, func(share float32) {
			percent.Store(int64(share * 100))
			env.Host.Wake()
		})
		return func() {
			env.Stack.Close(importName)
			if err != nil {
				env.Notices.Reply(fmt.Sprintf("Could not import %s: %v", source.Name(), err))
				return
			}
			then(opened)
		}
	})
	env.Stack.Open(d)
}

// UseImported goes on with puzzles that Import has opened.
func (s *Screen) UseImported(opened session.OpenedPuzzles) {
	s.supply.setImported(opened.Store)
	s.trainer.UseImported(true)
	if opened.Fresh {
		s.trainer.ForgetImported()
		s.env.Notices.Notify(importNews(opened))
	}
	s.enter(practice.Rated, "")
}

func importNews(opened session.OpenedPuzzles) string {
	report := opened.Report
	news := fmt.Sprintf("Imported %s from %s.", counted(report.Imported, "puzzle"), opened.Store.Name())
	switch report.Skipped {
	case 0:
		return news
	case 1:
		return fmt.Sprintf("%s Skipped 1 bad row, at %v", news, report.FirstSkipped)
	}
	return fmt.Sprintf("%s Skipped %s, the first at %v", news, counted(report.Skipped, "bad row"), report.FirstSkipped)
}
