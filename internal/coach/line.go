package coach

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// How much of a line is worth showing and trusting. One that ends in mate is kept whole, if it can be.
const (
	linePlies     = 10
	mateLinePlies = 16
)

// Line is a move and the play expected after it, all checked by the rules.
type Line struct {
	Moves []rules.Move // at least one
	SAN   []string     // of each move
	Text  string       // with a no-break space after each move number, such as "16. Qb8+ Nxb8 17. Rd8#"
	Score Score        // of the position after the first move
}

// Move returns the line's first move.
func (l Line) Move() rules.Move { return l.Moves[0] }

// line passes an engine's line through the rules.
func (s spot) line(found engine.Line) (Line, error) {
	most := linePlies
	if _, mate := engine.MateIn(found.Score); mate {
		most = mateLinePlies
	}
	moves := make([]rules.Move, min(len(found.Moves), most))
	for i := range moves {
		moves[i] = found.Moves[i].Rules()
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
		number := "" // a no-break space keeps it on its move's line
		if from.Turn() == rules.White {
			number = fmt.Sprintf("%d.\u00a0", from.MoveNumber())
		} else if i == 0 {
			number = fmt.Sprintf("%d...\u00a0", from.MoveNumber())
		}
		l.SAN = append(l.SAN, played.SAN)
		words = append(words, number+played.SAN)
		from = played.Position
	}
	l.Text = strings.Join(words, " ")
	return l, nil
}

// engineMoves returns a line's moves as the engine's board has them.
func (s spot) engineMoves(l Line) []board.Move {
	g := board.NewGame(s.game.Position)
	for _, m := range l.Moves {
		if err := g.PlayText(m.String()); err != nil {
			panic(fmt.Errorf("the engine's board refuses a move that the rules allow: %w", err))
		}
	}
	return g.Moves
}

// engineLine is the reverse of line.
func (s spot) engineLine(l Line) engine.Line {
	score := int(l.Score.For(s.position.Turn()))
	moves, mate := l.Score.Mate()
	if mate && score > 0 {
		score = engine.MateScore(moves + 1)
	} else if mate {
		score = engine.MateScore(-moves)
	}
	return engine.Line{Moves: s.engineMoves(l), Score: score}
}

// within returns the game up to a ply of a line, the rest of the line, and the
// mate that its mover expects, as fact.Find takes them.
func (s spot) within(l Line, ply int) (*board.Game, []board.Move, int) {
	moves := s.engineMoves(l)
	mover := s.position.Turn()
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
	return s.game.After(moves[:ply]...), moves[ply:], mateIn
}
