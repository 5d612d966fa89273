// Command tune fits the evaluation's weights to labelled positions by gradient
// descent, and writes them as the Go source of package eval's weights.go.
//
// It reads the lines that the positions command writes from standard input, and
// starts from nominal piece values, never from the weights already in use.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"
)

func main() {
	log.SetFlags(0)
	epochs := flag.Int("epochs", 40, "passes over the positions")
	decay := flag.Float64("decay", 2e-10, "how strongly weights are drawn to their starting values")
	path := flag.String("o", "internal/engine/eval/weights.go", "the file to write")
	flag.Parse()

	m := newModel()
	samples, err := m.read(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	// Neighbouring positions come from one game, so split before shuffling.
	held, training := samples[:len(samples)/20], samples[len(samples)/20:]
	if len(held) == 0 {
		log.Fatal("there are too few positions: pipe in the output of the positions command")
	}
	m.fit(training, *epochs, *decay, rand.New(rand.NewPCG(1, 0)))
	log.Printf("positions %d\nweights %d\ntraining_loss %.6f\nheld_out_loss %.6f",
		len(samples), 2*len(m.weights), m.loss(training), m.loss(held))

	source, err := m.source()
	if err == nil {
		err = os.WriteFile(*path, source, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
