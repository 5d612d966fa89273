package uci

import (
	"slices"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// Info is one line of play that an engine reports while it thinks. Nothing in it has been checked
// against the rules.
type Info struct {
	Rank  int // among the best lines, from 1
	Depth int
	Score int // as engine.Line has it
	Line  []string
}

// parseInfo reports false unless the words give a line with an exact score.
func parseInfo(words []string) (Info, bool) {
	if len(words) < 3 || words[0] != "info" || words[1] == "string" {
		return Info{}, false
	}
	info := Info{Rank: max(numberAfter(words, "multipv"), 1), Depth: numberAfter(words, "depth")}
	info.read(words)
	bound := slices.Contains(words, "lowerbound") || slices.Contains(words, "upperbound")
	return info, len(info.Line) > 0 && slices.Contains(words, "score") && !bound
}

// read takes the score and the line from an info command, if it has them.
func (i *Info) read(words []string) {
	for at, word := range words {
		switch word {
		case "cp":
			i.Score = min(max(numberAfter(words[at:], word), -engine.MaxEval), engine.MaxEval)
		case "mate":
			i.Score = engine.MateScore(numberAfter(words[at:], word))
		case "pv":
			i.Line = words[at+1:]
		}
	}
}

// Legal returns the line as far as it can be played from a position.
func (i Info) Legal(p board.Position) (moves []board.Move) {
	for _, text := range i.Line {
		m, legal := p.ParseMove(text)
		if !legal {
			break
		}
		moves = append(moves, m)
		p.Play(m)
	}
	return moves
}
