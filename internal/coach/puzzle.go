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

// Refutation is what is wrong with a move that is not a puzzle's answer.
type Refutation struct {
	Sentence string // it does not give the answer away
	Replies  []Step // the play that shows it, after the move; none if the move is Good or ends the game
	Good     bool   // it keeps a clear advantage, or as much as the answer does
}

// Refute judges a legal move that was played at the end of a game in place of a puzzle's answer. Its
// searches are short, since the player is waiting.
func (c *Coach) Refute(ctx context.Context, g *pgn.Game, m, answer rules.Move) (Refutation, error) {
	at, err := lastSpot(g)
	if err != nil {
		return Refutation{}, err
	}
	a := analyst{coach: c}
	defer a.close()
	var lines [2]Line
	for i, move := range []rules.Move{m, answer} {
		fast, legal := at.game.Position.ParseMove(move.String())
		if !legal {
			return Refutation{}, fmt.Errorf("%v is %w here", move, rules.ErrIllegal)
		}
		lines[i], err = at.line(a.after(ctx, at.game, fast, firstSearch))
		if err != nil {
			return Refutation{}, err
		}
	}
	if ctx.Err() != nil {
		return Refutation{}, ctx.Err()
	}
	return at.refutation(Verdict{Side: at.position.Turn(), Played: lines[0], Best: lines[1]}), nil
}

func (s spot) refutation(v Verdict) Refutation {
	const (
		clearAdvantage = 2  // a grade
		lost           = -3 // likewise
		mostReplies    = 3  // a longer line is left to the sentence
	)
	san := v.Played.SAN[0]
	score := v.Played.Score.For(v.Side)
	punished := s.punishment(v)
	if !punished.concrete() && (grade(score) >= clearAdvantage || grade(score) >= 0 && v.Loss() < inaccuracyLoss) {
		return Refutation{Sentence: san + " is good, but there is better.", Good: true}
	}
	r := Refutation{Sentence: san + " is not good enough" + punished.words}
	// So short a search cannot grade a small edge, but a puzzle has only one good move.
	if !punished.concrete() && grade(score) > lost && len(v.Played.SAN) > 1 {
		r.Sentence = fmt.Sprintf("%s is not good enough: after %s, the chance is gone.", san, v.Played.SAN[1])
	}
	if len(punished.steps) > 1 {
		r.Replies = punished.steps[1:]
	}
	if !punished.concrete() || len(r.Replies) > mostReplies {
		r.Replies = r.Replies[:min(len(r.Replies), 1)]
	}
	return r
}

// OnlyAnswer returns a puzzle's solution for the end of a game, or none if the position has no one
// clear answer. The solution goes on while it mates or wins material and each of the solver's moves
// is the only good one. Where a move mates at once, it is the answer.
func (c *Coach) OnlyAnswer(ctx context.Context, g *pgn.Game) ([]rules.Move, error) {
	const longest = 5 // plies
	at, err := lastSpot(g)
	if err != nil {
		return nil, err
	}
	a := analyst{coach: c}
	defer a.close()
	var solution []board.Move
	var reply []board.Move // to the last move of the solution, if that has begun
	for len(solution) < longest {
		line, only := a.onlyMove(ctx, at.game.After(solution...).After(reply...))
		if !only {
			break
		}
		solution = append(append(solution, reply...), line.Moves[0])
		if !unfinished(at.game, solution, line) {
			break
		}
		reply = line.Moves[1:2]
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	line, err := at.line(engine.Line{Moves: solution})
	return line.Moves, err
}

// unfinished reports whether a solution has yet to show its point. Its last move begins a line.
func unfinished(g *board.Game, solution []board.Move, last engine.Line) bool {
	if len(last.Moves) < 3 {
		return false
	}
	whole := slices.Concat(solution, last.Moves[1:])
	tactic := motif.Explain(g, whole)
	mates := last.Score > engine.MaxEval
	return mates || tactic.Plies > len(solution)+1 && fact.Gain(&g.Position, solution) < tactic.Gain
}

// onlyMove returns the best line, and whether it is far better than any other and does not lose.
func (a *analyst) onlyMove(ctx context.Context, g *board.Game) (best engine.Line, only bool) {
	const (
		margin   = 2 * pawn
		leastWin = 15 // points of Win% between the two moves, so that a won game is not merely won faster
		lost     = -2 * pawn
	)
	if len(g.Position.LegalMoves()) < 2 {
		return engine.Line{}, false
	}
	best = a.best(ctx, g, secondSearch)
	if best.Score == engine.MateScore(1) {
		return best, true
	}
	second := a.rival(ctx, g, best.Moves[0], secondSearch)
	gap := scoreAfter(best.Score, rules.White).Win(rules.White) - scoreAfter(second.Score, rules.White).Win(rules.White)
	return best, best.Score > lost && best.Score-second.Score >= margin && gap >= leastWin
}
