package main

import (
	"fmt"
	"io"
	"math/rand/v2"
)

// fit returns a network fitted to some examples, and reports after each pass how it does on others.
func fit(examples, heldOut []example, out io.Writer) *network {
	const (
		passes    = 2
		firstRate = 0.06 // it falls evenly to zero
		batch     = 4096 // examples between changes of the rate
	)
	random := rand.New(rand.NewPCG(1, 2))
	n := newNetwork(random)
	for pass := range passes {
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for i, e := range examples {
			if i%batch == 0 {
				done := float32(pass*len(examples)+i) / float32(passes*len(examples))
				n.setRate(firstRate * (1 - done))
			}
			n.learn(e)
		}
		matched, loss := n.score(heldOut)
		fmt.Fprintf(out, "pass %d: the likeliest move is the one played in %.2f%%, loss %.4f\n", pass+1, 100*matched, loss)
	}
	return n
}
