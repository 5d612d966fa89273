package lesson

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const (
	touch = ui.Touch
	gap   = ui.Gap

	valuesHeight = 60
	holdingsLine = 20
	rivalHeight  = 88
)

// panel lays the screen out: the shared frame, and in it what goes with the step.
type panel struct {
	env    *ui.Env
	screen *Screen
	frame  *trainview.Panel
	tiles  *tiles.Painter
	steps  stepList

	strip         []trainview.Step
	texts         memo.Last[textBasis, texts]
	explainSquare func(rules.Square) string
}

type textBasis struct {
	step  *lesson.Step
	moves int
}

// texts are those that would otherwise be made for each frame.
type texts struct{ detail, moves, next string }

func newPanel(s *Screen) *panel {
	p := &panel{env: s.env, screen: s, tiles: tiles.New(s.env)}
	p.steps = stepList{env: s.env, progress: s.config.Progress, choose: s.goTo}
	p.explainSquare = func(sq rules.Square) string {
		if s.board.State().Layout.Stars.Has(sq) {
			return "A star"
		}
		return ""
	}
	p.frame = trainview.New(trainview.Config{
		Env: s.env, Board: s.board, Exits: s.config.Exits, Back: s.config.Back, Body: p.body, Buttons: p.buttons,
		Hint: s.hint, Again: s.again, Shortcuts: func(letter rune) func() { return s.variant.Shortcut(letter) },
	})
	return p
}

func (p *panel) text() texts {
	a := p.screen.attempt
	return p.texts.Of(textBasis{a.Step, a.Moves}, func(basis textBasis) texts {
		step := basis.step
		t := texts{detail: fmt.Sprintf("Step %d of %d", slices.Index(step.Chapter.Steps, step)+1, len(step.Chapter.Steps)), next: "Next"}
		if len(step.Chapter.Steps) == 1 {
			t.detail = p.screen.config.Rules.Label
		}
		if step.Par > 0 {
			t.moves = fmt.Sprintf("%d/%d", basis.moves, step.Par)
		}
		if step.Par > 1 {
			t.detail += fmt.Sprintf(", in %d moves", step.Par)
		}
		if next := p.screen.course.After(step); next != nil && next.Chapter != step.Chapter {
			t.next = "Next: " + next.Chapter.Title
		}
		return t
	})
}

func (p *panel) layout(window draw.Rect) {
	s := p.screen
	step := s.attempt.Step
	model := trainview.Model{
		Title: step.Chapter.Title, Detail: p.text().detail, Aside: p.text().moves, AsideAlarm: s.attempt.OverPar(),
		Steps: p.segments(), Prompt: s.prompt(), Note: s.advice.note(),
	}
	if question := s.variant.Question(); question.Refusal {
		model.Note = refusalNote(question.Text)
	}
	switch {
	case s.variant.StripHeight() > 0:
		model.BodyHeight = s.variant.StripHeight() + p.holdingsHeight()
	case step.Chapter.Values:
		model.BodyHeight = valuesHeight
	case p.introducesRival():
		model.BodyHeight = rivalHeight
	}
	p.frame.Layout(window, model)
}

func (p *panel) segments() []trainview.Step {
	a := p.screen.attempt
	earned := &p.screen.config.Progress.Profile().Lessons
	p.strip = p.strip[:0]
	for _, step := range a.Step.Chapter.Steps {
		segment := trainview.Ahead
		if step == a.Step && a.State != lesson.Solved {
			segment = trainview.Current
		} else if earned.Stars(step.ID) > 0 {
			segment = trainview.Passed
		}
		p.strip = append(p.strip, segment)
	}
	return p.strip
}

// finished reports whether the course's last step has just been solved.
func (p *panel) finished() bool {
	s := p.screen
	return s.attempt.State == lesson.Solved && s.course.After(s.attempt.Step) == nil
}

func (p *panel) introducesRival() bool { return p.finished() && p.screen.config.Rival != nil }

// body is filled from below, so that its controls keep still while the prompt above them changes.
func (p *panel) body(r draw.Rect) {
	s := p.screen
	step := s.attempt.Step
	switch {
	case p.introducesRival():
		p.rival(r)
	case s.variant.StripHeight() > 0:
		p.gauges(&r)
		p.tip(r)
	case step.Chapter.Values:
		p.values(r.CutBottom(valuesHeight, gap))
		p.steps.layout(&r, step)
		p.picture(r)
	case teachesAPiece(step) && r.H < float32(len(step.Chapter.Steps))*touch+leastPicture+2*gap:
		p.picture(r) // how the piece moves matters more than the list
	default:
		p.steps.layout(&r, step)
		p.picture(r)
	}
}

// holdingsHeight is one line, with space round it where there is room.
func (p *panel) holdingsHeight() float32 {
	if p.env.Roomy() {
		return holdingsLine + 2*gap
	}
	return holdingsLine
}

