package gameview

import (
	"cmp"
	"fmt"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/highlight"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Moment is a move that is worth seeing again.
type Moment struct {
	Node  *game.Node
	Move  string      // with its number, as in "12… Nxf2"
	Why   string      // in a word or two; empty if there is nothing to say
	Label coach.Label // Unrated unless a review chose it
}

var highlightNames = [...]string{
	highlight.FirstBlood:   "First blood",
	highlight.PieceWon:     "Piece taken",
	highlight.RookTaken:    "Rook taken",
	highlight.RiskyCapture: "Risky capture",
	highlight.Promotion:    "Promotion",
	highlight.QueenTaken:   "Queen taken",
	highlight.Slaying:      "Monster slain",
	highlight.Decisive:     "",
}

func (g Game) moment(node *game.Node, why string) Moment {
	before := node.Parent().After
	dots := [...]string{rules.White: ".", rules.Black: "…"}[before.Turn()]
	return Moment{Node: node, Move: fmt.Sprint(before.MoveNumber(), dots, " ", g.Rules.Short(before, node.Step)), Why: why}
}

// Highlights returns at most count moments that the board alone shows, in the order of play. The game's
// last move is always the last of them.
func (g Game) Highlights(count int) []Moment {
	line := g.Latest.Line()
	if len(line) == 0 {
		return nil
	}
	steps := Steps(g.Latest.Parent())
	var moments []Moment
	for _, i := range highlight.Reel(steps, count-1) {
		moments = append(moments, g.moment(line[i], cmp.Or(highlightNames[highlight.Of(steps[:i+1])], "Capture")))
	}
	return append(moments, g.moment(g.Latest, lastMoveName(g.Latest.After)))
}

func lastMoveName(position variant.Position) string {
	switch position.Outcome().Reason {
	case rules.Checkmate:
		return "Checkmate"
	case rules.Stalemate:
		return "Stalemate"
	}
	return "Last move"
}

// KeyMoments returns at most count moments, in the order of play: the finest moves and the costliest
// errors that a review has found, and then Highlights for the places that are left.
func (g Game) KeyMoments(review coach.Review, count int) []Moment {
	line := g.Latest.Line()
	var moments []Moment
	for _, ply := range notablePlies(review, count) {
		label := review[ply].Label
		moment := g.moment(line[ply], label.String())
		moment.Label = label
		moments = append(moments, moment)
	}
	for _, extra := range slices.Backward(g.Highlights(count)) {
		isKnown := slices.ContainsFunc(moments, func(m Moment) bool { return m.Node == extra.Node })
		if len(moments) < count && !isKnown {
			moments = append(moments, extra)
		}
	}
	slices.SortFunc(moments, func(a, b Moment) int { return a.Node.Ply() - b.Node.Ply() })
	return moments
}

// notablePlies returns the indexes of at most count verdicts, the most notable first.
func notablePlies(review coach.Review, count int) []int {
	var plies []int
	for ply := range review {
		if notability(review[ply]) > 0 {
			plies = append(plies, ply)
		}
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(notability(review[b]), notability(review[a])) })
	return plies[:min(len(plies), count)]
}

// notability is in points of Win%. A brilliant move goes before any error, and a great one before a small blunder.
func notability(v coach.Verdict) float64 {
	switch v.Label {
	case coach.Brilliant:
		return 101
	case coach.Great:
		return 20
	case coach.Mistake, coach.Blunder:
		return v.Loss()
	}
	return 0
}
