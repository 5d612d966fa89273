package newgame

import (
	"cmp"
	"fmt"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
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
	progress *progress.Store
	engines  *session.Engines
	tiles    *tiles.Painter

	setAside rival.ID // the rival that a level or an engine has replaced
}

func (p *opponentPicker) layout(r *draw.Rect, rules *ruleset.Ruleset) {
	if len(rules.Levels) > 0 {
		p.namedLevels(r, rules)
		return
	}
	choices := p.choices
	caption := "Opponent"
	if choices.Rival == "" && choices.Engine == play.BuiltIn && choices.Depth == 0 {
		caption = words.Join("  ·  ", caption, words.Record(p.progress.Profile().Level(choices.Level).Counts()))
	}
	p.env.Heading(r, caption)
	p.kinds(ui.Row(r))

	// While a rival is chosen the strength is dimmed, and any change to it chooses the engine instead.
	c := p.env.Widgets
	before := *choices
	opacity := c.Opacity
	if choices.Rival != "" {
		c.Opacity *= .5
	}
	if choices.Engine == play.BuiltIn {
		p.level(ui.Row(r))
	} else {
		p.outsideStrength(r)
	}
	c.Opacity = opacity
	if *choices != before {
		p.chooseEngine(choices.Engine)
	}
}

func (p *opponentPicker) chooseEngine(engine play.Engine) {
	p.setAside = cmp.Or(p.choices.Rival, p.setAside)
	p.choices.Rival = ""
	p.choices.Engine = engine
}

// levelTiles offers a variant's few levels as pictures.
func (p *opponentPicker) levelTiles(r draw.Rect, rules *ruleset.Ruleset) {
	chosen := p.choices.LevelOf(rules.Name)
	for i, level := range rules.Levels {
		tile := r.Column(i, len(rules.Levels), gap)
		if p.env.Widgets.Tile(tile, widget.Button{ID: level.ID, Label: level.Name}, *chosen == level.Number) {
			*chosen = level.Number
		}
		p.tiles.Piece(widget.TileFace(tile), plainPiece(p.choices, level.Number))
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

func engineLabel(engine play.Engine) string {
	switch engine {
	case play.Stockfish:
		return "Stockfish"
	case play.Other:
		return "Your engine"
	}
	return "Built-in"
}

// kinds offers the gallery's rival, and each engine that there is.
func (p *opponentPicker) kinds(r draw.Rect) {
	c := p.env.Widgets
	choices := p.choices
	engines := slices.DeleteFunc(slices.Clone(store.Engines), func(e play.Engine) bool { return p.engines.Usable(e) != e })
	who := rival.ByID(cmp.Or(choices.Rival, p.setAside, p.progress.Profile().NextRival().ID))
	button := widget.Button{ID: "engine-rival", Label: who.Name, Says: who.Name + ", a rival"}
	if c.Option(r.Column(0, len(engines)+1, gap/2), button, choices.Rival != "") {
		choices.Rival = who.ID
	}
	for i, engine := range engines {
		button = widget.Button{ID: "engine-" + string(engine), Label: engineLabel(engine)}
		if c.Option(r.Column(i+1, len(engines)+1, gap/2), button, choices.Rival == "" && choices.Engine == engine) {
			p.chooseEngine(engine)
		}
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
		if choices.Rival != "" {
			shown = "Or pick a level" // a level's name would pass for the rival's
		}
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
