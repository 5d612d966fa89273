package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

const (
	modesHeight = 58
	shownSteps  = 10
)

// sidebar is the panel's heading and body: the mode, the moves, a card with the score, and the other modes.
type sidebar struct {
	env     *ui.Env
	screen  *Screen
	trainer *practice.Trainer
	memo    memo.Last[sidebarBasis, sidebarText]
	text    sidebarText
	floor   float32 // where the body ends while no note cuts it short
}

// sidebarBasis changes whenever the text may.
type sidebarBasis struct {
	revision, due, seconds, results int
	mode                            practice.Mode
	theme                           string
	attempt                         *practice.Attempt
	shown                           *game.Node
	asking, finished                bool
}

type sidebarText struct {
	model trainview.Model
	moves []moveRow
	facts string
	card  card
	due   string
}

func (b *sidebar) model() trainview.Model {
	s := b.screen
	due, next := b.trainer.Progress().Due(b.env.Now)
	b.env.WakeAt(next)
	basis := sidebarBasis{
		revision: s.config.Progress.Revision(), due: due, results: len(s.solver.results), mode: b.trainer.Mode, theme: b.trainer.Theme,
		attempt: b.trainer.Attempt, shown: s.solver.playback.shown.node, asking: s.solver.asking(), finished: s.finished(),
	}
	if run := b.trainer.Run; run != nil {
		basis.seconds = int((run.Left(b.env.Now) + time.Second - 1) / time.Second)
	}
	b.text = b.memo.Of(basis, b.write)
	return b.text.model
}

func (b *sidebar) write(basis sidebarBasis) sidebarText {
	t := b.trainer
	p := t.Progress()
	text := sidebarText{card: b.ratingCard()}
	model := &text.model
	model.Steps = b.steps()
	model.Aside = text.card.value
	if text.card.change != "" {
		model.Aside += " (" + text.card.change + ")"
	}
	switch t.Mode {
	case practice.Rated:
		model.Title = cmp.Or(practice.ThemeName(t.Theme), "Puzzles")
		model.Detail = b.source(basis.due)
	case practice.Daily:
		model.Title = "Daily puzzle"
		model.Detail = b.env.Now.Format("Monday 2 January")
		model.Steps = nil
		text.card = card{caption: "Days in a row", value: strconv.Itoa(p.DailyStreak(b.env.Now)), note: "Everybody gets the same puzzle today, and a new one tomorrow."}
		if p.SolvedDaily(b.env.Now) {
			text.card.aside = "Solved today"
		}
	case practice.Timed:
		left := time.Duration(basis.seconds) * time.Second
		toBeat := ""
		if t.Run.Best > 0 {
			toBeat = fmt.Sprint("To beat: ", t.Run.Best)
		}
		*model = trainview.Model{
			Title: "Three-minute run", Detail: words.Join("  ·  ", fmt.Sprint(t.Run.Solved, " solved"), toBeat),
			Aside: words.Clock(left, false), AsideIcon: icons.ImageTimer, AsideAlarm: left <= lowTime,
			Share: float32(left) / float32(practice.RunTime),
		}
		text.card = card{caption: "Solved", value: strconv.Itoa(t.Run.Solved), aside: toBeat}
		text.card.note = "The puzzles get harder as you go. " + penaltyRule
	case practice.Mistakes:
		model.Title = "Your mistakes"
		model.Detail = "Not rated"
		model.Aside = fmt.Sprint(basis.due, " due")
		text.card = card{caption: "To go over now", value: strconv.Itoa(basis.due), aside: fmt.Sprint(len(p.Repeats)-basis.due, " for later")}
		text.card.note = "Each comes back after a longer wait, until you have solved it three times in a row."
	}
	if basis.due > 0 {
		text.due = strconv.Itoa(min(basis.due, 99))
	}
	if t.Attempt != nil {
		text.moves = moveRows(basis.shown, basis.asking)
	}
	if t.Attempt != nil && basis.finished && t.Mode != practice.Timed {
		text.facts = b.facts()
	}
	return text
}

// source is the line under the title of the rated puzzles.
func (b *sidebar) source(due int) string {
	t := b.trainer
	switch {
	case t.Attempt != nil && !t.Counts:
		return "Seen before, so not rated"
	case due > 0:
		return DueNews(due)
	case t.OnImported():
		return b.screen.supply.imported.Name()
	}
	return "Near your rating"
}

// steps are the last results, and the puzzle in hand.
func (b *sidebar) steps() []trainview.Step {
	steps := slices.Clone(b.screen.solver.results)
	if !b.trainer.Judged && b.trainer.Attempt != nil {
		steps = append(steps, trainview.Current)
	}
	steps = steps[max(len(steps)-shownSteps, 0):]
	return append(steps, make([]trainview.Step, shownSteps-len(steps))...)
}

