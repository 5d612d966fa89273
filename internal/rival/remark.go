package rival

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// Moment is an occasion for a remark. Each is plain to see on the board or the clocks, so a remark
// tells the player nothing about the position.
type Moment uint8

// The moments. Won and Lost are from the rival's side.
const (
	Greeting Moment = iota
	OwnOpening
	LostQueen
	WonQueen
	QueensGone
	Promoted
	PlayerPromoted
	LongGame
	LowTime
	Won
	Lost
	Drew
	Resigned
	MomentCount
)

// Remark returns what the rival says at a moment that has just come about in a position, or "" if it
// has nothing to say. Successive seeds go through its remarks in turn, so a rematch brings another.
func (r *Rival) Remark(moment Moment, position *rules.Position, seed uint64) string {
	if moment == OwnOpening {
		p, err := board.ParseFEN(position.FEN())
		if err != nil {
			return "" // a position that the engine cannot hold is in no opening
		}
		return r.repertoire().remarks[p.Key]
	}
	remarks := r.remarks[moment]
	if len(remarks) == 0 {
		return ""
	}
	return remarks[(seed+uint64(moment))%uint64(len(remarks))]
}
