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
)

// Cue is one such moment.
type Cue struct {
	Kind   Kind
	Weight float32 // 0 for a pawn to 1 for a king
	Pan    float32 // -1 left to 1 right
	Delay  time.Duration
}