func (b *sidebar) ratingCard() card {
	p := b.trainer.Progress()
	k := card{
		caption: "Puzzle rating", value: strconv.Itoa(p.Rating().Points()), graph: slices.Clone(p.History),
		change: change(b.trainer.Change), rising: b.trainer.Change > 0,
		note: "It rises when you solve a puzzle at the first try, and falls when you miss.",
	}
	if p.Total.Tried > 0 {
		k.aside = fmt.Sprintf("%d of %d solved", p.Total.Solved, p.Total.Tried)
	}
	return k
}

// facts is what would have given a puzzle away, and when it comes back.
func (b *sidebar) facts() string {
	t := b.trainer
	var parts []string
	if rating := t.Attempt.Puzzle.Rating; rating > 0 {
		parts = append(parts, fmt.Sprint("Rated ", rating))
	}
	for _, theme := range practice.ThemesOf(t.Attempt.Puzzle) {
		parts = append(parts, practice.ThemeName(theme))
	}
	fate := ""
	repeat := t.Progress().Repeat(t.Kept.ID)
	switch {
	case repeat != nil:
		fate = "It comes back " + after(repeat.Due.Sub(b.env.Now)) + "."
	case t.Mode == practice.Mistakes:
		fate = "You have learnt this one, so it will not come back."
	}
	return words.Join("\n", words.Join("  ·  ", parts...), fate)
}

// noPuzzle is the prompt for a search that has found none.
func (b *sidebar) noPuzzle(err error) trainview.Prompt {
	if !errors.Is(err, practice.ErrNoneDue) {
		return trainview.Prompt{Tone: trainview.Wrong, Head: "Could not get a puzzle", Text: words.Sentence(err.Error())}
	}
	prompt := trainview.Prompt{
		Tone: trainview.Right, Head: "Nothing to go over",
		Text: "Puzzles that you miss come back here, and so do clear mistakes from your games.",
	}
	if _, next := b.trainer.Progress().Due(b.env.Now); !next.IsZero() {
		prompt.Text = "The next one comes back " + after(next.Sub(b.env.Now)) + "."
	}
	return prompt
}

// standOn tells the body where the buttons below it are.
func (b *sidebar) standOn(buttons draw.Rect) {
	if floor := buttons.Y - ui.Gap; floor != b.floor {
		b.floor = floor
		b.env.Widgets.Stale = true
	}
}

// layout leaves out what there is no room for: first the moves, then the card, and last the modes.
func (b *sidebar) layout(r draw.Rect) {
	c := b.env.Widgets
	// A move being typed takes the place of the modes, so that nothing above it jumps at each move.
	bottom := r.Bottom()
	_, typing := b.screen.board.Typed()
	if typing {
		r.H = b.floor - r.Y
	}
	if r.H >= modesHeight+ui.Gap {
		place := r.CutBottom(modesHeight+ui.Gap, ui.Gap)
		if !typing {
			c.Rule(place.CutBottom(1, ui.Gap-1))
			b.layoutModes(place)
		}
	}
	r.H = min(r.H, bottom-r.Y)
	var facts float32
	if b.text.facts != "" {
		facts = c.Height(b.text.facts, c.Quiet(), r.W-2*ui.Gap) + ui.Gap
	}
	if r.H-facts >= leastCard {
		b.text.card.layout(c, r.CutBottom(min(r.H-facts, mostCard), ui.Gap))
	}
	if facts > 0 && r.H >= facts-ui.Gap {
		text := r.CutBottom(facts-ui.Gap, ui.Gap).Inset(ui.Gap, 0)
		c.Paragraph(&text, b.text.facts, c.Quiet())
	}
	layoutMoves(c, r, b.text.moves)
}

func (b *sidebar) layoutModes(r draw.Rect) {
	c := b.env.Widgets
	for i := range modes {
		m := &modes[i]
		place := r.Column(i, len(modes), ui.Gap/2)
		button := widget.Button{ID: m.id, Label: m.short, Says: m.title, Icon: m.icon, Stacked: true, Tone: widget.Flat}
		chosen := m.isCurrent(b.trainer)
		if chosen {
			button.Tone = widget.Plain
			button.Says = m.titleChosen
		}
		if c.Button(place, button) {
			m.choose(b.screen)
		}
		if chosen {
			c.Fill(draw.Rect{X: place.Center()[0] - 8, Y: place.Bottom() - 4, W: 16, H: 2}, 1, c.Gold())
		}
		if m.mode == practice.Mistakes && b.text.due != "" {
			dot := draw.Rect{X: place.Right() - 24, Y: place.Y + 3, W: 21, H: 18}
			c.Fill(dot, 9, c.Gold())
			c.Text(dot, b.text.due, widget.Style{Size: 12, Bold: true, Align: .5, Color: c.Theme.Panel})
		}
	}
}
