package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"grandmastergrid/internal/cmd/mine/rating"
	"grandmastergrid/internal/train/puzzle"
)

const (
	lichessPuzzles = "data/lichess/puzzles.csv"
	examplesFile   = "examples.json" // the features are slow to find, so they are kept
	heldOut        = 5               // one puzzle in so many
)

// fit fits the rating model to lichess's puzzles, and prints how well it does on those that it has not seen.
func fit(ctx context.Context, o options) error {
	if !o.work.has(examplesFile) {
		if err := saveExamples(ctx, o); err != nil {
			return err
		}
	}
	examples, err := load[[]rating.Example](o.work.path(examplesFile))
	if err != nil {
		return err
	}
	var training, testing []rating.Example
	for i, e := range examples {
		if i%heldOut == 0 {
			testing = append(testing, e)
		} else {
			training = append(training, e)
		}
	}
	model := rating.Fit(training)
	fmt.Printf("fitted to %d puzzles: %v\n", len(training), model.Measure(training))
	fmt.Printf("on %d held out: %v\n", len(testing), model.Measure(testing))
	// The file begins with a plain random sample. After that, rare themes are over-represented.
	sample := testing[:len(testing)/4]
	fmt.Printf("on the first %d of those: %v\n", len(sample), model.Measure(sample))
	return save(o.work.path(modelFile), model)
}

func saveExamples(ctx context.Context, o options) error {
	set, err := readPuzzles(filepath.Join(o.shared, lichessPuzzles))
	if err != nil {
		return err
	}
	describer := rating.NewDescriber()
	var examples []rating.Example
	for _, p := range set {
		g, solution, err := p.Game()
		if err != nil {
			return err
		}
		examples = append(examples, rating.Example{Features: describer.Describe(ctx, g, solution), Rating: float64(p.Rating)})
	}
	return save(o.work.path(examplesFile), examples)
}

func readPuzzles(path string) (puzzle.Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return puzzle.ReadAll(file)
}
