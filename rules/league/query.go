package league

import "grandmastergrid/rules"

// The numbers of the rules.
const (
	fullEnergy  = 100 // L25
	fatalMarks  = 3   // L27
	spawnPeriod = 10  // of the sword, the Dragon and the Herald (L37, L40)
	firstBaron  = 35
	baronPeriod = 15
	healTurns   = 6 // L44
	fullStacks  = 4 // L46
	elderTurns  = 6
	buffTurns   = 8   // the Herald's and the Baron's (L47, L48)
	quietLimit  = 100 // L55
	turnLimit   = 600 // L56
)

// Price returns what the shop asks for a piece, or 0 if it sells none (L38).
func Price(k rules.Kind) int {
	if k > rules.Rook {
		return 0
	}
	return 2 * k.Value()
}

// RookRange returns how many squares a rook may slide on this turn (L11).
func (s *State) RookRange() int { return max(3, min(7, (s.Turn+4)/5)) }

// Lead returns the largest k by which a side leads, or 0 (L18).
func (s *State) Lead(c rules.Color) int {
	var value, number [2]int
	for _, piece := range &s.Board {
		if piece.Kind != rules.NoKind {
			value[piece.Color] += piece.Kind.Value()
			number[piece.Color]++
		}
	}
	return lead(value[c], number[c], value[c.Other()], number[c.Other()])
}

func lead(value, number, otherValue, otherNumber int) int {
	return max(0, (value*otherNumber-otherValue*number)/max(1, number*otherNumber))
}

// ShopOpen reports whether a side's king stands where it can buy (L38), whatever gold it has.
func (s *State) ShopOpen(c rules.Color) bool {
	return s.Board[kingHome(c)] == rules.Piece{Color: c, Kind: rules.King}
}

// NextSpawn returns the turn at whose end a monster spawns if none is slain meanwhile (L40). It is 0
// for one that lives, and for the Herald while the Baron lives or is due first.
func (s *State) NextSpawn(k MonsterKind) int {
	if k == NoMonster || s.Monsters[k.slot()].Kind == k {
		return 0
	}
	baron := firstBaron + roundUp(max(0, s.Turn-firstBaron), baronPeriod)
	others := roundUp(s.Turn, spawnPeriod)
	switch {
	case k == Baron:
		return baron
	case k == Herald && (s.Monsters[k.slot()].Kind == Baron || baron <= others):
		return 0
	}
	return others
}

// NextSword returns the turn at whose end the sword next appears or moves (L37).
func (s *State) NextSword() int { return roundUp(s.Turn, spawnPeriod) }

// Helped reports whether a pawn stands on the square and has the Herald's help (L47).
func (s *State) Helped(sq rules.Square) bool {
	return onBoard(sq) && s.Board[sq].Kind == rules.Pawn && s.helpedBy(sq, everywhere)
}

// helpedBy is Helped for a known pawn, counting only the holders on some squares.
func (s *State) helpedBy(pawn rules.Square, squares set) bool {
	for sq := range (within[1][pawn] & squares).all {
		if s.Status[sq].HeraldUntil != 0 && s.Board[sq].Color == s.Board[pawn].Color {
			return true
		}
	}
	return false
}

// mover returns the side whose turn it is (L3).
func (s *State) mover() rules.Color { return rules.Color(1 - s.Turn&1) }

// slot returns the monster's index in State.Monsters.
func (k MonsterKind) slot() int {
	if k == Dragon {
		return 0
	}
	return 1
}

func (k MonsterKind) zone() set { return within[1][k.Lair()] }

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

func onBoard(sq rules.Square) bool { return sq >= 0 && sq < 64 }
