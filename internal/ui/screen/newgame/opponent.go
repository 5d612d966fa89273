package newgame

import (
	"cmp"
	"fmt"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// opponentPicker chooses the computer's engine and strength.
type opponentPicker struct {
	env      *ui.Env
	choices  *store.Choices
	settings *store.Settings
	engines  *session.Engines
	tiles    *tiles.Painter
}

func (p *opponentPicker) layout(r *draw.Rect, rules *ruleset.Ruleset) {
	if len(rules.Levels) > 0 {
		p.namedLevels(r, rules)
		return
	}
	choices := p.choices
	choices.Engine = p.engines.Usable(choices.Engine)
	caption := "Opponent"
	if choices.Engine == play.BuiltIn && choices.Depth == 0 {
		caption = words.Join("  ·  ", caption, words.Record(p.settings.Record(choices.Level)))
	}
	p.env.Heading(r, caption)
	p.engine(r)
	if choices.Engine == play.BuiltIn {
		p.level(ui.Row(r))
	} else {
		p.outsideStrength(r)
	}
}

func (p *opponentPicker) namedLevels(r *draw.Rect, rules *ruleset.Ruleset) {
	var levels []widget.Choice[int]
	for _, level := range rules.Levels {
		levels = append(levels, ui.Choice(level.Number, level.ID, level.Name))
	}
	p.env.Heading(r, "Opponent")
	widget.Choose(p.env.Widgets, ui.Row(r), p.choices.LevelOf(rules.Name), levels...)
}

// engine offers a choice only if there is an outside engine to choose.
func (p *opponentPicker) engine(r *draw.Rect) {
	engines := []widget.Choice[play.Engine]{
		ui.Choice(play.BuiltIn, "engine-built-in", "Built-in"),
		ui.Choice(play.Stockfish, "engine-stockfish", "Stockfish"),
		ui.Choice(play.Other, "engine-other", "Your engine"),
	}
	engines = slices.DeleteFunc(engines, func(e widget.Choice[play.Engine]) bool { return p.engines.Usable(e.Value) != e.Value })
	if len(engines) > 1 {
		widget.Choose(p.env.Widgets, ui.Row(r), &p.choices.Engine, engines...)
	}
}

func (p *opponentPicker) level(r draw.Rect) {
	const firstDepth = 6
	c := p.env.Widgets
	choices := p.choices
	byDepth := choices.Depth > 0
	toggle := r.CutRight(72, gap/2)
	if byDepth {
		p.depth(r, &choices.Depth)
	} else {
		shown := fmt.Sprintf("%d  ·  %s", choices.Level, opponent.LevelName(choices.Level))
		c.Stepper(r, widget.Number{ID: "level", Label: "Level", Shown: shown, Low: 1, High: play.Levels, Step: 1}, &choices.Level)
	}
	if c.Option(toggle, widget.Button{ID: "by-depth", Label: "Depth", Says: "Custom depth"}, byDepth) {
		choices.Depth = firstDepth
		if byDepth {
			choices.Depth = 0
		}
	}
}

func (p *opponentPicker) depth(r draw.Rect, depth *int) {
	p.env.Widgets.Stepper(r, widget.Number{ID: "depth", Shown: fmt.Sprint("Depth ", *depth), Low: 1, High: store.MaxDepth, Step: 1}, depth)
}

func (p *opponentPicker) outsideStrength(r *draw.Rect) {
	const eloStep = 100
	const noLimit = opponent.MaxElo + eloStep // the step above the highest limit stands for none
	c := p.env.Widgets
	depths := ui.Row(r)
	widget.Choose(c, depths.CutLeft(3*ui.Touch+2*gap, gap/2), &p.choices.EngineDepth,
		ui.Choice(5, "depth-5", "5"), ui.Choice(10, "depth-10", "10"), ui.Choice(15, "depth-15", "15"))
	p.depth(depths, &p.choices.EngineDepth)

	elo := cmp.Or(p.choices.EngineElo, noLimit)
	limit := widget.Number{ID: "elo", Shown: fmt.Sprint("Elo limit ", elo), Low: opponent.MinElo, High: noLimit, Step: eloStep}
	if elo == noLimit {
		limit.Shown = "No Elo limit"
	}
	c.Stepper(ui.Row(r), limit, &elo)
	if elo > opponent.MaxElo {
		elo = 0
	}
	p.choices.EngineElo = elo
}
