package rival

import "grandmastergrid/internal/engine/board"

// taste is what each trait adds to a move's log-odds, so that 0.7 doubles its chance. The higher
// levels are surer of their favourite move, so it takes more to sway them.
type taste [traitCount]float64

const (
	habitMoves = 8 // for this many moves a rival sets its pieces out as in its own openings
	habitPull  = 6 // the log-odds added to a move that all of its lines contain
)

// style returns what the rival adds to the log-odds of each move, or nil if it adds nothing. Against
// a king with one piece or none it only tries to finish the game.
func (r *Rival) style(turn Turn) func(board.Move) float64 {
	p := turn.position
	if !p.Officers(p.Turn.Other()).Several() {
		return nil
	}
	habits := r.repertoire().habits[p.Turn]
	return func(m board.Move) float64 {
		traits := turn.Traits(m)
		// Only a liking for sacrifices may tempt a rival to leave a piece to be taken.
		safe := p.Gains(m, 0)
		var sum float64
		for trait, liking := range r.taste {
			if traits.Has(Trait(trait)) && (safe || liking < 0 || Trait(trait) == Sacrifice) {
				sum += liking
			}
		}
		if safe && turn.number <= habitMoves {
			sum += habitPull * habits[m]
		}
		return sum
	}
}
