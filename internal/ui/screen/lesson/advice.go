package lesson

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/trainview"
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
	refusal lesson.Refusal
	drawn   []draw.Annotation // memory that mark uses again
}

// answerIsNext reports whether the hint has been given, or is of no more use: that of a gathering is
// about its first move.
func (a *advice) answerIsNext(attempt *lesson.Attempt) bool {
	return a.text != "" || attempt.Step.Par > 0 && attempt.Moves > 0
}

// next gives the hint, and after that the answer.
func (a *advice) next(attempt *lesson.Attempt, rules *ruleset.Ruleset) {
	a.refusal = lesson.Refusal{}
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

// mark draws one thing at a time. Black's threats are in the colour of check, so that none is taken for a way to go.
func (a *advice) mark(marks *draw.Highlights, attempt *lesson.Attempt, colors *theme.Theme) {
	a.drawn = a.drawn[:0]
	switch answer := a.answer.Move(); {
	case a.refusal.Mark != rules.Move{}:
		a.drawn = append(a.drawn, draw.Annotation{Move: a.refusal.Mark, Color: colors.Check})
	case answer.From != answer.To:
		marks.Hint = answer
	default:
		board := attempt.Latest.After.Board()
		for _, m := range a.arrows.Of(attempt.Latest, func(*game.Node) []rules.Move { return attempt.Marks() }) {
			color := colors.Sketch
			if m.From != m.To && board[m.From].Color == rules.Black {
				color = colors.Check
			}
			a.drawn = append(a.drawn, draw.Annotation{Move: m, Color: color})
		}
	}
	marks.Annotations = a.drawn
}

// note is what stands under the task.
func (a *advice) note() trainview.Prompt {
	if a.refusal.Text != "" {
		return refusalNote(a.refusal.Text)
	}
	return trainview.Prompt{Tone: trainview.Hinting, Text: a.text}
}

func refusalNote(reason string) trainview.Prompt {
	return trainview.Prompt{Tone: trainview.Wrong, Icon: icons.ContentBlock, Text: reason}
}

// hear follows a choice of chess that made no move. It says why, if a move was meant.
func (a *advice) hear(env *ui.Env, attempt *lesson.Attempt, miss boardview.Choice) {
	a.refusal = lesson.Refusal{}
	if miss.Kind == boardview.Missed {
		a.refusal = refusalOf(attempt, miss)
	}
	if a.refusal.Text == "" {
		return
	}
	env.Notices.Announce(a.refusal.Text)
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
