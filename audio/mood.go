package audio

import (
	"grandmastergrid/audio/internal/ambience"
	"grandmastergrid/audio/internal/music"
)

// A Mood is how the game stands, for the music to follow. The zero value is calm play.
type Mood struct {
	Tension float64 // from 0 to 1: more voices, denser notes and darker harmony, though never a beat
	Check   bool    // the music dips, unless there is an Ending or Suspense
	Ending  Sound   // Win, Loss or Draw: the music resolves and then rests; with any other, play goes on
	Paused  bool    // the music fades out and holds its place, at no cost; effects still play
	Place   Place   // its sound lies under the music, and fades, dips and pauses with it

	// Suspense holds the music on an unresolved chord, unless there is an Ending. One that follows resolves it at once.
	Suspense bool
}

// Place is where the game is played.
type Place uint8

// The places. Any other value counts as Plain.
const (
	Plain  = Place(ambience.Plain)  // no sound of its own
	Garden = Place(ambience.Garden) // water, a breeze and a far bird
	Study  = Place(ambience.Study)  // a slow clock in a still room, and paper
	Tower  = Place(ambience.Tower)  // wind and braziers
)

const (
	moodTime   = 0.7 // seconds that the music takes to fade out or in
	checkLevel = 0.4 // 8 dB down
)

func (m Mood) level() float64 {
	switch {
	case m.Paused:
		return 0
	case m.Check && m.ending() == music.None:
		return checkLevel
	}
	return 1
}

func (m Mood) ending() music.Ending {
	switch m.Ending {
	case Win:
		return music.Win
	case Loss:
		return music.Loss
	case Draw:
		return music.Draw
	}
	if m.Suspense {
		return music.Suspense
	}
	return music.None
}
