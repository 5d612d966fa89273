// Package help is the screen that lists the keys and gestures, and tells the rules.
package help

import (
	"slices"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// New returns the help for a system, as runtime.GOOS names it. It opens at the page of the variant
// being played, if that has one.
func New(env *ui.Env, rulesets ruleset.List, playing variant.Name, system string) ui.Screen {
	keys := keyLines(rulesets, system)
	tabs := []ui.Tab{
		{ID: "keys", Label: "Keys", Body: func(r *draw.Rect) { layoutLines(env, r, keys) }},
		{ID: "pointer", Label: "Mouse", Body: func(r *draw.Rect) { layoutLines(env, r, pointerHelp) }},
		{ID: "rules", Label: "Chess", Body: func(r *draw.Rect) { layoutChess(env, r) }},
	}
	for _, rules := range rulesets {
		if rules.Rules != nil {
			tabs = append(tabs, ui.Tab{ID: string(rules.Name), Label: rules.Label, Body: func(r *draw.Rect) { rules.Rules(env, r) }})
		}
	}
	d := ui.NewDialog(env, ui.Dialog{Name: "help", Title: "Help", Width: 600, Tall: true, Focus: "tab-" + string(playing)})
	d.SetTabs(tabs...)
	return d
}

// Rules returns one variant's page by itself.
func Rules(env *ui.Env, rules *ruleset.Ruleset) ui.Screen {
	return ui.NewDialog(env, ui.Dialog{
		Name: rules.RulesID(), Title: rules.RulesTitle(), Width: 600, Tall: true, Focus: "close",
		Body: func(r *draw.Rect) { rules.Rules(env, r) },
	})
}

// keyLines lists the keys, with the variants' own, under the names that the system gives them.
func keyLines(rulesets ruleset.List, system string) []line {
	lines := slices.Clone(gameKeys)
	for _, rules := range rulesets {
		for _, key := range rules.Keys {
			lines = append(lines, line{key.Name, key.Does})
		}
	}
	lines = append(lines, windowKeys...)
	if system == "darwin" {
		for i := range lines {
			lines[i].term = strings.ReplaceAll(lines[i].term, "Ctrl", "Cmd")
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
