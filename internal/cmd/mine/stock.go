package main

import (
	"fmt"
	"math"
	"slices"

	"grandmastergrid/internal/coach/motif"
)

// wantedByBand is how many puzzles each 300 points should have, from under 900 to 2100 and over.
var wantedByBand = [...]int{360, 560, 560, 420, 300, 200}

const (
	wantedByTheme = 80
	leastNeed     = .1
	hard          = 1780 // a rating
	// Puzzles of one move are by far the commonest, and would crowd out the rest.
	mostMatesInOne   = 380
	mostOtherOneMove = 220
)

// wantedThemes is those that a player can train.
var wantedThemes = func() []string {
	themes := []string{"mateIn2", "mateIn3", "sacrifice", "quietMove"}
	for kind := range motif.Kinds {
		themes = append(themes, kind.String())
	}
	return themes
}()

// stock is the confirmed puzzles, without twins, and counts what they still lack.
type stock struct {
	drafts   []draft
	outlines outlines
	byBand   [len(wantedByBand)]int
	byTheme  map[string]int
}

func newStock() *stock { return &stock{byTheme: map[string]int{}} }

func band(rating int) int { return min(max(rating/300-2, 0), len(wantedByBand)-1) }

// add keeps a puzzle, unless it is nil or a twin.
func (s *stock) add(d *draft) error {
	if d == nil {
		return nil
	}
	o, err := outlineOf(*d)
	if err != nil || s.outlines.hasTwinOf(&o) {
		return err
	}
	s.drafts = append(s.drafts, *d)
	s.outlines = append(s.outlines, o)
	s.byBand[band(d.Rating)]++
	for _, theme := range d.Themes {
		s.byTheme[theme]++
	}
	return nil
}

func (s *stock) hasTwinOf(d draft) (bool, error) {
	o, err := outlineOf(d)
	return err == nil && s.outlines.hasTwinOf(&o), err
}

// mostNeeded returns the index of the draft that would help most, or -1 if none is wanted.
func (s *stock) mostNeeded(drafts []draft) int {
	best, greatest := -1, 0.0
	for i, d := range drafts {
		if need := s.need(d); need > greatest {
			best, greatest = i, need
		}
	}
	return best
}

// need adds the share that is missing of a draft's band to that of its rarest theme, and weighs that
// against Stockfish's time. Hard drafts come first at any cost, as there are never enough.
func (s *stock) need(d draft) float64 {
	if d.Rating >= hard {
		return math.Inf(1)
	}
	forTheme := 0.0
	for _, theme := range d.Themes {
		if slices.Contains(wantedThemes, theme) {
			forTheme = max(forTheme, missing(s.byTheme[theme], wantedByTheme))
		}
	}
	if s.isCrowded(d) && forTheme < .6 {
		return 0
	}
	forBand := missing(s.byBand[band(d.Rating)], wantedByBand[band(d.Rating)])
	return (leastNeed + forTheme + forBand) / cost(d)
}

// cost is about how many deep searches a draft takes. One that finds a mate is three times as quick.
// A mate in one is free, but is made to wait, or it would shut out a longer mate as its twin.
func cost(d draft) float64 {
	moves := float64(len(d.Moves) / 2)
	if d.Has("mate") && moves > 1 {
		return moves / 3
	}
	return moves
}

func (s *stock) isCrowded(d draft) bool {
	if d.Has("mateIn1") {
		return s.byTheme["mateIn1"] >= mostMatesInOne
	}
	return d.Has("oneMove") && s.byTheme["oneMove"]-s.byTheme["mateIn1"] >= mostOtherOneMove
}

func missing(have, want int) float64 { return max(0, 1-float64(have)/float64(want)) }

func (s *stock) String() string {
	return fmt.Sprintf("%d puzzles; by band %v; by theme %v", len(s.drafts), s.byBand, s.byTheme)
}
