package ui

import (
	"fmt"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/opponent"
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
	u.announce(words.Ending(&g.Setup, outcome))
	u.countResult()
}

func (u *UI) openEnding() {
	c, g := u.c, u.table.Game()
	outcome := g.Outcome()
	u.open(&dialog{
		name: endingDialog, title: words.Headline(&g.Setup, outcome), place: overBoard, gentle: true, width: 384, focus: "rematch",
		body: func(r *draw.Rect) {
			c.Paragraph(r, words.Sentence(words.Reason(&g.Setup, outcome)), widget.Body)
			c.Paragraph(r, u.score(), widget.Strong.In(c.Theme.Accent))
			if text := u.friendNote().text; text != "" {
				c.Paragraph(r, text, widget.Strong)
			}
			if level := g.Strength.Level; u.ranked() {
				if record := u.results(level); record != "" {
					c.Paragraph(r, "At "+opponent.LevelName(level)+" "+record+".", c.Quiet())
				}
				if outcome.Result == rules.Win(g.Side) && level < play.Levels {
					label := fmt.Sprintf("Try level %d, %s", level+1, opponent.LevelName(level+1))
					u.button(row(r), widget.Button{ID: "next-level", Label: label, Icon: icons.NavigationArrowUpward}, u.nextLevel)
				}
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

func (u *UI) nextLevel() {
	setup := u.table.Game().Setup
	setup.Strength.Level++
	u.settings.Level, u.settings.Depth, u.settings.Engine = setup.Strength.Level, 0, play.BuiltIn
	u.start(play.NewGame(setup, u.now))
}
