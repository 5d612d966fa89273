package opponent

import (
	"errors"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// Request asks for a move at the end of a game so far.
type Request struct {
	Start *rules.Position
	Moves []rules.Move // a zero Move is a null move from a loaded game

	// The mover's clock. Remaining is 0 if there is none.
	Remaining, Increment time.Duration
	MovesToGo            int // until time is added, or 0
}

// Reply is a legal move and what the engine thinks of it.
type Reply struct {
	Move   rules.Move
	Score  int          // centipawns for the mover; engine.MateIn reads a mate from it
	Line   []rules.Move // the expected play, starting with Move
	Notice string       // one sentence for the player, once, when the built-in engine took over

	// Only a rival gives these.
	Difficulty float64 // how hard the choice was, from 0 to 1
	Resigns    bool    // it would rather resign than play Move
}

// ErrNoMove means that the game has ended in mate or stalemate.
var ErrNoMove = errors.New("there is no legal move")

// game replays the request on the engine's board.
func (r Request) game() (*board.Game, error) {
	start, err := board.ParseFEN(r.Start.FEN())
	if err != nil {
		return nil, err
	}
	g := board.NewGame(start)
	for _, m := range r.Moves {
		if err := g.PlayText(m.String()); err != nil {
			return nil, err
		}
	}
	if len(g.Position.LegalMoves()) == 0 {
		return nil, ErrNoMove
	}
	return g, nil
}

// clock returns what is left now of a clock that has run since began.
func (r Request) clock(began time.Time) engine.Clock {
	if r.Remaining == 0 {
		return engine.Clock{}
	}
	return engine.Clock{Remaining: max(r.Remaining-time.Since(began), 1), Increment: r.Increment, MovesToGo: r.MovesToGo}
}

func replyOf(line engine.Line) Reply {
	moves := make([]rules.Move, len(line.Moves))
	for i, m := range line.Moves {
		moves[i] = m.Rules()
	}
	return Reply{Move: moves[0], Score: line.Score, Line: moves}
}
