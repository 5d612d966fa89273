package coach

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// linePlies is as much of a line as is worth showing and trusting.
const linePlies = 8

// Line is a move and the play expected after it, all checked by the rules.
type Line struct {
	Moves []rules.Move // at least one
	SAN   []string     // of each move
	Text  string       // with move numbers, such as "16. Qb8+ Nxb8 17. Rd8#"
	Score Score        // of the position after the first move
}

// Move returns the line's first move.
func (l Line) Move() rules.Move { return l.Moves[0] }

// line passes an engine's line through the rules.
func (s spot) line(found engine.Line) (Line, error) {
	moves := make([]rules.Move, min(len(found.Moves), linePlies))
	for i := range moves {
		// Both boards number squares and kinds alike.
		m := found.Moves[i]
		moves[i] = rules.Move{From: rules.Square(m.From()), To: rules.Square(m.To()), Promotion: rules.Kind(m.Promotion())}
	}
	return newLine(s.position, moves, scoreAfter(found.Score, s.position.Turn()))
}

func newLine(from *rules.Position, moves []rules.Move, score Score) (Line, error) {
	l := Line{Moves: moves, Score: score}
	var words []string
	for i, m := range moves {
		played, err := pgn.NewMove(from, m)
		if err != nil {
			return Line{}, err
		}
		if from.Turn() == rules.White {
			words = append(words, fmt.Sprintf("%d.", from.MoveNumber()))
		} else if i == 0 {
			words = append(words, fmt.Sprintf("%d...", from.MoveNumber()))
		}
		l.SAN, words, from = append(l.SAN, played.SAN), append(words, played.SAN), played.Position
	}
	l.Text = strings.Join(words, " ")
	return l, nil
}

// fast returns a line's moves as the engine's board has them.
func (s spot) fast(l Line) []board.Move {
	g := board.NewGame(s.game.Position)
	for _, m := range l.Moves {
		_ = g.PlayText(m.String()) // the rules have passed it
	}
	return g.Moves
}

// facts returns what the move at one ply of a line does: 0 or 1, the reply.
func (s spot) facts(l Line, ply int) []fact.Fact {
	moves, mover := s.fast(l), s.position.Turn()
	mateIn, mate := l.Score.Mate()
	if ply == 0 {
		mateIn++
	} else {
		mover = mover.Other()
	}
	if !mate {
		mateIn = 0
	} else if l.Score.For(mover) < 0 {
		mateIn = -1
	}
	return fact.Find(extended(s.game, moves[:ply]...), moves[ply:], mateIn)
}
