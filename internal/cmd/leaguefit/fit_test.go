package main

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

func TestTheSeedDecidesTheWeights(t *testing.T) {
	fit := func(seed uint64) []byte {
		s := settings{rounds: 1, games: 2, nodes: 100, seed: seed, path: filepath.Join(t.TempDir(), "weights.json")}
		if err := s.run(context.Background(), io.Discard); err != nil {
			t.Fatal(err)
		}
		text, err := os.ReadFile(s.path)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	first := fit(1)
	if _, err := eval.Parse(first); err != nil {
		t.Error(err)
	}
	if !bytes.Equal(first, fit(1)) || bytes.Equal(first, fit(2)) {
		t.Error("the weights do not follow the seed")
	}
}

// In these games a charge is worth 200 to either side, whoever acts. The nominal weight is 70.
func TestFitFindsWhatAPrizeIsWorth(t *testing.T) {
	m := newModel(nominal())
	var samples []sample
	for holder := range rules.Color(2) {
		for turn := 1; turn <= 2; turn++ {
			node, _ := league.Start(1).Node()
			node.Turn = turn
			node.Sides[holder].Charges = 1
			score := 200 * sign(holder)
			g := game{steps: []step{{node, score, true}}, result: expectation(float64(score))}
			for range 5000 {
				samples = append(samples, m.samples(g)...)
			}
		}
	}
	m.fit(samples, rand.New(rand.NewPCG(1, 0)))
	if worth := m.weights.Charges[1][0] - m.weights.Charges[0][0]; worth < 190 || worth > 210 {
		t.Errorf("a charge is worth %d", worth)
	}
}
