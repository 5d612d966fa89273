package guide

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// Settings returns the rows that turn the current profile's tips on or off, and bring them all back.
func Settings(env *ui.Env, store *progress.Store, variant string) func(*draw.Rect) {
	label := "Tips in " + variant
	return func(r *draw.Rect) { layoutSettings(env, r, store, label) }
}

func layoutSettings(env *ui.Env, r *draw.Rect, store *progress.Store, label string) {
	tips := store.Profile().Tips
	on := !tips.Off
	env.Widgets.Toggle(ui.WideRow(r), "tips", label, "Each new thing is explained once", &on)
	if on == tips.Off {
		off := !on
		store.Change(func(p *progress.Profile) { p.Tips.Off = off })
	}
	again := widget.Button{ID: "tips-again", Label: "Show all the tips again", Icon: icons.AVReplay, Disabled: len(tips.Read) == 0}
	if env.Widgets.Button(ui.Row(r), again) {
		store.Change(func(p *progress.Profile) { p.Tips = progress.Tips{} })
		env.Notices.Reply("Each tip will show again")
	}
}
