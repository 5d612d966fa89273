// Package motif names the tactical ideas in a line of play. It needs no search: every motif is read
// off the board, so it serves an engine's line and a puzzle's solution alike.
package motif

import (
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// Kind is a sort of motif. The attacker is the side that makes the line's first move. A piece is
// loose if it is undefended, and en prise if it is attacked while loose or by a cheaper piece.
type Kind uint8

// The kinds, the most telling first. By and Targets are a Motif's.
const (
	SmotheredMate    Kind = iota // the knight By mates a king whose own men fill every square around it
	BackRankMate                 // By mates along the king's first rank, and only its own men bar the way off it
	Mate                         // the line ends in checkmate
	HangingPiece                 // the first move takes the loose piece Targets[0], and not in a trade
	Fork                         // By, not en prise, attacks all the Targets: each the king, dearer or loose
	Skewer                       // By attacks Targets[0], which steps aside, and then takes the cheaper Targets[1] behind it
	TrappedPiece                 // Targets[0] is en prise wherever it goes, and is then taken
	DoubleCheck                  // two pieces check the king
	DiscoveredAttack             // the move opens By's line to Targets[0]: the king, or a piece that it takes next
	Deflection                   // a capture or a check draws Targets[0] from Targets[1], which is taken next, or promoted on if empty
	Pin                          // By pins Targets[0] to the king, so that it cannot flee or cannot capture
	Promotion                    // a pawn becomes By
)

// Kinds is how many kinds there are.
const Kinds = Promotion + 1

var names = [Kinds]string{
	SmotheredMate: "smotheredMate", BackRankMate: "backRankMate", Mate: "mate", HangingPiece: "hangingPiece",
	Fork: "fork", Skewer: "skewer", TrappedPiece: "trappedPiece", DoubleCheck: "doubleCheck",
	DiscoveredAttack: "discoveredAttack", Deflection: "deflection", Pin: "pin", Promotion: "promotion",
}

// String returns lichess's name for the theme, such as "backRankMate".
func (k Kind) String() string { return names[k] }

// Motif is one idea in a line. Its men stand where they do after the move at Ply.
type Motif struct {
	Kind    Kind
	Ply     int      // the index of the attacker's move that brings it about
	Mover   fact.Man // the piece that makes that move
	By      fact.Man
	Targets []fact.Man
	Marks   []rules.Move // arrows that show it after that move, and circles where From is To
	// Incidental is set if the motif is on the board, but the line makes little or no use of it.
	Incidental bool
}

// step is one of the attacker's moves, with the positions around it.
type step struct {
	ply            int
	move           board.Move
	before, after  *board.Position
	reply          board.Move // zero at the line's end
	previous, next *step      // the attacker's, or nil
	justLost       int        // on the first move, if that takes back: the worth of what was taken
}

// takesLater reports whether a later move of the attacker's captures on a square.
func (s *step) takesLater(square board.Square) bool {
	for later := s.next; later != nil; later = later.next {
		if later.victim() != 0 && later.move.To() == square {
			return true
		}
	}
	return false
}

// finders holds one function for each kind.
var finders = [Kinds]func(*step) (Motif, bool){
	SmotheredMate: smotheredMate, BackRankMate: backRankMate, Mate: mate, HangingPiece: hangingPiece,
	Fork: fork, Skewer: skewer, TrappedPiece: trappedPiece, DoubleCheck: doubleCheck,
	DiscoveredAttack: discoveredAttack, Deflection: deflection, Pin: pin, Promotion: promotion,
}

// Find returns the motifs of a line of legal moves that continues a game: one of each kind, in the
// order of the kinds. It takes the whole line to be forced, as a puzzle's solution is. For an
// engine's line, which runs on past its point, use Explain.
func Find(g *board.Game, line []board.Move) []Motif {
	first := steps(g, line)
	var motifs []Motif
	for kind := range Kinds {
		if m, found := findKind(kind, first); found {
			motifs = append(motifs, m)
		}
	}
	return motifs
}

// findKind returns the earliest motif of a kind, and an incidental one only if there is no other.
func findKind(kind Kind, first *step) (best Motif, found bool) {
	for s := first; s != nil; s = s.next {
		m, ok := finders[kind](s)
		if ok && (!found || best.Incidental && !m.Incidental) {
			best = m
			best.Kind = kind
			found = true
		}
	}
	return best, found
}

// steps returns the first of the attacker's moves, or nil.
func steps(g *board.Game, line []board.Move) *step {
	positions := []board.Position{g.Position}
	for _, m := range line {
		positions = append(positions, *positions[len(positions)-1].After(m))
	}
	var next *step
	for ply := range slices.Backward(line) {
		if ply%2 == 1 {
			continue
		}
		s := &step{ply: ply, move: line[ply], before: &positions[ply], after: &positions[ply+1], next: next}
		if ply+1 < len(line) {
			s.reply = line[ply+1]
		}
		if next != nil {
			next.previous = s
		}
		next = s
	}
	if next != nil {
		next.justLost = takenBack(g, next.move)
	}
	return next
}

// takenBack returns the worth of what a move's victim has just captured, or 0. Where the game has
// no moves, a side that is a piece down with the fifty-move count at zero is taken to have just lost it.
func takenBack(g *board.Game, m board.Move) int {
	p := &g.Position
	if fact.IsRecapture(g, m) {
		return fact.LastVictim(g).Value()
	}
	if len(g.Moves) > 0 || p.Halfmoves > 0 {
		return 0
	}
	behind := 0
	for kind := board.Pawn; kind < board.King; kind++ {
		behind += worth(kind) * (p.Pieces(p.Turn.Other(), kind).Count() - p.Pieces(p.Turn, kind).Count())
	}
	if behind < worth(p.Victim(m)) {
		return 0
	}
	return worth(p.Victim(m))
}

func (s *step) attacker() board.Color { return s.before.Turn }
func (s *step) defender() board.Color { return s.after.Turn }

// mover is the piece that has moved, where it arrives.
func (s *step) mover() fact.Man { return fact.ManAt(s.after, s.move.To()) }

// king is the defender's.
func (s *step) king() fact.Man { return fact.ManAt(s.after, s.after.King(s.defender())) }

// victim is what the move takes on the square where it lands, or zero.
func (s *step) victim() board.Kind { return s.before.At(s.move.To()).Kind() }

// motif makes a motif of this move, with no marks.
func (s *step) motif(by fact.Man, targets ...fact.Man) Motif {
	return Motif{Ply: s.ply, Mover: s.mover(), By: by, Targets: targets}
}

// attack makes a motif with an arrow from a piece to each target, and a circle round each.
func (s *step) attack(by fact.Man, targets ...fact.Man) Motif {
	m := s.motif(by, targets...)
	for _, target := range targets {
		m.Marks = append(m.Marks, arrow(by, target), circle(target))
	}
	return m
}

// lineUp makes a motif with one arrow through two pieces, and a circle round each.
func (s *step) lineUp(by, front, back fact.Man) Motif {
	m := s.motif(by, front, back)
	m.Marks = []rules.Move{arrow(by, back), circle(front), circle(back)}
	return m
}

func arrow(from, to fact.Man) rules.Move { return rules.Move{From: from.Square, To: to.Square} }
func circle(man fact.Man) rules.Move     { return arrow(man, man) }
