package ui

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/widget"
)

// The levels that stand for League's three.
const easyLevel, mediumLevel, advancedLevel = 2, 4, 7

func (k *card) leagueStrength(r *draw.Rect) {
	k.heading(r, "Opponent")
	widget.Choose(k.c, row(r), &k.LeagueLevel,
		choice(easyLevel, "level-easy", "Easy", nil), choice(mediumLevel, "level-medium", "Medium", nil), choice(advancedLevel, "level-advanced", "Advanced", nil))
}

func (k *card) strength(r *draw.Rect) {
	engines := slices.DeleteFunc([]widget.Choice[play.Engine]{
		choice(play.BuiltIn, "engine-built-in", "Built-in", nil),
		choice(play.Stockfish, "engine-stockfish", "Stockfish", nil),
		choice(play.Other, "engine-other", "Your engine", nil),
	}, func(e widget.Choice[play.Engine]) bool { return k.usableEngine(e.Value) != e.Value })
	caption := "Opponent"
	if k.Engine == play.BuiltIn && k.Depth == 0 && k.results(k.Level) != "" {
		caption += "  ·  " + k.results(k.Level)
	}
	k.heading(r, caption)
	if len(engines) > 1 {
		widget.Choose(k.c, row(r), &k.Engine, engines...)
	}
	if k.Engine = k.usableEngine(k.Engine); k.Engine == play.BuiltIn {
		k.level(row(r))
	} else {
		k.outsideStrength(r)
	}
}

func (k *card) level(r draw.Rect) {
	const firstDepth = 6
	byDepth := r.CutRight(72, gap/2)
	if k.Depth == 0 {
		shown := fmt.Sprintf("%d  ·  %s", k.Level, opponent.LevelName(k.Level))
		k.c.Stepper(r, widget.Number{ID: "level", Label: "Level", Shown: shown, Low: 1, High: play.Levels, Step: 1}, &k.Level)
	} else {
		k.depth(r, &k.Depth)
	}
	if k.c.Option(byDepth, widget.Button{ID: "by-depth", Label: "Depth", Says: "Custom depth"}, k.Depth > 0) {
		if k.Depth > 0 {
			k.Depth = 0
		} else {
			k.Depth = firstDepth
		}
	}
}

func (k *card) depth(r draw.Rect, depth *int) {
	k.c.Stepper(r, widget.Number{ID: "depth", Shown: fmt.Sprint("Depth ", *depth), Low: 1, High: store.MaxDepth, Step: 1}, depth)
}

func (k *card) outsideStrength(r *draw.Rect) {
	const eloStep = 100
	depths := row(r)
	widget.Choose(k.c, depths.CutLeft(3*touch+2*gap, gap/2), &k.EngineDepth,
		choice(5, "depth-5", "5", nil), choice(10, "depth-10", "10", nil), choice(15, "depth-15", "15", nil))
	k.depth(depths, &k.EngineDepth)

	// The step above the highest limit stands for none.
	limit := widget.Number{ID: "elo", Shown: fmt.Sprint("Elo limit ", k.EngineElo), Low: opponent.MinElo, High: opponent.MaxElo + eloStep, Step: eloStep}
	if k.EngineElo == 0 {
		k.EngineElo, limit.Shown = limit.High, "No Elo limit"
	}
	if k.c.Stepper(row(r), limit, &k.EngineElo); k.EngineElo > opponent.MaxElo {
		k.EngineElo = 0
	}
}
