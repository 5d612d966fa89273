package session

import (
	"cmp"
	"path/filepath"
	"time"

	"grandmastergrid/internal/analysis"
	"grandmastergrid/internal/play"
)

// Analyst is an engine that the analysis board can use. The zero value is none.
type Analyst struct {
	ID   play.Engine
	Name string

	path    string
	percent int // of the usual time for a search
}

// Open returns at once, and starts nothing. The caller must close what it returns.
func (a Analyst) Open() *analysis.Analyst { return analysis.New(a.path) }

// Scale turns the usual time for a search into that of this run.
func (a Analyst) Scale(usual time.Duration) time.Duration {
	return usual * time.Duration(a.percent) / 100
}

// Analysts lists the engines at hand, the built-in one first, and returns the one last chosen to analyse
// with, or else to play against. A path, unless empty, stands in place of the player's own engine and
// is the one chosen.
func (e *Engines) Analysts(path string) (all []Analyst, chosen Analyst) {
	wanted := cmp.Or(e.settings.AnalysisEngine, e.settings.Engine)
	if path != "" {
		wanted = play.Other
	}
	add := func(engine play.Engine, name, path string) {
		all = append(all, Analyst{ID: engine, Name: name, path: path, percent: cmp.Or(e.coachEffort, 100)})
		if engine == wanted || engine == play.BuiltIn {
			chosen = all[len(all)-1]
		}
	}
	add(play.BuiltIn, "Built-in", "")
	if e.stockfish != "" {
		add(play.Stockfish, "Stockfish", e.stockfish)
	}
	if own := cmp.Or(path, e.path(play.Other)); own != "" {
		add(play.Other, filepath.Base(own), own)
	}
	return all, chosen
}
