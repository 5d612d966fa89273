package main

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/eval"
)

// pair is a middlegame and an endgame number.
type pair [2]float64

// model is the evaluation's formula over real numbers, so that it has a gradient.
type model struct {
	weights []pair
	index   map[*eval.Pair]int // of each weight in eval.Fitted
	tracer  eval.Classical
}

type term struct {
	index uint16
	count int16
}

// sample is a position reduced to its terms. Scores are for White.
type sample struct {
	score  []term
	danger [2][]term
	scale  [2]int // by leader; -1 if that side cannot win
	share  pair   // of the middlegame and the endgame
	target float64
}

func newModel() *model {
	m := &model{index: map[*eval.Pair]int{}}
	m.number(reflect.ValueOf(&eval.Fitted).Elem())
	m.weights = make([]pair, len(m.index))
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		worth := float64(kind.Worth())
		m.weights[m.index[&eval.Fitted.Material[kind-1]]] = pair{worth, worth}
	}
	// A danger of zero is flat when squared, and would never move.
	m.weights[m.index[&eval.Fitted.Danger.Base]] = pair{40, 40}
	return m
}

// number gives every weight within v the next index.
func (m *model) number(v reflect.Value) {
	if w, ok := v.Addr().Interface().(*eval.Pair); ok {
		m.index[w] = len(m.index)
	} else if v.Kind() == reflect.Array {
		for i := range v.Len() {
			m.number(v.Index(i))
		}
	} else {
		for _, field := range v.Fields() {
			m.number(field)
		}
	}
}

// read turns lines of "FEN;score" into samples, in order.
func (m *model) read(lines []string) ([]sample, error) {
	samples := make([]sample, 0, len(lines))
	for _, line := range lines {
		fen, label, _ := strings.Cut(strings.TrimSpace(line), ";")
		p, err := board.ParseFEN(fen)
		if err != nil {
			return nil, fmt.Errorf("line %q: %w", line, err)
		}
		score, err := strconv.Atoi(label)
		if err != nil {
			return nil, fmt.Errorf("line %q needs a semicolon and a score after the FEN", line)
		}
		if s, ok := m.sample(&p); ok {
			s.target = expectation(float64(score))
			samples = append(samples, s)
		}
	}
	return samples, nil
}

func (m *model) sample(p *board.Position) (sample, bool) {
	trace, ok := m.tracer.Trace(p)
	mid := float64(trace.Phase) / eval.FullPhase
	s := sample{score: m.merge(trace.Score[0], trace.Score[1]), scale: [2]int{-1, -1}, share: pair{mid, 1 - mid}}
	for c := range 2 {
		s.danger[c] = m.merge(trace.Danger[c], nil)
		if trace.Scale[c] != nil {
			s.scale[c] = m.index[trace.Scale[c]]
		}
	}
	return s, ok
}

// merge lists each weight once, with its count in plus less its count in minus.
func (m *model) merge(plus, minus []eval.Term) []term {
	all := make([]term, 0, len(plus)+len(minus))
	for side, terms := range [][]eval.Term{plus, minus} {
		for _, t := range terms {
			if t.Count != 0 {
				all = append(all, term{uint16(m.index[t.Weight]), int16(t.Count * (1 - 2*side))})
			}
		}
	}
	slices.SortFunc(all, func(a, b term) int { return int(a.index) - int(b.index) })
	merged := all[:0]
	for _, t := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].index == t.index {
			merged[last].count += t.count
		} else {
			merged = append(merged, t)
		}
	}
	return slices.Clone(slices.DeleteFunc(merged, func(t term) bool { return t.count == 0 }))
}

// spread is how many centipawns multiply the odds of winning by e.
const spread = 190

// expectation turns centipawns into a share of the game's point, so that an
// error counts for most where it could change the result.
func expectation(centipawns float64) float64 { return 1 / (1 + math.Exp(-centipawns/spread)) }

func (m *model) sum(terms []term) pair {
	var mid, end float64
	for _, t := range terms {
		w := &m.weights[t.index]
		mid += w[0] * float64(t.count)
		end += w[1] * float64(t.count)
	}
	return pair{mid, end}
}

func addGradient(gradient []pair, terms []term, mid, end float64) {
	for _, t := range terms {
		g := &gradient[t.index]
		g[0] += mid * float64(t.count)
		g[1] += end * float64(t.count)
	}
}

// predict returns the score in centipawns. Unless gradient is nil, it adds to it
// the derivative of the squared error by each weight.
func (m *model) predict(s *sample, gradient []pair) float64 {
	total := m.sum(s.score)
	danger := [2]pair{m.sum(s.danger[0]), m.sum(s.danger[1])}
	for h := range total {
		danger[0][h] = max(danger[0][h], 0)
		danger[1][h] = max(danger[1][h], 0)
		total[h] += (danger[0][h]*danger[0][h] - danger[1][h]*danger[1][h]) / eval.DangerDivisor
	}
	lead := total[0]*s.share[0] + total[1]*s.share[1]
	scale := s.scale[0]
	if lead < 0 {
		scale = s.scale[1]
	}
	if scale < 0 {
		return 0
	}
	factor := max(1+m.weights[scale][1]*s.share[1]/eval.FullScale, 0)
	if gradient == nil || factor == 0 {
		return lead * factor
	}

	e := expectation(lead * factor)
	slope := 2 * (e - s.target) * e * (1 - e) / spread
	mid := slope * factor * s.share[0]
	end := slope * factor * s.share[1]
	addGradient(gradient, s.score, mid, end)
	for c, sign := range [2]float64{2. / eval.DangerDivisor, -2. / eval.DangerDivisor} {
		addGradient(gradient, s.danger[c], sign*mid*danger[c][0], sign*end*danger[c][1])
	}
	gradient[scale][1] += slope * lead * s.share[1] / eval.FullScale
	return lead * factor
}
