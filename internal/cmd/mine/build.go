package main

import (
	"cmp"
	"context"
	"log"
	"os"
	"slices"

	"grandmastergrid/internal/train/puzzle"
)

// build prints the confirmed puzzles as CSV, without any that pass through a position of other people's.
func build(ctx context.Context, o options) error {
	foreign, err := readPlacements(o.shared)
	if err != nil {
		return err
	}
	confirmed, _, err := resume(o.work)
	if err != nil {
		return err
	}
	rater, err := o.work.rater()
	if err != nil {
		return err
	}
	kept := newStock()
	var set []puzzle.Puzzle
	for _, d := range confirmed.drafts {
		g, solution, err := d.Game()
		if err != nil {
			return err
		}
		if slices.ContainsFunc(placementsOf(g, solution), foreign.has) {
			continue
		}
		// The motifs or the model may have changed since it was confirmed.
		d.Themes = themesOf(g, solution, d.Ply)
		d.Rating = rater.Rate(ctx, g, solution)
		if err := kept.add(&d); err != nil {
			return err
		}
		set = append(set, d.Puzzle)
	}
	log.Printf("left out %d that touch one of %d other positions; kept %v", len(confirmed.drafts)-len(set), len(foreign), kept)
	slices.SortFunc(set, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.ID, b.ID) })
	return puzzle.WriteCSV(os.Stdout, set)
}
