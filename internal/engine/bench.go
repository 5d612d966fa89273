package engine

import (
	"context"
	"fmt"
	"io"
	"time"

	"grandmastergrid/internal/engine/board"
)

const benchDepth = 14

// benchPositions runs from the opening to a pawn ending.
var benchPositions = []string{
	board.StartFEN,
	"r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQK2R b KQkq - 0 5",
	"r2q1rk1/pp2bppp/2n1bn2/3p2B1/3N4/2N3P1/PP2PPBP/R2Q1RK1 w - - 3 11",
	"2kr3r/ppqn1pp1/2pbpn1p/7P/3P4/3Q1NN1/PPPB1PP1/2KR3R w - - 6 15",
	"r1b2rk1/pp1nq1bp/3p1np1/2pPp3/2P1Pp2/2N2P2/PP1BBNPP/R2Q1RK1 w - - 0 14",
	"3r2k1/1b3ppp/p3pq2/1p6/3N4/P1P1Q2P/1P3PP1/4R1K1 b - - 2 26",
	"8/5pk1/r5p1/P6p/7P/6P1/R4PK1/8 w - - 4 42",
	"8/3k1p2/1p2p1p1/1P1nP2p/2K4P/5PP1/3B4/8 w - - 5 47",
	"8/pp3kp1/4p2p/8/2P2P2/1P2K1P1/P7/8 b - - 0 35",
}

// Bench searches fixed positions to a fixed depth on one thread and writes the
// figures as "name value" lines. The node count is the same on every run, and
// changes only when the search or the evaluation does.
func Bench(out io.Writer) error {
	e := New(Options{Hash: 16})
	var nodes uint64
	var elapsed time.Duration
	for _, fen := range benchPositions {
		p, err := board.ParseFEN(fen)
		if err != nil {
			return err
		}
		e.Forget()
		r := e.Search(context.Background(), board.NewGame(p), Limits{Depth: benchDepth})
		nodes += r.Nodes
		elapsed += r.Time
	}
	_, err := fmt.Fprintf(out, "positions %d\ndepth %d\nnodes %d\nseconds %.3f\nnodes_per_second %.0f\n",
		len(benchPositions), benchDepth, nodes, elapsed.Seconds(), float64(nodes)/elapsed.Seconds())
	return err
}
