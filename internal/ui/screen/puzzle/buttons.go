package puzzle

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

var (
	analyseButton = widget.Button{ID: "analyse", Label: "Analyse", Icon: icons.ActionTimeline}
	hintLabels    = [...]string{practice.NoHint: "Hint", practice.HintIdea: "Which piece?", practice.HintPiece: "Where to?", practice.HintMove: "Hint"}
)

func (s *Screen) buttons(r draw.Rect) {
	c := s.env.Widgets
	s.sidebar.standOn(r)
	a := s.trainer.Attempt
	next := widget.Button{ID: "next", Label: "Next", Says: "Next puzzle", Icon: icons.NavigationArrowForward, Tone: widget.Leading}
	switch {
	case s.trainer.Mode == practice.Timed:
		s.runButtons(r)
	case !s.finished():
		s.helpButtons(r)
	case a == nil:
		next.Label = "Rated puzzles"
		next.Says = ""
		if s.trainer.Mode == practice.Mistakes && len(s.trainer.Progress().Repeats) > 0 {
			s.env.Button(r.CutLeft((r.W-ui.Gap)/2, ui.Gap), widget.Button{ID: "early", Label: "Practise now", Icon: icons.ActionHistory}, s.practiseEarly)
		}
		s.env.Button(r, next, s.next)
	default:
		s.env.Button(r.CutLeft(r.H, ui.Gap), widget.Button{ID: "again", Label: "Solve it again", Icon: icons.AVReplay, Terse: true}, s.again)
		s.env.Button(r.Column(0, 2, ui.Gap), analyseButton, s.Analyse)
		if c.Button(r.Column(1, 2, ui.Gap), next) {
			s.next()
		}
	}
}

func (s *Screen) helpButtons(r draw.Rect) {
	c := s.env.Widgets
	hint := widget.Button{ID: "hint", Label: "Hint", Icon: icons.ActionLightbulbOutline, Disabled: !s.solving()}
	if s.solving() {
		hint.Label = hintLabels[s.trainer.Attempt.Hint]
	}
	if s.solving() && s.trainer.Judged {
		analyse := analyseButton
		analyse.Terse = true
		s.env.Button(r.CutRight(r.H, ui.Gap), analyse, s.Analyse)
	}
	if c.Button(r.Column(0, 2, ui.Gap), hint) {
		s.ifSteady(s.hint)
	}
	if c.Button(r.Column(1, 2, ui.Gap), widget.Button{ID: "answer", Label: "Answer", Says: "Show the answer", Icon: icons.ActionVisibility, Disabled: !s.solving()}) {
		s.ifSteady(s.reveal)
	}
}

func (s *Screen) runButtons(r draw.Rect) {
	c := s.env.Widgets
	run := s.trainer.Run
	if !s.clock.ended {
		if c.Button(r.Column(0, 2, ui.Gap), widget.Button{ID: "again", Label: "Start over", Icon: icons.AVReplay, Disabled: !run.Begun()}) {
			s.enter(practice.Timed, "")
		}
		s.env.Button(r.Column(1, 2, ui.Gap), widget.Button{ID: "end-run", Label: "End the run", Icon: icons.ContentFlag, Disabled: !run.Begun()}, run.End)
		return
	}
	if run.Missed > 0 && c.Button(r.CutLeft((r.W-ui.Gap)/2, ui.Gap), widget.Button{ID: "missed", Label: "Retry misses", Icon: icons.ActionHistory}) {
		s.enter(practice.Mistakes, "")
	}
	if c.Button(r, widget.Button{ID: "next", Label: "Run again", Icon: icons.AVReplay, Tone: widget.Leading}) {
		s.ifSteady(s.next)
	}
}