// gauges cuts the variant's strip and the player's holdings off the bottom of the body. The strip may
// grow into spare room, as the shop does.
func (p *panel) gauges(body *draw.Rect) {
	c := p.env.Widgets
	v := p.screen.variant
	height := max(v.StripHeight(), v.StripHeightIn(body.H-p.holdingsHeight()))
	v.Strip(body.CutBottom(height, 0).Inset(-gap, 0))
	r := body.CutBottom(p.holdingsHeight(), gap/2).Inset(gap, 0)
	if p.env.Roomy() {
		c.Rule(r)
	}
	const name, goldWidth = "You", 80
	line := r.Middle(r.W, holdingsLine)
	beforeGold := line
	beforeGold.CutRight(goldWidth, 0)
	_, rest := v.Holdings(line, beforeGold, c.Width(name, widget.Strong)+gap, rules.White)
	c.Text(rest, name, widget.Strong)
}

// tip explains what is pointed at, or the variant's question. With neither, the steps and the picture have its room.
func (p *panel) tip(r draw.Rect) {
	v := p.screen.variant
	text := v.Tip()
	if question := v.Question(); !question.Refusal { // which stands under the task
		text = cmp.Or(text, question.Text)
	}
	if r.H > 5*touch {
		p.steps.layout(&r, p.screen.attempt.Step)
	}
	if text == "" {
		p.picture(r)
		return
	}
	height := max(touch, p.env.Widgets.Height(text, ui.NoteStyle, r.W-24)+12)
	if r.H >= touch {
		p.env.Notices.LayoutText(r.CutTop(min(height, r.H), 0), "tip", ui.Message{Text: text})
	}
}

var worths = [...]string{rules.Pawn: "1", rules.Knight: "3", rules.Bishop: "3", rules.Rook: "5", rules.Queen: "9"}

// values shows what each piece is worth.
func (p *panel) values(r draw.Rect) {
	c := p.env.Widgets
	for kind := rules.Pawn; kind <= rules.Queen; kind++ {
		cell := r.Column(int(kind-rules.Pawn), 5, 0)
		c.Text(cell.CutBottom(22, 0), worths[kind], widget.Style{Size: 17, Bold: true, Align: .5, Color: c.Gold()})
		c.Figure(cell, p.env.Figure(rules.Piece{Kind: kind}), 34)
	}
}

// rival shows the first opponent: above the words where there is room, and otherwise beside them.
func (p *panel) rival(r draw.Rect) {
	const wordsHeight = 96
	c := p.env.Widgets
	rival := p.screen.config.Rival
	name, about := widget.Title, ui.NoteStyle.In(c.Theme.Quiet)
	r = r.Inset(gap, 0)
	if side := min(r.H-wordsHeight-gap, 220); side >= 120 {
		r = r.Middle(r.W, side+wordsHeight)
		p.tiles.Rival(r.CutTop(side, gap).Middle(side, side), rival.ID)
		name, about = name.Centered(), about.Centered()
	} else {
		r = r.Middle(r.W, min(r.H, rivalHeight))
		p.tiles.Rival(r.CutLeft(r.H, 2*gap), rival.ID)
	}
	c.Text(r.CutTop(28, 0), rival.Name, name)
	c.Lines(r.CutTop(min(r.H, 60), 0), rival.About, about)
}

func (p *panel) buttons(r draw.Rect) {
	s := p.screen
	c := p.env.Widgets
	a := s.attempt
	again := widget.Button{ID: "again", Label: "Start again", Icon: icons.AVReplay}
	switch options := s.variant.Question().Options; {
	case len(options) > 0:
		p.env.Options(r, options)
	case a.State == lesson.Failed:
		again.Label = "Try again"
		again.Tone = widget.Leading
		p.env.Button(r, again, s.again)
	case a.State == lesson.Solved:
		again.Terse = true
		p.env.Button(r.CutLeft(r.H, gap), again, s.again)
		if c.Button(r, p.nextButton()) {
			s.proceed()
		}
	default:
		again.Disabled = a.Moves == 0
		p.env.Button(r.Column(0, 2, gap), p.hintButton(), s.hint)
		p.env.Button(r.Column(1, 2, gap), again, s.again)
	}
}

func (p *panel) nextButton() widget.Button {
	b := widget.Button{Label: p.text().next, Icon: icons.NavigationArrowForward}
	if p.finished() {
		b = p.screen.config.Finish.Button
	}
	b.ID = "next"
	b.Tone = widget.Leading
	return b
}

func (p *panel) hintButton() widget.Button {
	b := widget.Button{ID: "hint", Label: "Hint", Icon: icons.ActionLightbulbOutline}
	if p.screen.advice.answerIsNext(p.screen.attempt) {
		b.Label = "Show move"
	}
	return b
}
