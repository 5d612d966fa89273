package rating

import (
	"context"
	"math"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
)

// The players whose eye for a move is asked about.
var playerRatings = []int{1000, 1500, 2100}

const searchNodes = 1500 // for each of the solver's moves

// Describer turns puzzles into numbers, for one goroutine.
type Describer struct {
	engine *engine.Engine
	human  human.Model
}

// NewDescriber allocates a small engine.
func NewDescriber() *Describer { return &Describer{engine: engine.New(engine.Options{})} }

// Describe returns a puzzle's features. The game is the opponent's one move, as Puzzle.Game gives it.
func (d *Describer) Describe(ctx context.Context, start *board.Game, solution []board.Move) []float64 {
	d.engine.Forget()
	g := board.NewGame(start.Start)
	features := d.chances(g, start.Moves[0], playerRatings[1])
	features = append(features, number(g.Position.Victim(start.Moves[0]).Worth()))
	g.Play(start.Moves[0])
	features = append(features, describeWhole(g, solution)...)

	var moves, replies [][]float64
	for i, m := range solution {
		if i%2 == 0 {
			moves = append(moves, d.describeMove(ctx, g, m))
		} else {
			replies = append(replies, d.describeReply(g, m))
		}
		g.Play(m)
	}
	if len(replies) == 0 {
		replies = [][]float64{make([]float64, replyFeatures)}
	}
	return slices.Concat(features, summary(moves), summary(replies))
}

// summary gives each feature of some moves as it is at the first and the last, with its sum and extremes.
func summary(moves [][]float64) (features []float64) {
	for feature := range moves[0] {
		sum, least, most := 0.0, math.Inf(1), math.Inf(-1)
		for _, m := range moves {
			sum += m[feature]
			least = min(least, m[feature])
			most = max(most, m[feature])
		}
		features = append(features, moves[0][feature], moves[len(moves)-1][feature], sum, least, most)
	}
	return features
}

func describeWhole(g *board.Game, solution []board.Move) []float64 {
	p := &g.Position
	solver := p.Turn
	features := []float64{
		number(len(solution)), number(fact.Gain(p, solution)),
		number(human.Material(p, solver) - human.Material(p, solver.Other())),
		number(p.Officers(solver).Count()), number(p.Officers(solver.Other()).Count()),
		number(p.Kinds(board.Pawn).Count()), number(p.Kinds(board.Queen).Count()),
		number(p.King(solver.Other()).SeenBy(solver).Rank()),
	}
	deepestDebt := 0
	for plies := 2; plies < len(solution); plies += 2 {
		deepestDebt = min(deepestDebt, fact.Gain(p, solution[:plies]))
	}
	motifPlies := make([]float64, motif.Kinds)
	for _, m := range motif.Find(g, solution) {
		if !m.Incidental {
			motifPlies[m.Kind] = number(m.Ply + 1)
		}
	}
	return slices.Concat(features, motifPlies, []float64{number(deepestDebt)})
}

func (d *Describer) describeMove(ctx context.Context, g *board.Game, m board.Move) (features []float64) {
	for _, rating := range playerRatings {
		features = append(features, d.chances(g, m, rating)...)
	}
	return slices.Concat(features, d.search(ctx, g, m), describeSight(g, m), describeChoice(&g.Position))
}

const replyFeatures = 8

func (d *Describer) describeReply(g *board.Game, m board.Move) []float64 {
	p := &g.Position
	return append(d.chances(g, m, playerRatings[1]),
		number(len(p.LegalMoves())), number(p.Victim(m).Worth()), flag(p.Checks(m)), number(int(p.At(m.From()).Kind())), flag(fact.IsRecapture(g, m)))
}

// chances returns the log of the chance that a player makes a move, the chance of the likeliest
// other move, and the entropy of the choice. Any mate counts as the move, if that is one.
func (d *Describer) chances(g *board.Game, m board.Move, rating int) []float64 {
	var total, right, likeliestWrong, weightedOdds float64
	for _, guess := range d.human.Predict(g, rating) {
		odds := float64(guess.Odds) / human.Unit
		weight := math.Exp(odds)
		total += weight
		weightedOdds += weight * odds
		if solves(&g.Position, guess.Move, m) {
			right += weight
		} else {
			likeliestWrong = max(likeliestWrong, weight)
		}
	}
	return []float64{math.Log(right / total), likeliestWrong / total, math.Log(total) - weightedOdds/total}
}

// search returns from which depth, and after how many nodes, the engine keeps to a move, and how it
// sees the position at a glance and in the end.
func (d *Describer) search(ctx context.Context, g *board.Game, m board.Move) []float64 {
	const never = 20
	depth, nodes, glance := never, 2*searchNodes, 0
	result := d.engine.Search(ctx, g, engine.Limits{Nodes: searchNodes, Brisk: true, Progress: func(r engine.Result) {
		if r.Depth == 1 {
			glance = r.Lines[0].Score
		}
		switch {
		case !solves(&g.Position, r.Lines[0].Moves[0], m):
			depth, nodes = never, 2*searchNodes
		case depth == never:
			depth, nodes = r.Depth, int(r.Nodes)
		}
	}})
	score := result.Lines[0].Score
	return []float64{number(depth), number(nodes), bounded(glance), bounded(score), bounded(score) - bounded(glance)}
}

// describeSight lists what makes a move easy or hard to see.
func describeSight(g *board.Game, m board.Move) []float64 {
	p := &g.Position
	next := p.After(m)
	_, _, offered := fact.Offer(p, m)
	forward := m.To().SeenBy(p.Turn).Rank() - m.From().SeenBy(p.Turn).Rank()
	samePiece := len(g.Moves) >= 2 && g.Moves[len(g.Moves)-2].To() == m.From()
	return []float64{
		number(int(p.At(m.From()).Kind())), number(p.Victim(m).Worth()), number(fact.Profit(p, m)), number(offered),
		flag(next.Checkers != 0), flag(next.Checkers == 0 && p.Victim(m) == 0), flag(p.Checkers != 0),
		number(forward), number(board.Distance(m.From(), m.To())), number(board.Distance(m.To(), p.King(next.Turn))),
		flag(m.To() == g.Moves[len(g.Moves)-1].To()), flag(samePiece), flag(p.Threats().Has(m.To())), flag(p.Threats().Has(m.From())),
	}
}

// describeChoice counts the moves that tempt.
func describeChoice(p *board.Position) []float64 {
	var checks, safeChecks, captures, bestGrab int
	moves := p.LegalMoves()
	for _, m := range moves {
		if p.Checks(m) {
			checks++
			safeChecks += int(flag(p.Gains(m, 0)))
		}
		if p.Victim(m) != 0 {
			captures++
			bestGrab = max(bestGrab, fact.Profit(p, m))
		}
	}
	return []float64{number(len(moves)), number(checks), number(safeChecks), number(captures), number(bestGrab)}
}

// solves reports whether a move is the wanted one, or both mate.
func solves(p *board.Position, m, wanted board.Move) bool {
	return m == wanted || p.After(wanted).Mated() && p.After(m).Mated()
}

func bounded(score int) float64 { return number(min(max(score, -1500), 1500)) }

func number(n int) float64 { return float64(n) }

func flag(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
