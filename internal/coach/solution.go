package coach

import (
	"errors"
	"fmt"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Solution words a puzzle's answer as a hint: the moves that go on from the end of a game, of which
// the first and the last are the solver's. It takes them to be forced, and so needs no search. Its
// Sentence is about all of them, and its Score is 0.
func Solution(g *pgn.Game, moves []rules.Move) (Hint, error) {
	if len(moves)%2 == 0 {
		return Hint{}, errors.New("a solution ends with the solver's move")
	}
	at, err := lastSpot(g)
	if err != nil {
		return Hint{}, err
	}
	line, err := newLine(at.position, moves, 0)
	if err != nil {
		return Hint{}, err
	}
	fast := at.engineMoves(line)
	s := solution{point: point{line: line, facts: fact.Find(at.game, fast, 0), tactic: motif.Whole(at.game, fast)}}
	s.mates = s.has(motif.Mate)
	s.captures = rules.Kind(at.game.Position.Victim(fast[0])) != rules.NoKind
	if !fact.IsRecapture(at.game, fast[0]) {
		s.justLost = fact.LastVictim(at.game)
	}
	after, err := at.position.Play(moves[0])
	if err != nil {
		return Hint{}, err
	}
	s.support = mateSupport(after, moves[0].To)
	_, offered, pawns := fact.Offer(&at.game.Position, fast[0])
	if len(moves) == 1 || pawns < leastOffer || moves[1].To != offered.Square {
		offered = fact.Man{}
	}
	return Hint{
		Line: line, Facts: s.facts, Tactic: s.tactic, Piece: fact.ManAt(&at.game.Position, fast[0].From()),
		Idea: s.idea(), Sentence: s.sentence(offered.Kind),
	}, nil
}

// solution is the point of a line that is forced to its end.
type solution struct {
	point
	support  string     // goes on from the words for a mate in one
	captures bool       // with its first move
	justLost rules.Kind // to the opponent's last move, unless the solution begins by taking back
}

// mateSupport says why the king cannot take a piece that has mated from beside it, or else that it cannot flee.
func mateSupport(after *rules.Position, at rules.Square) string {
	board := after.Board()
	mated := after.Turn()
	guards := board.Attackers(at, mated.Other())
	if len(guards) == 0 || !slices.Contains(board.Attackers(at, mated), board.King(mated)) {
		return ": the king has no safe square"
	}
	guard := fact.Man{Kind: board[guards[0]].Kind, Square: guards[0]}
	if guard.Kind == board[at].Kind {
		return fmt.Sprintf(", with %v as its guard", guard)
	}
	return fmt.Sprintf(", with %v guarding the %v", guard, board[at].Kind)
}

func (s solution) solverMoves() int { return (s.tactic.Plies + 1) / 2 }

func (s solution) idea() string {
	switch {
	case s.mates && s.solverMoves() == 1:
		return "You have mate in one."
	case s.mates:
		return fmt.Sprintf("You can force mate in %d%s.", s.solverMoves(), s.matePattern())
	case s.tactic.Gain <= 0:
		s.tactic = motif.Tactic{}
	}
	return s.point.idea()
}

// sentence is given the piece that the first move gives up, if any. Where the line wins material, the
// spoils name that already.
func (s solution) sentence(sacrificed rules.Kind) string {
	first := s.san()
	if s.mates && sacrificed != rules.NoKind {
		first = fmt.Sprintf("%s gives up the %v and", first, sacrificed)
	}
	last := s.tactic.Plies - 1
	lead, led := s.tactic.Lead()
	switch {
	case s.mates && last == 0 && lead.Kind == motif.Mate:
		return fmt.Sprintf("%s %s%s.", first, lead.Does(), s.support)
	case s.mates && last == 0:
		return fmt.Sprintf("%s %s.", first, lead.Does())
	case s.mates:
		return fmt.Sprintf("%s forces mate in %d: after %s, %s %s.", first, s.solverMoves(), s.moves(1, last), s.moves(last, last+1), lead.Does())
	case s.tactic.Gain <= 0 && last > 0 && s.purpose() != "":
		return fmt.Sprintf("Only %s works: it %s, and meets %s with %s.", s.san(), s.purpose(), s.moves(1, 2), s.moves(2, last+1))
	case s.tactic.Gain <= 0 && last > 0:
		return fmt.Sprintf("Only %s works, meeting %s with %s.", s.san(), s.moves(1, 2), s.moves(2, last+1))
	case s.tactic.Gain <= 0:
		s.tactic = motif.Tactic{}
		return "Only " + s.san() + " works" + because(s.point)
	case !led && s.purpose() != "":
		return fmt.Sprintf("%s %s, and wins %s.", first, s.purpose(), s.winnings(0))
	case !led:
		return fmt.Sprintf("%s wins %s.", first, s.winnings(0))
	case lead.Ply == 0:
		return fmt.Sprintf("%s %s%s.", first, lead.Does(), s.outcome(lead))
	}
	return fmt.Sprintf("%s leads to %s, which %s%s.", first, s.moves(1, lead.Ply+1), lead.Does(), s.outcome(lead))
}

// outcome goes on from a motif's words to what the whole line wins, unless they have said it.
func (s solution) outcome(lead motif.Motif) string {
	rest := s.after(lead.Ply)
	if rest == "" && (lead.Kind == motif.Promotion || lead.Kind == motif.HangingPiece) {
		return ""
	}
	if lead.Kind == motif.HangingPiece && len(s.tactic.Won) == 1 && len(s.tactic.Lost) == 0 {
		return ", and gives nothing back" + rest
	}
	return ", winning " + s.winnings(lead.Ply)
}

// purpose says how the first move forces matters where it has no motif, or is "". A capture has none, since
// whatever it also threatens is beside the point.
func (s solution) purpose() string {
	if s.captures {
		return ""
	}
	forcing := []fact.Kind{fact.StopsMate, fact.ThreatensMate, fact.Forks, fact.Pins, fact.Threatens}
	for _, f := range s.facts {
		if slices.Contains(forcing, f.Kind) && !isIdle(f) {
			return f.String()
		}
	}
	return ""
}

// winnings names what the line wins, and the moves after a ply that do it. A piece that was lost before
// the line is said to be, since the player never saw it go in those moves.
func (s solution) winnings(ply int) string {
	rest := s.after(ply)
	if len(s.tactic.Won) != 1 || !slices.Equal(s.tactic.Lost, []rules.Kind{s.justLost}) || s.justLost == rules.Pawn {
		return s.tactic.Spoils() + rest
	}
	won := motif.Tactic{Won: s.tactic.Won}
	if rest != "" {
		rest = "," + rest
	}
	return fmt.Sprintf("%s for the %v just lost%s", won.Spoils(), s.justLost, rest)
}

// after names the moves that follow a ply, if there are any.
func (s solution) after(ply int) string {
	if ply+1 == s.tactic.Plies {
		return ""
	}
	return " after " + s.moves(ply+1, s.tactic.Plies)
}
