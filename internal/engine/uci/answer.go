package uci

import (
	"time"

	"grandmastergrid/internal/engine/board"
)

// Answer is what an engine said about a position. Nothing in it has been
// checked against the rules.
type Answer struct {
	Move  string
	Score int // as engine.Line has it
	Line  []string
	Nodes uint64
	Time  time.Duration // that the engine says it took for those nodes
}

func (a *Answer) readLine(words []string) {
	if words[0] == "bestmove" && len(words) > 1 {
		a.Move = words[1]
	}
	if words[0] != "info" || len(words) < 3 || words[1] == "string" {
		return
	}
	if nodes := numberAfter(words, "nodes"); nodes > 0 {
		a.Nodes = uint64(nodes)
		a.Time = time.Duration(numberAfter(words, "time")) * time.Millisecond
	}
	if numberAfter(words, "multipv") > 1 {
		return
	}
	best := Info{Score: a.Score, Line: a.Line}
	best.read(words)
	a.Score = best.Score
	a.Line = best.Line
}

// Legal returns the answer's move and its line, as far as they can be played from a position.
// It is empty if the move is illegal.
func (a Answer) Legal(p board.Position) []board.Move {
	if len(a.Line) == 0 || a.Line[0] != a.Move {
		a.Line = []string{a.Move}
	}
	return Info{Line: a.Line}.Legal(p)
}
