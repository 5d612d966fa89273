package engine

import (
	"context"

	"grandmastergrid/internal/engine/board"
)

// FullStrength is the highest level; the lowest is 1.
const FullStrength = 10

// effort is how well a level searches on one move.
type effort struct {
	depth int
	nodes uint64
	drift int // each move's appeal gains up to this many centipawns, at random
}

// level is a way of playing below full strength. It sees less, so it misses
// deep tactics, and it drifts among moves that look nearly as good as the best.
// Now and then it lapses, and moves without asking what the opponent threatens.
type level struct {
	name string
	effort
	lapses    uint64 // per hundred moves
	overlooks int    // the most, in centipawns, that a lapse leaves to be captured
}

var levels = [FullStrength]level{
	{"Newcomer", effort{1, 300, 540}, 100, 1000},
	{"Beginner", effort{1, 300, 290}, 70, 1000},
	{"Casual", effort{1, 400, 200}, 42, 600},
	{"Intermediate", effort{2, 600, 120}, 20, 500},
	{"Club", effort{3, 800, 58}, 4, 350},
	{"Advanced", effort{5, 1000, 46}, 2, 350},
	{"Expert", effort{7, 1900, 33}, 0, 0},
	{"Master", effort{9, 4200, 18}, 0, 0},
	{"Grandmaster", effort{MaxDepth, 11500, 4}, 0, 0},
	{name: "Full strength"},
}

// whenWinning is the least that any level sees once the game is won, so that a
// lost player is mated rather than chased around the board.
var whenWinning = effort{depth: MaxDepth, nodes: 6000}

func levelAt(number int) level { return levels[min(max(number, 1), FullStrength)-1] }

// LevelName returns the name of a level from 1 to FullStrength.
func LevelName(number int) string { return levelAt(number).name }

// Play searches as a level does, within limits. Below FullStrength, on one
// thread and with time enough, only the game and the seed decide the result.
func (e *Engine) Play(ctx context.Context, g *board.Game, number int, seed uint64, limits Limits) Result {
	result := e.play(ctx, g, number, seed, limits)
	result.Difficulty = min(float64(len(g.Position.LegalMoves())-1)/50, 1)
	if len(result.Lines) == 0 || humanAppeal(g, result.Lines[0].Moves[0]) == 100 {
		result.Difficulty = 0
	}
	return result
}

// EstimatedRating returns roughly the lichess rating of the people who play as a level does.
func EstimatedRating(number int) int { return 500 + 200*min(max(number, 1), FullStrength) }

func (e *Engine) play(ctx context.Context, g *board.Game, number int, seed uint64, limits Limits) Result {
	if number >= FullStrength {
		return e.Search(ctx, g, limits)
	}
	l := levelAt(number)
	p := &g.Position
	random := board.Mix(seed ^ p.Key + uint64(len(g.Moves)))
	s := l.effort
	won := isWon(p)
	if won {
		s = whenWinning
		s.nodes = max(s.nodes, l.nodes)
	}
	limits.Depth = tighter(limits.Depth, s.depth)
	limits.Nodes = tighter(limits.Nodes, s.nodes)
	limits.Bias = func(m board.Move) int {
		appeal := humanAppeal(g, m)
		if limits.Style != nil {
			appeal += int(25 * limits.Style(m))
		}
		return int(board.Mix(random+uint64(m))%uint64(s.drift+1)) + s.drift*appeal/100
	}
	if !won && random%100 < l.lapses && len(limits.Moves) == 0 {
		limits.Moves = []board.Move{carelessMove(p, e.threads[0].evaluator, l.overlooks, limits.Bias)}
	}
	// A level's own limits end its search; the clock only cuts it short.
	if limits.Clock.Remaining > 0 {
		_, most := limits.Clock.Budget()
		limits.MoveTime = tighter(limits.MoveTime, most)
		limits.Clock = Clock{}
	}
	e.Forget()
	return e.Search(ctx, g, limits)
}

// tighter returns the lesser of two limits, where a may be zero for none.
func tighter[T ~int | ~int64 | ~uint64](a, b T) T {
	if a == 0 {
		return b
	}
	return min(a, b)
}

// isWon reports whether the mover is a rook or more ahead of an opponent who has
// at most one minor piece left, or has anything at all against a bare king.
func isWon(p *board.Position) bool {
	var worth [2]int
	for b := p.Occupied(); b != 0; b &= b - 1 {
		piece := p.At(b.First())
		worth[piece.Color()] += piece.Kind().Worth()
	}
	us, them := p.Turn, p.Turn.Other()
	officers := p.Officers(them)
	atMostAMinor := !officers.Several() && officers&(p.Kinds(board.Rook)|p.Kinds(board.Queen)) == 0
	return worth[them] == 0 || atMostAMinor && worth[us]-worth[them] >= board.Rook.Worth()
}
