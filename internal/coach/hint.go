package coach

import (
	"context"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules/pgn"
)

// Hint is a good move, the play expected after it, and what it does.
type Hint struct {
	Line
	Facts    []fact.Fact // one or two
	Sentence string      // the facts and nothing else, such as "Nf3 develops the knight."
}

// Hint suggests a move at the end of a game, or fails with ErrNoMove. A position
// gets the same move however it arose, unless a draw by repetition or by fifty
// moves is near.
func (c *Coach) Hint(ctx context.Context, g *pgn.Game) (Hint, error) {
	at, err := lastSpot(g)
	if err != nil {
		return Hint{}, err
	}
	if len(at.position.Moves()) == 0 {
		return Hint{}, ErrNoMove
	}
	question := withoutPast(at.game)
	found, known := c.recall(question)
	if !known {
		a := analyst{coach: c}
		defer a.close()
		found = a.best(ctx, question, hintSearch)
		if ctx.Err() != nil {
			return Hint{}, ctx.Err()
		}
		c.remember(question, found)
	}
	line, err := at.line(found)
	if err != nil {
		return Hint{}, err
	}
	facts := at.facts(line, 0)
	return Hint{line, facts, line.SAN[0] + " " + fact.Phrase(facts) + "."}, nil
}

// withoutPast drops a game's history, which would sway the search, unless it matters.
func withoutPast(g *board.Game) *board.Game {
	const nearFifty = 60
	p := g.Position
	recent := append(slices.Clone(g.Keys[max(len(g.Keys)-int(p.Halfmoves), 0):]), p.Key)
	slices.Sort(recent)
	repeats := len(slices.Compact(recent)) < len(recent)
	if p.Halfmoves >= nearFifty || repeats {
		return g
	}
	p.Halfmoves = 0
	return board.NewGame(p)
}

// recall returns a recent answer. They are kept because an outside engine might not repeat itself.
func (c *Coach) recall(question *board.Game) (engine.Line, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	line, known := c.hints[question.UCI()]
	return line, known
}

func (c *Coach) remember(question *board.Game, line engine.Line) {
	const most = 1000
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.hints) >= most {
		clear(c.hints)
	}
	c.hints[question.UCI()] = line
}
