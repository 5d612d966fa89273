package eval

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"grandmastergrid/rules"
)

// Pair is a weight in centipawns: with all the pieces on the board, and with only kings and pawns.
type Pair [2]int32

// ByKind has a weight for each kind of piece, with nothing at NoKind.
type ByKind [rules.King + 1]Pair

// Weights holds what each term of the evaluation is worth. A first index of 2 is 1 for the side that has to
// act, and ranks count from a side's own back rank.
type Weights struct {
	Tempo      Pair
	Material   ByKind
	BishopPair Pair
	Lead       [2]Pair // of 2, and of 3 or more (L18)

	Rank      [rules.King + 1][8]Pair
	File      [rules.King + 1][4]Pair // from the edge
	Mobility  ByKind                  // for each square that no lesser piece covers
	Cramped   [3]ByKind               // by how many such squares it has
	Closeness ByKind                  // to the enemy king
	OpenFile  Pair
	StunSpot  [2]Pair // the queen can safely land beside an enemy piece

	CentrePawn                            [8]Pair // on the d- or e-file, by rank
	Doubled, Isolated, Supported, Abreast Pair
	Passed, PassedFree                    [6]Pair // by the moves that it needs, less one
	PassedOwnKing, PassedEnemyKing        [6]Pair // the same, for each step between that king and the pawn
	Unstoppable                           Pair

	ByLesser, Hanging, ByQueen [2]ByKind // the side's own piece is so threatened
	Loose                      ByKind    // it is undefended
	Fragile                    [2]Pair   // an enemy can take the bishop from the side
	Forked                     [2]Pair   // several pieces are threatened

	Shelter, FarShelter Pair       // for each pawn next to the king, and a rank further on
	Castling            Pair       // the right to
	Flights             [4]Pair    // by the squares that the king can go to
	Besieged            [2][6]Pair // without and with an enemy queen, by the covered squares next to the king
	Breach              Pair       // for each of those that only the king defends
	SafeCheck           [2]ByKind  // the side has one

	Energy, FullEnergy Pair      // for each 20, and for 100
	Marked             [2]ByKind // by marks less one, while the enemy has a bishop
	Condemned          [2]Pair   // a piece with two marks, which a bishop covers
	Stunned, Doomed    ByKind    // Doomed is exposed and cannot be saved
	Exposed            [2]ByKind

	Gold         [11]Pair // up to 10
	SpareGold    Pair     // for each beyond
	ShopWalk     Pair     // for each step from the king to the shop, times the pawns that it could buy
	Charges      [4]Pair
	SwordWalk    Pair // for each step from the king to the sword
	SwordRace    Pair // the king would get there first
	Stacks       [5]Pair
	Elder, Baron Pair // for each turn left
	Herald       Pair

	// Hunt is for a side that can hit a monster: by lair, by the enemy's access to the zone, by whether the side
	// acts, and by the hits that it needs, less one.
	Hunt        [2][accesses][2][6]Pair
	ZoneControl [2]Pair // by lair, for each square of the zone that the side can safely land on
}

//go:embed weights.json
var fittedText []byte

// Fitted holds the weights in use, which internal/cmd/leaguefit wrote. Nothing changes them at run time.
var Fitted = func() *Weights {
	w, err := Parse(fittedText)
	if err != nil {
		panic(err)
	}
	return w
}()

// Parse reads what Text writes.
func Parse(text []byte) (*Weights, error) {
	w := new(Weights)
	if err := json.Unmarshal(text, w); err != nil {
		return nil, fmt.Errorf("these are not League's weights: %w", err)
	}
	return w, nil
}

// Text returns the weights as JSON, with a line for each field.
func (w *Weights) Text() ([]byte, error) {
	text, err := json.Marshal(w)
	return []byte(strings.ReplaceAll(string(text), `,"`, ",\n\"") + "\n"), err
}
