// Package panel is all that League adds to the interface: its gauges, its shop, its questions, its
// tips and its page of help.
package panel

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// hintTime is how long the engine looks for a hint.
const hintTime = 800 * time.Millisecond

// Ruleset returns League as the interface meets it.
func Ruleset() *ruleset.Ruleset {
	emblems := &emblems{}
	return &ruleset.Ruleset{
		Name: variant.League, Label: "League", Icon: icons.SocialWhatsHot, Format: "a League record",
		Summary: "Chess with monsters and gold",
		Step:    sentences.Step,
		Short:   sentences.Short,
		Turn:    sentences.Turn,
		Reason:  func(o rules.Outcome) string { return cmp.Or(sentences.Reason(o), words.Reason(o)) },
		Recap:   recap,
		Omen:    omen,
		Tips:    emblems.tips,
		Levels: []ruleset.Level{
			{Number: 2, ID: "level-easy", Name: "Easy"},
			{Number: 4, ID: "level-medium", Name: "Medium"},
			{Number: 7, ID: "level-advanced", Name: "Advanced"},
		},
		Hint:     hint,
		Rules:    emblems.layoutRules,
		Keys:     []ruleset.Key{{Name: "S", Does: "League's shop"}},
		NewPanel: newPanel,
		Lessons:  lesson.League,
		Emblems:  emblems.forLessons(),
	}
}

// recap tells what has happened in a turn, since much of it can be missed on the board, and what is coming.
// A piece in peril comes first, because a small window shows only the first lines.
func recap(node *game.Node) string {
	if node.After.Outcome().Over() {
		return turnSoFar(node)
	}
	state := variant.LeagueOf(node.After).State()
	return words.Join(" ", sentences.Peril(&state), turnSoFar(node), sentences.Arrivals(&state))
}

func omen(position variant.Position) string {
	if position.Outcome().Over() {
		return ""
	}
	state := variant.LeagueOf(position).State()
	return sentences.Omen(&state)
}

// tips gives each explanation its emblem.
func (e *emblems) tips(position variant.Position) (tips []ruleset.Tip) {
	for _, x := range sentences.Explanations(variant.LeagueOf(position)) {
		tips = append(tips, ruleset.Tip{ID: x.ID, Title: x.Title, Text: x.Text, Emblem: e.of(x.Thing), Urgent: x.Urgent})
	}
	return tips
}

func turnSoFar(node *game.Node) string {
	before := node.Parent()
	if before == nil {
		return "Point at a piece or an emblem to have it explained. F1 has League's rules."
	}
	text := words.Sentence(sentences.Step(before.After, node.Step))
	if !before.OpensTurn() {
		return turnSoFar(before) + " " + text
	}
	return text
}

// hint finds a good action, and says what it does and why. It finds none only when cancelled.
func hint(ctx context.Context, position variant.Position) ruleset.Hint {
	p := variant.LeagueOf(position)
	choice, err := engine.Choose(ctx, p, engine.Limits{Level: engine.Advanced, Time: hintTime})
	if err != nil {
		return ruleset.Hint{}
	}
	text := sentences.Advice(p, choice.Action, choice.Score >= engine.Won)
	return ruleset.Hint{Action: variant.Action(choice.Action.String()), Text: "Hint: " + text}
}
