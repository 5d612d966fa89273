package lesson

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// advice is the help that stands on the board until the next move: the task's arrows, a hint, and why a
// move could not be made.
type advice struct {
	text   string         // of the hint, or ""
	answer variant.Action // once it has been shown

	arrows  memo.Last[*game.Node, []rules.Move]
	refusal []draw.Annotation
}

// answerIsNext reports whether the hint has been given, or is of no more use: that of a gathering is
// about its first move.
func (a *advice) answerIsNext(attempt *lesson.Attempt) bool {
	return a.text != "" || attempt.Step.Par > 0 && attempt.Moves > 0
}

// next gives the hint, and after that the answer.
func (a *advice) next(attempt *lesson.Attempt, rules *ruleset.Ruleset) {
	if !a.answerIsNext(attempt) {
		a.text = attempt.Task().Hint
		return
	}
	position := attempt.Latest.After
	answer := attempt.Answer()
	step, err := position.Play(answer)
	if err != nil {
		return
	}
	attempt.GiveAway()
	a.answer = answer
	a.text = words.Sentence(rules.Step(position, step))
}

func (a *advice) mark(marks *draw.Highlights, attempt *lesson.Attempt, colors *theme.Theme) {
	if m := a.answer.Move(); m.From != m.To {
		marks.Hint = m
	} else {
		marks.Sketches = a.arrows.Of(attempt.Latest, func(*game.Node) []rules.Move { return attempt.Marks() })
	}
	for i := range a.refusal {
		a.refusal[i].Color = colors.Check
	}
	marks.Annotations = a.refusal
}

// explainMiss says why a tap or a drop made no move of chess.
func (a *advice) explainMiss(env *ui.Env, attempt *lesson.Attempt, miss boardview.Choice) {
	refusal := refusalOf(attempt, miss)
	a.refusal = nil
	if refusal.Text == "" {
		return
	}
	if refusal.Mark != (rules.Move{}) {
		a.refusal = []draw.Annotation{{Move: refusal.Mark}}
	}
	env.Notices.Reply(refusal.Text)
	if !miss.Refused {
		env.Sound(cue.Refused)
	}
}

func refusalOf(attempt *lesson.Attempt, miss boardview.Choice) lesson.Refusal {
	position := attempt.Latest.After
	from, to := miss.Move.From, miss.Move.To
	if to == rules.NoSquare || to == from {
		return lesson.Refusal{}
	}
	piece := position.Board()[to]
	occupied := piece.Kind != rules.NoKind
	switch {
	case occupied && piece.Color == rules.White && !miss.Dropped:
		return lesson.Stuck(position, to)
	case from != rules.NoSquare:
		return lesson.Refuse(position, from, to)
	case occupied || attempt.StarsAt(attempt.Latest).Has(to):
		return lesson.Refusal{Text: "First tap one of your white pieces, and then where it should go."}
	}
	return lesson.Refusal{}
}
