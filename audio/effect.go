package audio

import (
	"math/rand/v2"
	"time"

	"grandmastergrid/audio/internal/dsp"
	"grandmastergrid/audio/internal/effects"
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
	Ready                  // a weapon grows from its owner
	Flinch                 // a pawn ducks
	Rear                   // a knight rears
	Ward                   // a bishop raises a disc of light
	Brace                  // a rook plants itself
	Parry                  // blade meets blade; it begins with the contact
	Crumble                // a rook falls into blocks
	Rest                   // a fallen piece lands beside the board
	Line                   // an attacker's line is drawn to the king
	Barred                 // a king finds a square sealed; its pitch rises with the Weight
	Toll                   // a ring closes on a king whose time has run out
	Cheer                  // the winners hop, for a second
	Star                   // a star is collected; its pitch rises with the Weight
	Roar                   // a monster defies its slayer
	Prize                  // a slain monster's prize reaches its owner
)

// An Effect is a sound and the manner of playing it. Values out of range count as the nearest in range.
type Effect struct {
	Sound  Sound
	Weight float64       // of the piece, from 0 for a pawn to 1 for a king
	Pan    float64       // from -1, left, to 1, right
	Delay  time.Duration // before it begins, so that a chime can follow a landing
}

var recipes = [...]func(*effects.Builder){
	Select:    effects.Select,
	Move:      effects.Move,
	Capture:   effects.Capture,
	Castle:    effects.Castle,
	Promote:   effects.Promote,
	Check:     effects.Check,
	Checkmate: effects.Checkmate,
	Win:       effects.Win,
	Loss:      effects.Loss,
	Draw:      effects.Draw,
	LowTime:   effects.LowTime,
	Refused:   effects.Refused,
	Button:    effects.Button,
	Arrive:    effects.Arrive,
	Swing:     effects.Swing,
	Thrust:    effects.Thrust,
	Charge:    effects.Charge,
	Zap:       effects.Zap,
	Crush:     effects.Crush,
	Slash:     effects.Slash,
	Cleave:    effects.Cleave,
	Shatter:   effects.Shatter,
	Topple:    effects.Topple,
	Flag:      effects.Flag,
	Spawn:     effects.Spawn,
	Hit:       effects.Hit,
	Bite:      effects.Bite,
	Slay:      effects.Slay,
	Heal:      effects.Heal,
	Sword:     effects.Sword,
	Unsheathe: effects.Unsheathe,
	Purchase:  effects.Purchase,
	Stun:      effects.Stun,
	Mark:      effects.Mark,
	Execute:   effects.Execute,
	Surrender: effects.Surrender,
	Shield:    effects.Shield,
	Ready:     effects.Ready,
	Flinch:    effects.Flinch,
	Rear:      effects.Rear,
	Ward:      effects.Ward,
	Brace:     effects.Brace,
	Parry:     effects.Parry,
	Crumble:   effects.Crumble,
	Rest:      effects.Rest,
	Line:      effects.Line,
	Barred:    effects.Barred,
	Toll:      effects.Toll,
	Cheer:     effects.Cheer,
	Star:      effects.Star,
	Roar:      effects.Roar,
	Prize:     effects.Prize,
}

// panWidth keeps the edge files in both ears: a sound in one alone is tiring on headphones.
const panWidth = 0.55

// voice returns a new variation of the effect, which is silent if the sound is unknown.
func (e Effect) voice(rng *rand.Rand) dsp.Voice {
	builder := &effects.Builder{Rand: rng, Weight: clamp(e.Weight, 0), Pan: panWidth * clamp(e.Pan, -1)}
	if int(e.Sound) < len(recipes) {
		recipes[e.Sound](builder)
	}
	return &builder.Track
}
