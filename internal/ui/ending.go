package ui

import (
	"fmt"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// knells come before the verdict.
var knells = map[rules.Reason]cue.Kind{rules.Checkmate: cue.Checkmate, rules.Timeout: cue.Flag}

func (u *UI) onEnded() {
	g := u.table.Game()
	outcome := g.Outcome()
	finale := finaleOf(&g.Setup, outcome)
	verdict := cue.Cue{Kind: finale.verdict}
	if knell, ok := knells[outcome.Reason]; ok {
		u.sound(knell)
		verdict.Delay = 700 * time.Millisecond
	}
	u.host.Sound(verdict)
	if u.table.Live() && u.top() == nil {
		u.scene.End(u.layoutInView(), finale.ending)
	}
	u.endingAt = u.now.Add(time.Minute) // react brings it forward when the scene is over
	u.announce(sayEnding(&g.Setup, outcome))
	u.countResult()
}

func (u *UI) openEnding() {
	c, g := u.c, u.table.Game()
	outcome := g.Outcome()
	u.open(&dialog{
		name: endingDialog, title: words.Headline(&g.Setup, outcome), place: overBoard, shift: u.clearOfMate(), gentle: true, width: 384, focus: "rematch",
		body: func(r *draw.Rect) {
			c.Paragraph(r, words.Sentence(sayReason(&g.Setup, outcome)), widget.Body)
			c.Paragraph(r, u.score(), widget.Strong.In(c.Theme.Accent))
			if text := u.friendNote().text; text != "" {
				c.Paragraph(r, text, widget.Strong)
			}
			if level := g.Strength.Level; u.ranked() && u.results(level) != "" {
				c.Paragraph(r, "At "+opponent.LevelName(level)+" "+u.results(level)+".", c.Quiet())
			}
			if next, ok := u.nextLevel(); ok {
				u.button(row(r), next.Button, next.press)
			}
		},
		buttons: func(r draw.Rect) {
			columns := 2
			if u.reviewable() {
				columns++
			}
			u.button(r.Column(0, columns, gap), widget.Button{ID: "view-board", Label: "Board", Says: "See the board", Icon: icons.ActionVisibility}, u.closeAll)
			if u.reviewable() {
				u.button(r.Column(1, columns, gap), reviewButton, u.openReview)
			}
			u.button(r.Column(columns-1, columns, gap), u.rematchButton(), u.rematch)
		},
	})
}

// clearOfMate keeps the dialog to the half of the board where the mated king is not.
func (u *UI) clearOfMate() float32 {
	p := u.table.Shown()
	switch {
	case p.Outcome().Reason != rules.Checkmate:
		return 0
	case u.scene.Locate(p.Board().King(p.Turn()))[1] > u.stage.Center()[1]:
		return -1
	}
	return 1
}

// nextLevel offers a stronger computer, after a win against one that has a stronger.
func (u *UI) nextLevel() (offer option, ok bool) {
	g := u.table.Game()
	setup := g.Setup
	s := &setup.Strength
	switch {
	case g.Mode != play.Computer || g.Outcome().Result != rules.Win(g.Side):
		return offer, false
	case u.ranked() && s.Level < play.Levels:
		s.Level++
		offer.Label = fmt.Sprintf("Try level %d, %s", s.Level, s)
	case s.Engine == play.Arena && s.Level < advancedLevel:
		if s.Level = advancedLevel; g.Strength.Level < mediumLevel {
			s.Level = mediumLevel
		}
		offer.Label = "Try " + s.String()
	default:
		return offer, false
	}
	offer.ID, offer.Icon = "next-level", icons.NavigationArrowUpward
	offer.press = func() {
		if s.Engine == play.Arena {
			u.settings.LeagueLevel = s.Level
		} else {
			u.settings.Level, u.settings.Depth, u.settings.Engine = s.Level, 0, play.BuiltIn
		}
		u.start(play.NewGame(setup, u.now))
	}
	return offer, true
}
