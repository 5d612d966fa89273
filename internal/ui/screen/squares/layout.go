package squares

import (
	"fmt"
	"strconv"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/train/squares"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const optionsHeight = 2*ui.Touch + ui.Gap

var choiceIDs = [...]string{"choice-0", "choice-1", "choice-2", "choice-3"}

// texts are made when something changes, and not for each frame.
type texts struct {
	prompt      trainview.Prompt
	detail      string
	large, next string
	choices     [len(choiceIDs)]string
	figures     [3]trainview.Figure
	goals       [len(squares.StarScores)]trainview.Goal
	clock       memo.Last[time.Duration, string]
}

func (s *Screen) describe() {
	t := &s.texts
	t.prompt = s.prompt()
	t.detail = "From " + s.form.Side.String() + "'s side"
	var score, wrong int
	if s.run != nil {
		score = s.run.Score
		wrong = len(s.run.Answers) - score
		t.large = s.run.Asked.String()
		t.next = s.run.Next.String()
		for i, sq := range s.run.Choices {
			t.choices[i] = sq.String()
		}
	}
	if s.form.Naming {
		t.large = "?"
		t.next = ""
		if s.file != 0 {
			t.large = string(s.file) + "_"
		}
	}
	t.figures = [...]trainview.Figure{
		{Value: strconv.Itoa(score), Label: "Right"}, {Value: strconv.Itoa(wrong), Label: "Wrong"}, {Value: strconv.Itoa(s.best()), Label: "Your best"},
	}
	for i, needed := range squares.StarScores {
		t.goals[i] = trainview.Goal{Text: fmt.Sprintf("%d right", needed), Earned: s.best() >= needed}
	}
	s.env.Widgets.Stale = true
}

func (s *Screen) prompt() trainview.Prompt {
	task := trainview.Prompt{Head: "Find the square", Piece: rules.Piece{Color: s.form.Side, Kind: rules.King}}
	how := "Tap the square that is named, or use the arrows and Enter."
	if s.form.Naming {
		task.Head = "Name the square"
		how = "Type the name of the lit square, or choose it."
	}
	switch {
	case s.run == nil:
		task.Text = how + " You have 30 seconds, and a wrong answer costs two of them."
	case !s.running():
		return s.result()
	case len(s.run.Answers) == 0:
		task.Text = "The clock is running."
	default:
		last := s.run.Answers[len(s.run.Answers)-1]
		task.Text = "Right: " + last.Asked.String() + "."
		if !last.Right() {
			task = trainview.Prompt{Tone: trainview.Wrong, Head: task.Head, Text: s.correction(last)}
		}
		task.Text += fmt.Sprintf(" You have %d.", s.run.Score) // a small window has no room for the figures
	}
	return task
}

func (s *Screen) correction(wrong squares.Answer) string {
	if s.form.Naming {
		return fmt.Sprintf("That was %s, not %s.", wrong.Asked, wrong.Given)
	}
	return fmt.Sprintf("That was %s, not %s.", wrong.Given, wrong.Asked)
}

func (s *Screen) result() trainview.Prompt {
	const mostListed = 6
	var missed []string
	for _, answer := range s.run.Answers {
		if !answer.Right() && len(missed) < mostListed {
			missed = append(missed, answer.Asked.String())
		}
	}
	prompt := trainview.Prompt{Icon: icons.ImageTimer, Head: "Time is up", Text: fmt.Sprintf("You got %d right.", s.run.Score)}
	if s.run.Score > s.toBeat {
		prompt.Tone = trainview.Right
		prompt.Head = "Your best yet"
		prompt.Icon = icons.ToggleStar
	}
	if len(missed) > 0 {
		prompt.Text += " Look again at " + words.Join(", ", missed...) + "."
	}
	return prompt
}

func seconds(left time.Duration) string { return fmt.Sprintf("0:%02d", int(left.Seconds())) }

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	left := squares.Length
	if s.run != nil {
		left = (s.run.Left + time.Second - 1).Truncate(time.Second)
	}
	s.panel.Layout(window, trainview.Model{
		Title: "Squares", Detail: s.texts.detail, Prompt: s.texts.prompt, BodyHeight: optionsHeight,
		Aside: s.texts.clock.Of(left, seconds), AsideIcon: icons.ImageTimer, AsideAlarm: s.running() && left <= lowTime,
		Share: float32(left) / float32(squares.Length),
	})
}

func (s *Screen) body(r draw.Rect) {
	c := s.env.Widgets
	if s.running() {
		s.asked(r.CutTop(min(r.H, max(optionsHeight, min(r.H-68, 168))), ui.Gap))
	} else {
		s.options(r.CutTop(optionsHeight, ui.Gap))
	}
	trainview.Figures(c, &r, s.texts.figures[:])
	trainview.Goals(c, &r, s.texts.goals[:])
}

// asked shows the name to find, large, and the one after it; or else what has been typed.
func (s *Screen) asked(r draw.Rect) {
	c := s.env.Widgets
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.35))
	c.Text(r, s.texts.large, widget.Style{Size: 72, Bold: true, Color: c.Gold()}.Centered())
	c.Text(r.Column(2, 3, 0), s.texts.next, widget.Style{Size: 28, Color: c.Theme.Quiet}.Centered())
}

func (s *Screen) options(r draw.Rect) {
	c := s.env.Widgets
	form := s.form
	off := s.late()
	widget.Choose(c, r.CutTop(ui.Touch, ui.Gap), &form.Naming,
		widget.Choice[bool]{Button: widget.Button{ID: "find", Label: "Find it", Icon: icons.ActionTouchApp, Disabled: off}},
		widget.Choice[bool]{Value: true, Button: widget.Button{ID: "name", Label: "Name it", Icon: icons.HardwareKeyboard, Disabled: off}})
	widget.Choose(c, r, &form.Side,
		widget.Choice[rules.Color]{Value: rules.White, Button: widget.Button{ID: "white", Label: "As White", Disabled: off}},
		widget.Choice[rules.Color]{Value: rules.Black, Button: widget.Button{ID: "black", Label: "As Black", Disabled: off}})
	if form != s.form {
		s.choose(form)
	}
}

func (s *Screen) buttons(r draw.Rect) {
	c := s.env.Widgets
	meant := s.env.Now.Sub(s.began) >= doubleClick
	switch {
	case !s.running():
		start := widget.Button{ID: "start", Label: "Start", Icon: icons.AVPlayArrow, Tone: widget.Leading, Disabled: s.late()}
		if s.run != nil {
			start.Label = "Again"
			start.Icon = icons.AVReplay
		}
		if c.Button(r, start) {
			s.start()
		}
	case s.form.Naming:
		for i, sq := range s.run.Choices {
			if c.Button(r.Column(i, len(choiceIDs), ui.Gap), widget.Button{ID: choiceIDs[i], Label: s.texts.choices[i]}) && meant {
				s.answer(sq)
			}
		}
	case c.Button(r, widget.Button{ID: "stop", Label: "Stop", Icon: icons.AVStop}) && meant:
		s.choose(s.form)
	}
}
