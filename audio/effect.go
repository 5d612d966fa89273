package audio

import (
	"math/rand/v2"
	"time"

	"grandmastergrid/audio/internal/dsp"
	"grandmastergrid/audio/internal/foley"
)

// Sound names one of the game's effects.
type Sound uint8

// The sounds. Their values never change; new ones join at the end.
const (
	Select    Sound = iota // a piece is picked up
	Move                   // a piece lands
	Capture                // a piece lands on another; it includes the landing
	Castle                 // king and rook land
	Promote                // a pawn is transformed
	Check                  // a king is attacked
	Checkmate              // a king falls
	Win                    // the player has won
	Loss                   // the player has lost
	Draw                   // nobody has won
	LowTime                // a clock is running out
	Refused                // a move is not allowed
	Button                 // a control is pressed
	Arrive                 // the pieces take their places, in a wave of 0.8 s
	Swing                  // an attacker winds up
	Thrust                 // a pawn's spear hits; like the five strikes below, it begins with the contact
	Charge                 // a knight's lance hits
	Zap                    // a bishop's staff of light hits
	Crush                  // a rook's hammer hits
	Slash                  // a queen's sabre hits
	Cleave                 // a king's greatsword hits
	Shatter                // a piece bursts into shards
	Topple                 // a piece that has fallen over meets the board and bounces
	Flag                   // time has run out
	Spawn                  // a monster rises and roars; its Weight is its size
	Hit                    // a monster is struck
	Bite                   // a monster destroys a piece
	Slay                   // a monster dies
	Heal                   // a monster recovers
	Sword                  // the sword lands in its stone
	Unsheathe              // a king draws the sword
	Purchase               // a piece is paid for
	Stun                   // a queen stuns
	Mark                   // a bishop marks
	Execute                // a marked piece is struck down
	Surrender              // a piece is given up
	Shield                 // Divine Right covers a king
)

// An Effect is a sound and the manner of playing it. Values out of range count as the nearest in range.
type Effect struct {
	Sound  Sound
	Weight float64       // of the piece, from 0 for a pawn to 1 for a king
	Pan    float64       // from -1, left, to 1, right
	Delay  time.Duration // before it begins, so that a chime can follow a landing
}

var performers = [...]func(*foley.Take){
	Select:    (*foley.Take).Select,
	Move:      (*foley.Take).Move,
	Capture:   (*foley.Take).Capture,
	Castle:    (*foley.Take).Castle,
	Promote:   (*foley.Take).Promote,
	Check:     (*foley.Take).Check,
	Checkmate: (*foley.Take).Checkmate,
	Win:       (*foley.Take).Win,
	Loss:      (*foley.Take).Loss,
	Draw:      (*foley.Take).Draw,
	LowTime:   (*foley.Take).LowTime,
	Refused:   (*foley.Take).Refused,
	Button:    (*foley.Take).Button,
	Arrive:    (*foley.Take).Arrive,
	Swing:     (*foley.Take).Swing,
	Thrust:    (*foley.Take).Thrust,
	Charge:    (*foley.Take).Charge,
	Zap:       (*foley.Take).Zap,
	Crush:     (*foley.Take).Crush,
	Slash:     (*foley.Take).Slash,
	Cleave:    (*foley.Take).Cleave,
	Shatter:   (*foley.Take).Shatter,
	Topple:    (*foley.Take).Topple,
	Flag:      (*foley.Take).Flag,
	Spawn:     (*foley.Take).Spawn,
	Hit:       (*foley.Take).Hit,
	Bite:      (*foley.Take).Bite,
	Slay:      (*foley.Take).Slay,
	Heal:      (*foley.Take).Heal,
	Sword:     (*foley.Take).Sword,
	Unsheathe: (*foley.Take).Unsheathe,
	Purchase:  (*foley.Take).Purchase,
	Stun:      (*foley.Take).Stun,
	Mark:      (*foley.Take).Mark,
	Execute:   (*foley.Take).Execute,
	Surrender: (*foley.Take).Surrender,
	Shield:    (*foley.Take).Shield,
}

// stageWidth keeps the edge files in both ears: a sound in one alone is tiring on headphones.
const stageWidth = 0.55

// perform returns a fresh take of the effect, which is silent if the sound is unknown.
func (e Effect) perform(rng *rand.Rand) dsp.Voice {
	take := &foley.Take{Rand: rng, Weight: clamp(e.Weight, 0), Pan: stageWidth * clamp(e.Pan, -1)}
	if int(e.Sound) < len(performers) {
		performers[e.Sound](take)
	}
	return &take.Track
}
