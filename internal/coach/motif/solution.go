package motif

import (
	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// Whole is Explain for a puzzle's solution, which ends with the attacker's move. It cuts nothing, so
// its gain is that of all the line, less what an exchange on the last square gives back.
func Whole(g *board.Game, line []board.Move) Tactic {
	t := Tactic{Plies: len(line), Motifs: Find(g, line)}
	end := g.Position.After(line...)
	if end.Mated() {
		return t
	}
	lost := fact.LastVictim(g)
	if lost == rules.Pawn && !fact.IsRecapture(g, line[0]) {
		lost = rules.NoKind // a pawn that fell elsewhere is no part of the puzzle
	}
	t.Gain = keptGain(&g.Position, line, len(line)-1) - lost.Value()
	t.count(g.Position, line, lost)
	return t
}

// count names the pieces that make up the gain of a whole line, if its captures and the loss of the
// last capturer account for all of it. The attacker may have lost a piece just before the line.
func (t *Tactic) count(p board.Position, line []board.Move, lost rules.Kind) {
	var taken [2][]rules.Kind // by the attacker and by the defender
	balance := -lost.Value()
	if balance < 0 {
		taken[1] = append(taken[1], lost)
	}
	for ply, m := range line {
		if victim := rules.Kind(p.Victim(m)); victim != rules.NoKind {
			taken[ply%2] = append(taken[ply%2], victim)
			balance += victim.Value() * (1 - 2*(ply%2))
		}
		if m.Promotion() != 0 {
			return
		}
		p.Play(m)
	}
	last := fact.ManAt(&p, line[len(line)-1].To()).Kind
	if balance-last.Value() == t.Gain && last != rules.King {
		taken[1] = append(taken[1], last)
		balance = t.Gain
	}
	if balance == t.Gain {
		t.Won = unmatched(taken[0], taken[1])
		t.Lost = unmatched(taken[1], taken[0])
	}
}
