package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/rival"
)

// countedPlies is how much of a game is counted, so that long endings do not swamp the figures.
const countedPlies = 60

var columns = [...]struct {
	heading string
	trait   rival.Trait
}{
	{"pawn moves", rival.PawnMove},
	{"knight moves", rival.KnightMove},
	{"checks", rival.Check},
	{"early queen", rival.EarlyQueen},
	{"trades", rival.Trade},
	{"castles", rival.Castling},
	{"king walks", rival.KingWalk},
	{"pawn storms", rival.PawnStorm},
	{"fianchettos", rival.Fianchetto},
	{"sacrifices", rival.Sacrifice},
	{"loosens king", rival.Shelter},
	{"pawn grabs", rival.Grab},
	{"pawn raids", rival.Raid},
	{"king hunts", rival.KingHunt},
}

// counts is how many moves of each column's kind one player has made.
type counts [len(columns)]int

// tally is a rival's match so far.
type tally struct {
	games        int
	points       float64
	rival, plain counts
}

func (t *tally) add(ctx context.Context, e *engine.Engine, played *board.Game, side board.Color, points float64) {
	t.games++
	t.points += points
	g := board.NewGame(played.Start)
	for _, m := range played.Moves[:min(len(played.Moves), countedPlies)] {
		mover := &t.plain
		if g.Position.Turn == side {
			mover = &t.rival
		}
		traits := rival.NewTurn(g).Traits(m)
		for i, column := range columns {
			if traits.Has(column.trait) && (column.trait != rival.Sacrifice || isSound(ctx, e, g, m)) {
				mover[i]++
			}
		}
		g.Play(m)
	}
}

// isSound tells a sacrifice from a blunder: a short search finds it less than two pawns worse than the best move.
func isSound(ctx context.Context, e *engine.Engine, g *board.Game, m board.Move) bool {
	const nodes, margin = 3000, 200
	e.Forget()
	best := e.Search(ctx, g, engine.Limits{Nodes: nodes}).Lines[0]
	played := e.Search(ctx, g, engine.Limits{Nodes: nodes, Moves: []board.Move{m}}).Lines[0]
	return played.Score > best.Score-margin
}

func writeHeading(out io.Writer) {
	fmt.Fprint(out, "| rival | level | score |")
	for _, column := range columns {
		fmt.Fprintf(out, " %s |", column.heading)
	}
	fmt.Fprintf(out, "\n|%s\n", strings.Repeat("---|", 3+len(columns)))
}

// write prints the moves of each kind in 100 games: the rival's, and then the plain level's.
func (t *tally) write(out io.Writer, r *rival.Rival) {
	scale := 100 / float64(t.games)
	fmt.Fprintf(out, "| %s | %d | %.0f%% |", r.Name, r.Level, t.points*scale)
	for i := range columns {
		fmt.Fprintf(out, " %.0f / %.0f |", float64(t.rival[i])*scale, float64(t.plain[i])*scale)
	}
	fmt.Fprintln(out)
}
