package coach

import (
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
)

// point is what one move of a line achieves, with the rest of the line behind it.
type point struct {
	line   Line
	ply    int // of the move: 0, or 1 for the reply
	facts  []fact.Fact
	tactic motif.Tactic
	mates  bool // by the engine's score, which the facts may or may not prove
}

// point looks at the move at one ply of a line: 0, or 1 for the reply.
func (s spot) point(l Line, ply int) point {
	g, moves, mateIn := s.within(l, ply)
	p := point{line: l, ply: ply, facts: fact.Find(g, moves, mateIn)}
	p.mates = mateIn > 0 || p.provenMate() > 0
	if mateIn >= 0 { // material is nothing to a side that is being mated
		p.tactic = motif.Explain(g, moves)
	}
	return p
}

// moves names the line's moves from one of the tactic's plies up to another.
func (p point) moves(from, to int) string {
	return strings.Join(p.line.SAN[p.ply+from:p.ply+to], " ")
}

func (p point) san() string { return p.moves(0, 1) }

// provenMate returns in how many moves the facts prove mate, or 0.
func (p point) provenMate() int {
	if len(p.facts) == 0 || p.facts[0].Kind != fact.Mates {
		return 0
	}
	return p.facts[0].Count
}

// wins reports whether the move mates or wins material.
func (p point) wins() bool { return p.mates || p.tactic.Plies > 0 }

func (p point) has(kind motif.Kind) bool {
	return slices.ContainsFunc(p.tactic.Motifs, func(m motif.Motif) bool { return m.Kind == kind })
}

// does returns words to follow the move's name, such as "forks the king and rook".
func (p point) does() string {
	lead, led := p.tactic.Lead()
	switch {
	case p.provenMate() == 1 && led && lead.Kind < motif.Mate:
		return lead.Does()
	case p.provenMate() > 0:
		return p.facts[0].String() + p.matePattern()
	case p.mates:
		return "starts a mating attack" + p.matePattern()
	case led && lead.Ply > 0 && lead.Kind == motif.Promotion:
		return fmt.Sprintf("makes a new %v after %s", lead.By.Kind, p.moves(1, lead.Ply+1))
	case led && lead.Ply > 0:
		return fmt.Sprintf("leads to %s, which %s%s", p.moves(1, lead.Ply+1), lead.Does(), p.winning(lead))
	case led && lead.Kind != motif.HangingPiece:
		return lead.Does() + p.winning(lead)
	case !led && p.tactic.Plies > 2:
		return fmt.Sprintf("wins %s after %s", p.tactic.Spoils(), p.moves(1, p.tactic.Plies))
	case p.tactic.Plies > 0 && len(p.facts) > 0 && p.facts[0].Kind == fact.Takes:
		return "wins " + p.tactic.Spoils()
	}
	return fact.Phrase(p.facts)
}

// threat returns words to follow "allows" or "misses" for a move that wins, such as "mate in 2, starting with Qb8+".
func (p point) threat() string {
	lead, led := p.tactic.Lead()
	switch {
	case p.provenMate() == 1 && p.has(motif.SmotheredMate):
		return "a smothered mate with " + p.san()
	case p.provenMate() == 1 && p.has(motif.BackRankMate):
		return "a back-rank mate with " + p.san()
	case p.provenMate() == 1:
		return "mate in one with " + p.san()
	case p.provenMate() > 0:
		return fmt.Sprintf("mate in %d, starting with %s%s", p.provenMate(), p.san(), p.matePattern())
	case p.mates:
		return "a mating attack, starting with " + p.san() + p.matePattern()
	case led && lead.Kind == motif.Promotion:
		return fmt.Sprintf("%s, with a new %v", p.moves(0, lead.Ply+1), lead.By.Kind)
	case led:
		return fmt.Sprintf("%s, which %s%s", p.moves(0, lead.Ply+1), lead.Does(), p.winning(lead))
	}
	return fmt.Sprintf("%s, winning %s", p.moves(0, p.tactic.Plies), p.tactic.Spoils())
}

// allowed returns words to follow "it" for the move that a winning move punishes.
func (p point) allowed() string {
	lead, led := p.tactic.Lead()
	switch {
	case p.mates:
		return "allows " + p.threat()
	case !led:
		return fmt.Sprintf("loses %s after %s", p.tactic.Spoils(), p.moves(0, p.tactic.Plies))
	case lead.Ply == 0 && lead.Kind != motif.Promotion:
		return fmt.Sprintf("lets %s %s%s", p.san(), lead.Do(), p.winning(lead))
	}
	return "allows " + p.threat()
}

// matePattern goes on from words about a mate, if the expected line ends in one that has a name.
func (p point) matePattern() string {
	switch {
	case p.has(motif.SmotheredMate):
		return ", aiming at a smothered mate"
	case p.has(motif.BackRankMate):
		return ", aiming at the back rank"
	}
	return ""
}

// winning goes on from a motif's words, where they do not show what is at stake.
func (p point) winning(lead motif.Motif) string {
	if slices.Contains([]motif.Kind{motif.DoubleCheck, motif.DiscoveredAttack, motif.Deflection, motif.Pin}, lead.Kind) {
		return ", winning " + p.tactic.Spoils()
	}
	return ""
}

// steps returns the line from its start to where the point is made, with the marks of its motifs.
func (p point) steps() []Step {
	const quietPlies = 3 // of a line without a tactic
	plies := p.tactic.Plies
	if plies == 0 {
		plies = quietPlies
	}
	steps := make([]Step, min(p.ply+plies, len(p.line.Moves)))
	for i := range steps {
		steps[i].Move = p.line.Moves[i]
	}
	for _, m := range p.tactic.Motifs {
		step := &steps[p.ply+m.Ply]
		if step.Caption == "" && !m.Incidental {
			step.Marks = m.Marks
			step.Caption = fmt.Sprintf("%s %s.", p.moves(m.Ply, m.Ply+1), m.Does())
		}
	}
	return steps
}
