package lesson

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
)

// gathering is how a task of gathering stands.
type gathering struct {
	board rules.Board
	stars draw.Squares
}

func (g *gathering) done(goal Goal) bool {
	if goal == Clear {
		return len(piecesOf(&g.board, rules.Black)) == 0
	}
	return g.stars == 0
}

// route is the first move and the length of a shortest way to a goal.
type route struct {
	first rules.Move
	moves int
}

// shortest searches breadth first for a way to the goal that loses no piece. It reports whether there is one.
func (g gathering) shortest(goal Goal) (route, bool) {
	routes := map[gathering]route{g: {}}
	for queue := []gathering{g}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		soFar := routes[here]
		for _, m := range whiteMoves(&here.board) {
			next := gathering{moved(here.board, m), here.stars &^ (1 << m.To)}
			if _, seen := routes[next]; seen || len(blackCaptures(&next.board)) > 0 {
				continue
			}
			way := route{soFar.first, soFar.moves + 1}
			if soFar.moves == 0 {
				way.first = m
			}
			if next.done(goal) {
				return way, true
			}
			routes[next] = way
			queue = append(queue, next)
		}
	}
	return route{}, false
}
