package drill

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
)

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	s.panel.Layout(window, trainview.Model{
		Title: s.config.Drill.Name, Detail: s.sheet.detail, Aside: s.sheet.earned, AsideIcon: icons.ToggleStar,
		Share: s.sheet.share, Prompt: s.prompt,
	})
}

func (s *Screen) buttons(r draw.Rect) {
	c := s.env.Widgets
	a := s.attempt
	next := widget.Button{ID: "next", Label: "Another start", Icon: icons.AVShuffle, Disabled: a == nil}
	undo := widget.Button{ID: "again", Label: "Undo", Icon: icons.ContentUndo, Disabled: a == nil || !a.CanTakeBack()}
	right := r.CutRight((r.W-ui.Gap)/2, ui.Gap)
	switch {
	case a != nil && a.Verdict().State == drill.Done:
		next.Tone = widget.Leading
		if c.Button(r, widget.Button{ID: "repeat", Label: "Same start", Icon: icons.AVReplay}) {
			s.repeat()
		}
	case a != nil && a.Verdict().State == drill.Thrown:
		undo.Label = "Take it back"
		undo.Tone = widget.Leading
		if c.Button(r, undo) {
			s.takeBack()
		}
	default:
		undo.Terse = true
		if c.Button(r.CutLeft(r.H, ui.Gap), undo) {
			s.takeBack()
		}
		if c.Button(r, widget.Button{ID: "hint", Label: "Hint", Icon: icons.ActionLightbulbOutline, Disabled: a == nil}) {
			s.advise()
		}
	}
	if c.Button(right, next) {
		s.another()
	}
}
