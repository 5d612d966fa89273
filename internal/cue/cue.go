// Package cue names the moments that deserve a sound, for code that must not touch the sound device.
package cue

import "time"

// Kind is what happened.
type Kind uint8

// The kinds of Cue.
const (
	Select Kind = iota
	Move
	Capture
	Castle
	Promote
	Check
	Checkmate
	Win
	Loss
	Draw
	LowTime
	Refused
	Button
	Flag
	Star // one is collected; the Weight rises as fewer are left

	// League's. A monster's Weight is 0 for the Herald, and 1 for the Baron.
	Spawn
	Hit
	Bite
	Slay
	Heal
	Sword
	Unsheathe
	Purchase
	Stun
	Mark
	Execute
	Surrender
	Shield
	Prize // a slain monster's reaches its owner

	// The rest only stage a scene.
	Arrive
	Swing
	Thrust
	Charge
	Zap
	Crush
	Slash
	Cleave
	Shatter
	Topple
	Ready   // a weapon grows from its owner
	Flinch  // a pawn ducks
	Rear    // a knight rears
	Ward    // a bishop raises a disc of light
	Brace   // a rook plants itself
	Parry   // blade meets blade
	Crumble // a rook falls into blocks
	Rest    // a fallen piece lands in its court
	Line    // an attacker's line is drawn to the king
	Barred  // a king finds a square sealed; the Weight rises with each try
	Toll    // a ring closes on a king whose time has run out
	Cheer   // the winners hop
	Roar    // a monster defies its slayer
)

// Staging reports whether the sound means nothing once its scene has been skipped.
func (k Kind) Staging() bool { return k >= Arrive }

// Cue is one such moment.
type Cue struct {
	Kind   Kind
	Weight float32 // 0 for a pawn to 1 for a king
	Pan    float32 // -1 left to 1 right
	Delay  time.Duration
}

// Music is how the game stands, for the music to follow.
type Music struct {
	Tension  float64 // 0 to 1
	Check    bool
	Verdict  Kind // Win, Loss or Draw once the game is over
	Suspense bool // an ending is being shown and its Verdict held back: the music waits to resolve
	Paused   bool
	Place    string // "garden", "study" or "tower", whose sound lies under the music; any other has none
}
