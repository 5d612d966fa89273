package motif

import (
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

const (
	furthestPly = 6 // the last at which a line's gain is still the point of its first move
	decisive    = 2 // pawns that make a line's point, if it wins more than that in the end
	laterSpoils = 4 // pawns that may fall after that, and be no part of the idea
)

// Tactic is the part of a line that mates or wins material. The zero Tactic is none.
type Tactic struct {
	Plies  int     // how many of the line's moves it takes
	Motifs []Motif // as Find gives them; perhaps none
	// Gain is the material won, in pawns, or 0 for a mate. Won and Lost are the pieces that make it
	// up, dearest first, and are empty if a promotion or a trade beyond the line has a part in it.
	// All three count the move before the line too, so that taking back wins nothing.
	Gain      int
	Won, Lost []rules.Kind
}

// Lead returns the motif that best says what the tactic is: the mate, or else the earliest that the line uses.
func (t Tactic) Lead() (lead Motif, found bool) {
	for _, m := range t.Motifs {
		if m.Kind <= Mate {
			return m, true
		}
		if !m.Incidental && (!found || m.Ply < lead.Ply) {
			lead = m
			found = true
		}
	}
	return lead, found
}

// Explain cuts an engine's line where it has made its point, and finds the motifs up to there. It
// returns the zero Tactic for a line that neither ends in the attacker's mate nor wins material.
func Explain(g *board.Game, line []board.Move) Tactic {
	end := g.Position.After(line...)
	switch {
	case len(line) == 0, end.Mated() && end.Turn == g.Position.Turn:
		return Tactic{}
	case end.Mated():
		return Tactic{Plies: len(line), Motifs: Find(g, line)}
	}
	lost := max(fact.LastVictim(g).Value(), takenBack(g, line[0]))
	var gains []int // with each of the attacker's moves
	for ply := 0; ply < len(line) && ply <= furthestPly; ply += 2 {
		gains = append(gains, keptGain(&g.Position, line, ply)-lost)
	}
	most := slices.Max(gains)
	if most < 1 {
		return Tactic{}
	}
	enough := min(max(most-laterSpoils, decisive), rules.Queen.Value())
	if most <= decisive {
		enough = 1
	}
	last := slices.IndexFunc(gains, func(gain int) bool { return gain >= enough })
	t := Tactic{Plies: 2*last + 1, Gain: gains[last]}
	t.Motifs = Find(g, line[:t.Plies])
	for i, m := range t.Motifs {
		if m.Kind == HangingPiece && t.Gain < m.Targets[0].Kind.Value()-1 {
			t.Motifs[i].Incidental = true // most of it is paid for
		}
	}
	if t.Gain <= decisive && !t.forced(&g.Position, line[0]) {
		return Tactic{}
	}
	t.settle(g, line)
	return t
}

// forced reports whether a gain of a pawn or two is the first move's doing. An engine's line often
// has such a gain by the way, or as a gambit. So it needs an early motif, or must come soon after a
// capture or a check.
func (t Tactic) forced(p *board.Position, first board.Move) bool {
	if lead, led := t.Lead(); led && lead.Ply <= 2 {
		return true
	}
	next := p.After(first)
	return (p.Victim(first) != 0 || next.Checkers != 0) && t.Plies/2 <= t.Gain
}

// keptGain is the material that the attacker has won with the move at a ply, and has still won with
// each later move. Where the line stops short of a reply, an exchange on that square stands for it.
func keptGain(p *board.Position, line []board.Move, ply int) int {
	switch len(line) - ply {
	case 1:
		before := p.After(line[:ply]...)
		return fact.Gain(p, line[:ply]) + fact.Profit(before, line[ply])
	case 2:
		// A capture that ends the line may be only half of a trade.
		before := p.After(line[:ply+1]...)
		return fact.Gain(p, line[:ply+1]) - max(fact.Profit(before, line[ply+1]), 0)
	}
	return min(fact.Gain(p, line[:ply+1]), keptGain(p, line, ply+2))
}

// settle extends the tactic over the reply that takes back, if there is one, and counts the pieces.
func (t *Tactic) settle(g *board.Game, line []board.Move) {
	var taken [2][]rules.Kind // by the attacker and by the defender
	balance := -fact.LastVictim(g).Value()
	if balance < 0 {
		taken[1] = append(taken[1], fact.LastVictim(g))
	}
	p := g.Position
	for ply, m := range line[:min(len(line), t.Plies+3)] {
		if m.Promotion() != 0 {
			return
		}
		if victim := rules.Kind(p.Victim(m)); victim != rules.NoKind {
			taken[ply%2] = append(taken[ply%2], victim)
			balance += victim.Value() * (1 - 2*(ply%2))
		}
		p.Play(m)
		// A pawn that goes back some moves later is another story.
		captureFollows := ply+1 < len(line) && p.Victim(line[ply+1]) != 0
		if ply+1 >= t.Plies && (balance == t.Gain || balance == t.Gain+1 && !captureFollows) {
			t.Plies = ply + 1
			t.Gain = balance
			t.Won = unmatched(taken[0], taken[1])
			t.Lost = unmatched(taken[1], taken[0])
			return
		}
	}
}

// unmatched returns the pieces that were not traded for others of equal worth, dearest first.
func unmatched(pieces, others []rules.Kind) []rules.Kind {
	pieces = slices.Clone(pieces)
	var unlike []rules.Kind
	for _, other := range others {
		i := slices.Index(pieces, other)
		if i >= 0 {
			pieces = slices.Delete(pieces, i, i+1)
		} else {
			unlike = append(unlike, other)
		}
	}
	for _, other := range unlike {
		i := slices.IndexFunc(pieces, func(k rules.Kind) bool { return k.Value() == other.Value() })
		if i >= 0 {
			pieces = slices.Delete(pieces, i, i+1)
		}
	}
	slices.Sort(pieces)
	slices.Reverse(pieces)
	return pieces
}
