package coach

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/openings"
)

// explain words a verdict. It needs no engine, so a stored review has no text.
func (s spot) explain(v Verdict) string {
	san := v.Played.SAN[0]
	switch v.Label {
	case Unrated:
		return v.Side.String() + " passes."
	case Book:
		if next, err := s.position.Play(v.Played.Move()); err == nil {
			if o, named := openings.Load().Name(next); named {
				return fmt.Sprintf("%s is a book move: %s.", san, o.Name)
			}
		}
		return san + " is a book move."
	case Brilliant:
		_, piece, _ := fact.Offer(&s.game.Position, s.engineMoves(v.Played)[0])
		facts := s.facts(v.Played, 0)
		if facts[0].Kind == fact.Mates {
			return fmt.Sprintf("%s is brilliant: it gives up %v and %v.", san, piece, facts[0])
		}
		return fmt.Sprintf("%s is brilliant: it offers %v, and the sacrifice is sound.", san, piece)
	case Great:
		return san + " is the only good move" + because(s.facts(v.Played, 0))
	case Best:
		if len(s.position.Moves()) == 1 {
			return san + " is the only legal move."
		}
		if v.Played.Score.For(v.Side) == checkmate {
			return san + " is checkmate."
		}
		return san + " is best" + because(s.facts(v.Played, 0))
	case Good:
		return fmt.Sprintf("%s%s %s was best%s", san, s.goodMovePhrase(v), v.Best.SAN[0], because(s.merits(v)))
	}
	blame := map[Label]string{Inaccuracy: "an inaccuracy", Mistake: "a mistake", Blunder: "a blunder"}[v.Label]
	return fmt.Sprintf("%s is %s%s %s was better%s", san, blame, s.punishment(v.Played), v.Best.SAN[0], because(s.merits(v)))
}

// goodMovePhrase follows the name of a move labelled Good. In a lost position
// every move gets that label, as there is little Win% left to lose.
func (s spot) goodMovePhrase(v Verdict) string {
	if v.Played.Score.Win(v.Side.Other()) < decidedWin {
		return " is good."
	}
	if _, mate := v.Played.Score.Mate(); mate {
		return " loses more quickly" + s.punishment(v.Played)
	}
	return " changes little in a lost position."
}

// merits returns what the better move does and the move played does not.
func (s spot) merits(v Verdict) []fact.Fact {
	g, played, mateIn := s.within(v.Played, 0)
	return fact.Unshared(s.facts(v.Best, 0), g, played, mateIn)
}

// because ends a sentence with what a move does, if that says anything.
func because(facts []fact.Fact) string {
	if len(facts) == 0 || facts[0].Kind == fact.Moves {
		return "."
	}
	return ": it " + fact.Phrase(facts) + "."
}

// punishment ends a sentence with the reply to an error, if that mates or wins material.
func (s spot) punishment(l Line) string {
	if len(l.Moves) == 1 {
		next, err := s.position.Play(l.Move())
		if err == nil && next.Outcome().Over() {
			return ": it ends the game in a draw."
		}
		return "."
	}
	// The reply's name already says that it castles.
	facts := slices.DeleteFunc(s.facts(l, 1), func(f fact.Fact) bool { return f.Kind == fact.Castles })
	for _, f := range facts {
		if f.Kind <= fact.Nets && f.Kind != fact.Recaptures && f.Kind != fact.Takes {
			return fmt.Sprintf(": it allows %s, which %s.", l.SAN[1], fact.Phrase(facts))
		}
	}
	return "."
}
