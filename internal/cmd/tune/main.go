// Command tune fits the evaluation's weights to labelled positions by gradient
// descent, and writes them as the Go source of package eval's weights.go.
//
// It reads the lines that the positions command writes from standard input, and
// starts from nominal piece values, never from the weights already in use.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	epochs := flag.Int("epochs", 30, "passes over the positions")
	decay := flag.Float64("decay", 1e-10, "how strongly weights are drawn to their starting values")
	path := flag.String("o", "internal/engine/eval/weights.go", "the file to write")
	flag.Parse()
	if err := run(*epochs, *decay, *path); err != nil {
		log.Fatal(err)
	}
}

func run(epochs int, decay float64, path string) error {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	// Neighbouring positions come from one game, so split before shuffling. The
	// lines are shuffled, not the samples, so that memory is later read in order.
	lines := slices.Collect(strings.Lines(string(text)))
	rest := lines[:len(lines)-len(lines)/20]
	last := lines[len(lines)-len(lines)/20:]
	random := rand.New(rand.NewPCG(1, 0))
	random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })

	m := newModel()
	training, err := m.read(rest)
	if err != nil {
		return err
	}
	held, err := m.read(last)
	if err != nil {
		return err
	}
	if len(held) == 0 {
		return errors.New("there are too few positions: pipe in the output of the positions command")
	}
	before := m.loss(held)
	m.fit(training, epochs, decay, random)
	fmt.Printf("positions %d\nweights %d\ntraining_loss %.6f\nheld_out_loss %.6f\nheld_out_loss_at_start %.6f\n",
		len(training)+len(held), 2*len(m.weights), m.loss(training), m.loss(held), before)

	source, err := m.source()
	if err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o644)
}
