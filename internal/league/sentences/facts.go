package sentences

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// The numbers of the rules that the words and the panel repeat.
const (
	FullRange  = 7 // of a rook
	BuffTurns  = 8 // the Herald's and the Baron's
	ElderTurns = 6

	fullEnergy = 100
	mostStacks = 4
)

// Thing is what a text is about, for the picture beside it: a piece, a monster or the sword. The zero value is gold.
type Thing struct {
	Piece   rules.Kind
	Monster league.MonsterKind
	Sword   bool
}

// Left counts the turns from this one to the end of another.
func Left(s *league.State, turn int) int { return turn - s.Turn + 1 }

// TurnsLeft is Left in words.
func TurnsLeft(s *league.State, turn int) string { return Count(Left(s, turn), "turn") }

// HitPoints returns a monster's, or 0 if it is not alive.
func HitPoints(s *league.State, kind league.MonsterKind) int {
	for _, m := range s.Monsters {
		if m.Kind == kind {
			return m.HP
		}
	}
	return 0
}

// Foretold reports whether a monster is due within two turns of each side's.
func Foretold(s *league.State, kind league.MonsterKind) bool {
	turn := s.NextSpawn(kind)
	return turn > 0 && Left(s, turn) <= 4
}

// HeraldUntil returns the last turn on which one of a side's pieces has the Herald's buff, or 0.
func HeraldUntil(s *league.State, side rules.Color) (until int) {
	for sq, status := range s.Status {
		if s.Board[sq].Color == side {
			until = max(until, int(status.HeraldUntil))
		}
	}
	return until
}
