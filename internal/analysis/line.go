package analysis

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
)

// longestLine is how many plies of a line are reported.
const longestLine = 16

// Line is a move and the play expected after it. The rules have judged every move.
type Line struct {
	Depth int
	Score int // for White, on the scale of record.Line
	Moves []rules.Move
	Names []string // of the moves, in SAN
}

// ScoreText returns "+0.31", "-1.20", "0.00", "#3" or "#-2".
func (l Line) ScoreText() string { return record.FormatScore(l.Score) }

func newLine(from *rules.Position, depth int, found engine.Line) Line {
	line := Line{Depth: depth, Score: whiteScore(found.Score, from.Turn())}
	for _, step := range found.Moves[:min(len(found.Moves), longestLine)] {
		m := step.Rules()
		next, err := from.Play(m)
		if err != nil {
			break
		}
		line.Moves = append(line.Moves, m)
		line.Names = append(line.Names, from.SAN(m))
		from = next
	}
	return line
}

func whiteScore(score int, mover rules.Color) int {
	moves, mate := engine.MateIn(score)
	switch {
	case mate && score > 0:
		score = record.Checkmate - max(moves, 1)
	case mate:
		score = -record.Checkmate + max(-moves, 1)
	}
	if mover == rules.Black {
		return -score
	}
	return score
}
