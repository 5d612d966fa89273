// Package help is the screen that lists the keys and gestures, and tells the rules.
package help

import (
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// TrainingPage opens the help at the keys of the lessons, puzzles and drills.
const TrainingPage = "training"

// New returns the help for a system, as runtime.GOOS names it. It opens at a page, such as that
// of the variant being played, if there is one of that name.
func New(env *ui.Env, rulesets ruleset.List, page, system string) ui.Screen {
	keys := keyLines(rulesets, system)
	if page == TrainingPage {
		keys = namedFor(system, slices.Concat(trainingKeys, windowKeys))
	}
	analysis := namedFor(system, analysisKeys)
	tabs := []ui.Tab{
		{ID: "keys", Label: "Keys", Body: func(r *draw.Rect) { layoutLines(env, r, keys) }},
		{ID: "pointer", Label: "Mouse", Body: func(r *draw.Rect) { layoutLines(env, r, pointerHelp) }},
		{ID: "analysis", Label: "Analysis", Body: func(r *draw.Rect) { layoutLines(env, r, analysis) }},
		{ID: "rules", Label: "Chess", Body: func(r *draw.Rect) { layoutPage(env, r, rulesets[0], layoutChess) }},
	}
	for _, rules := range rulesets {
		if rules.Rules != nil {
			tabs = append(tabs, ui.Tab{ID: string(rules.Name), Label: rules.Label, Body: func(r *draw.Rect) { layoutPage(env, r, rules, rules.Rules) }})
		}
	}
	d := ui.NewDialog(env, ui.Dialog{Name: "help", Title: "Help", Width: 600, Tall: true, Focus: "tab-" + page})
	d.SetTabs(tabs...)
	return d
}

// Rules returns one variant's page by itself.
func Rules(env *ui.Env, rules *ruleset.Ruleset) ui.Screen {
	return ui.NewDialog(env, ui.Dialog{
		Name: rules.RulesID(), Title: rules.RulesTitle(), Width: 600, Tall: true, Focus: "close",
		Body: func(r *draw.Rect) { layoutPage(env, r, rules, rules.Rules) },
	})
}

// layoutPage sets a variant's rules, under an offer of its lessons.
func layoutPage(env *ui.Env, r *draw.Rect, rules *ruleset.Ruleset, text func(*ui.Env, *draw.Rect)) {
	if rules.Learn != nil {
		env.Button(ui.Row(r), widget.Button{ID: "lessons", Label: "Learn it on the board", Icon: icons.SocialSchool, Tone: widget.Primary}, rules.Learn)
	}
	text(env, r)
}

// keyLines lists the keys, with the variants' own.
func keyLines(rulesets ruleset.List, system string) []line {
	lines := slices.Clone(gameKeys)
	for _, rules := range rulesets {
		for _, key := range rules.Keys {
			lines = append(lines, line{key.Name, words.Sentence(key.Does)})
		}
	}
	return namedFor(system, append(lines, windowKeys...))
}

// namedFor returns lines with the keys under the names that a system gives them.
func namedFor(system string, lines []line) []line {
	lines = slices.Clone(lines)
	if system == "darwin" {
		for i := range lines {
			lines[i].term = strings.ReplaceAll(lines[i].term, "Ctrl", "Cmd")
			lines[i].text = strings.ReplaceAll(lines[i].text, "Ctrl", "Cmd")
		}
	}
	return lines
}

func layoutLines(env *ui.Env, r *draw.Rect, lines []line) {
	c := env.Widgets
	for _, line := range lines {
		term := *r
		text := *r
		text.CutLeft(112, ui.Gap)
		c.Paragraph(&term, line.term, widget.Strong.In(c.Theme.Accent))
		c.Paragraph(&text, line.text, widget.Body)
		r.Y = text.Y
	}
}

func layoutChess(env *ui.Env, r *draw.Rect) {
	c := env.Widgets
	c.Paragraph(r, "White moves first, and then the players take turns. You win by trapping the other king. "+
		"Tap any of your pieces to see where it can go.", widget.Body)
	for _, piece := range pieceHelp {
		c.Figure(env.Illustrated(r, piece.text), env.Figure(rules.Piece{Kind: piece.kind}), 38)
	}
	layoutLines(env, r, ruleHelp)
}
