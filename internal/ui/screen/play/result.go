package play

import (
	"fmt"
	"slices"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const resultName = "game-over"

// result presents the end of a game: its scene, its card, the player's record and the next game.
type result struct {
	env      *ui.Env
	board    *boardview.View
	table    *play.Table
	settings *store.Settings
	rules    *ruleset.Ruleset
	friend   *friend
	review   func()
	start    func(g *play.Game, first variant.Action)

	verdict *cue.Cue // sounds once the scene has revealed the result
	due     bool     // the card opens once the scene is over
}

// afterReason is how long the verdict's sound waits for that of a checkmate or a flag.
const afterReason = 700 * time.Millisecond

// begin stages the ending, which leaves the pieces in a layout.
func (r *result) begin(layout draw.Layout) {
	g := viewOf(r.table, r.rules)
	finale := gameview.FinaleOf(g.Setup, g.Outcome)
	staged := g.Live() && r.env.Stack.Dialogs() == 0
	if staged {
		r.board.End(layout, finale.Ending)
	}
	r.verdict = &cue.Cue{Kind: finale.Verdict}
	switch g.Outcome.Reason {
	case rules.Checkmate:
		r.verdict.Delay = afterReason
		if !staged { // the scene would have given it
			r.env.Sound(cue.Checkmate)
		}
	case rules.Timeout:
		r.verdict.Delay = afterReason
		r.env.Sound(cue.Flag)
	}
	r.due = true
	r.env.Notices.Announce(g.Ending())
	r.count()
}

func (r *result) update() {
	if r.verdict != nil && !r.board.Suspense() {
		r.env.Host.Sound(*r.verdict)
		r.verdict = nil
	}
	// The card would take the place of a button that is being pressed.
	if !r.due || r.board.Busy() || r.env.Widgets.Grabbed() {
		return
	}
	r.due = false
	if r.env.Stack.Dialogs() == 0 && r.table.Phase() == play.Over {
		r.openCard()
	}
}

// seen reports whether the card is neither open nor still to come.
func (r *result) seen() bool { return !r.due && !r.env.Stack.Has(resultName) }

func (r *result) dismiss() {
	r.verdict = nil
	r.due = false
	r.env.Stack.Close(resultName)
}

func (r *result) openCard() {
	r.env.Stack.Open(ui.NewDialog(r.env, ui.Dialog{
		Name: resultName, Title: viewOf(r.table, r.rules).Headline(), Silent: true, Focus: "rematch",
		Place: ui.OverBoard, Shift: r.clearOfMate(), Width: 384, Gentle: true, Passing: true,
		IgnoreSpace: 700 * time.Millisecond, // so that one press too many to skip the scene starts no rematch
		Body:        r.body, Buttons: r.buttons,
	}))
}

// clearOfMate keeps the card to the half of the board where the mated king is not.
func (r *result) clearOfMate() float32 {
	p := r.table.Game().Tree().Cursor().After
	switch {
	case p.Outcome().Reason != rules.Checkmate:
		return 0
	case r.board.Scene().Locate(p.Board().King(p.Turn()))[1] > r.env.Stage.Center()[1]:
		return -1
	}
	return 1
}

func (r *result) body(area *draw.Rect) {
	c := r.env.Widgets
	g := r.table.Game()
	c.Paragraph(area, viewOf(r.table, r.rules).Reason(), widget.Body)
	c.Paragraph(area, scoreLine(g), widget.Strong.In(c.Theme.Accent))
	if news := r.friend.note().Text; news != "" {
		c.Paragraph(area, news, widget.Strong)
	}
	if ranked(g) {
		if record := words.Record(r.settings.Record(g.Strength.Level)); record != "" {
			c.Paragraph(area, "At "+g.Strength.String()+" "+record+".", c.Quiet())
		}
	}
	if next := r.nextLevel(); next.Press != nil {
		r.env.Button(ui.Row(area), next.Button, next.Press)
	}
}

func (r *result) buttons(area draw.Rect) {
	seeBoard := widget.Button{ID: "view-board", Label: "Board", Says: "See the board", Icon: icons.ActionVisibility}
	options := []ui.Option{{Button: seeBoard, Press: r.env.Stack.CloseDialogs}}
	if viewOf(r.table, r.rules).Reviewable() {
		options = append(options, ui.Option{Button: gamepanel.ReviewButton, Press: r.review})
	}
	options = append(options, r.rematch())
	for i, option := range options {
		r.env.Button(area.Column(i, len(options), ui.Gap), option.Button, option.Press)
	}
}

// rematch offers the same game with the colours swapped. Online, it asks the friend first.
func (r *result) rematch() ui.Option {
	button := widget.Button{ID: "rematch", Label: "Rematch", Icon: icons.AVReplay, Tone: widget.Primary}
	if r.table.Game().Mode == play.Online {
		button.Disabled = !r.friend.mayAskRematch()
		return ui.Option{Button: button, Press: r.table.Link().AskRematch}
	}
	return ui.Option{Button: button, Press: func() { r.start(r.table.Rematch(r.env.Now), "") }}
}

// nextLevel offers a stronger computer, after a win against one that has a stronger.
func (r *result) nextLevel() ui.Option {
	g := r.table.Game()
	if g.Mode != play.Computer || g.Outcome().Result != rules.Win(g.Side) {
		return ui.Option{}
	}
	setup := g.Setup
	button := widget.Button{ID: "next-level", Icon: icons.NavigationArrowUpward}
	stronger := slices.IndexFunc(r.rules.Levels, func(level ruleset.Level) bool {
		return level.Number > g.Strength.Level && level.Name != g.Strength.String()
	})
	switch {
	case stronger >= 0:
		setup.Strength.Level = r.rules.Levels[stronger].Number
		button.Label = "Try " + setup.Strength.String()
	case ranked(g) && g.Strength.Level < play.Levels:
		setup.Strength.Level++
		button.Label = fmt.Sprintf("Try level %d, %s", setup.Strength.Level, setup.Strength)
	default:
		return ui.Option{}
	}
	return ui.Option{Button: button, Press: func() {
		r.settings.ChooseLevel(r.rules.Name, setup.Strength.Level)
		r.start(play.NewGame(setup, r.env.Now), "")
	}}
}

// ranked reports whether a game counts towards the player's record.
func ranked(g *play.Game) bool { return g.Mode == play.Computer && g.Strength.Ranked() && g.Usual() }

// count adds a game's first ending to the record, however often it is undone.
func (r *result) count() {
	g := r.table.Game()
	if !g.Outcome().Over() || !ranked(g) || g.Counted {
		return
	}
	g.Counted = true
	r.env.Widgets.Stale = true
	level := g.Strength.Level - 1
	switch g.Outcome().Result {
	case rules.Win(g.Side):
		r.settings.Wins[level]++
	case rules.Draw:
		r.settings.Draws[level]++
	default:
		r.settings.Losses[level]++
	}
}

// scoreLine is the running score across rematches, or "" before there is one.
func scoreLine(g *play.Game) string {
	first := g.Score(g.Side)
	second := g.Score(g.Side.Other())
	if first+second == 0 {
		return ""
	}
	return fmt.Sprintf("%s  %s – %s  %s", g.Name(g.Side), words.Points(first), words.Points(second), g.Name(g.Side.Other()))
}
