package coach

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/rules"
)

// explained fills in a verdict's Sentence, Why and Fault. It needs no engine, so a stored review has no text.
func (s spot) explained(v Verdict) Verdict {
	if v.Label.IsError() {
		v.Sentence, v.Why, v.Fault = s.blame(v)
	} else {
		v.Sentence = s.praise(v)
	}
	return v
}

// praise words a verdict on a move that is no error.
func (s spot) praise(v Verdict) string {
	san := v.Played.SAN[0]
	switch v.Label {
	case Unrated:
		return v.Side.String() + " passes."
	case Book:
		return san + " is a book move" + s.openingName(v)
	case Brilliant:
		_, piece, _ := fact.Offer(&s.game.Position, s.engineMoves(v.Played)[0])
		p := s.point(v.Played, 0)
		if p.wins() {
			return fmt.Sprintf("%s is brilliant: it offers %v and %s.", san, piece, p.does())
		}
		return fmt.Sprintf("%s is brilliant: it offers %v, and the sacrifice is sound.", san, piece)
	case Great:
		return san + " is the only good move" + because(s.point(v.Played, 0))
	case Best:
		if len(s.position.Moves()) == 1 {
			return san + " is the only legal move."
		}
		if v.Played.Score.For(v.Side) == checkmate {
			return san + " is checkmate."
		}
		return san + " is best" + because(s.point(v.Played, 0))
	}
	return fmt.Sprintf("%s%s %s was best%s", san, s.goodMovePhrase(v), v.Best.SAN[0], because(s.merits(v)))
}

// openingName ends a sentence with the name of the position after a move, if it has one.
func (s spot) openingName(v Verdict) string {
	next, err := s.position.Play(v.Played.Move())
	if err != nil {
		return "."
	}
	if o, named := openings.Load().Name(next); named {
		return ": " + o.Name + "."
	}
	return "."
}

// goodMovePhrase follows the name of a move labelled Good. Once a game is decided most moves get
// that label, as there is little Win% left to lose.
func (s spot) goodMovePhrase(v Verdict) string {
	_, mate := v.Played.Score.Mate()
	switch {
	case v.Played.Score.Win(v.Side.Other()) < decidedWin:
		return " is good."
	case mate:
		return " loses more quickly" + s.punishment(v).words
	}
	return " changes little in a lost position."
}

// merits returns the point of the better move, without what the move played does too.
func (s spot) merits(v Verdict) point {
	p := s.point(v.Best, 0)
	g, played, mateIn := s.within(v.Played, 0)
	p.facts = fact.Unshared(p.facts, g, played, mateIn)
	if !p.mates && p.tactic.Gain <= motif.Explain(g, played).Gain {
		p.tactic = motif.Tactic{}
	}
	return p
}

// because ends a sentence with what a move does, if that says anything.
func because(p point) string {
	p.facts = slices.DeleteFunc(slices.Clone(p.facts), isIdle)
	if p.does() == "" {
		return "."
	}
	return ": it " + p.does() + "."
}

// isIdle reports whether a fact is no reason for a verdict: the move's name or the rules imply it,
// or it is only a threat to a pawn.
func isIdle(f fact.Fact) bool {
	switch f.Kind {
	case fact.Moves, fact.Castles, fact.Checks, fact.Escapes:
		return true
	case fact.Threatens:
		return f.Men[0].Kind == rules.Pawn
	}
	return false
}
