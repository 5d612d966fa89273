package coach

import (
	"context"
	"fmt"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Hint is a good move, the play expected after it, and what it does.
type Hint struct {
	Line
	Facts    []fact.Fact  // one or two about the move itself
	Tactic   motif.Tactic // the zero Tactic unless the line mates or wins material
	Idea     string       // what to look for, without the move, such as "Look for a fork."
	Piece    fact.Man     // the one to move
	Sentence string       // such as "Nf3 develops the knight."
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
	p := at.point(line, 0)
	piece := fact.ManAt(&at.game.Position, found.Moves[0].From())
	return Hint{Line: line, Facts: p.facts, Tactic: p.tactic, Idea: p.idea(), Piece: piece, Sentence: hintSentence(p, at.position.Turn())}, nil
}

// hintSentence falls back on the evaluation where the board has little to say about a move.
func hintSentence(p point, side rules.Color) string {
	outlook := "keeps the game level"
	lead := grade(p.line.Score.For(side))
	if lead > 0 {
		outlook = fmt.Sprintf("leaves %v %s", side, advantages[lead])
	} else if lead < 0 {
		outlook = "puts up the best defence"
	}
	switch {
	case p.wins():
	case p.facts[0].Kind == fact.Moves:
		return fmt.Sprintf("%s is a quiet move that %s.", p.san(), outlook)
	case p.facts[0].Kind == fact.Checks && len(p.facts) == 1:
		return fmt.Sprintf("%s gives check and %s.", p.san(), outlook)
	}
	return p.san() + " " + p.does() + "."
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
