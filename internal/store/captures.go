package store

// Captures is which captures are shown as battles.
type Captures string

// The kinds of Captures.
const (
	Highlights Captures = "highlights" // those that matter
	Always     Captures = "always"
	Quick      Captures = "quick" // none
)

// Captures reads the choice from its two keys. Earlier files have only cinematic_captures, and have it
// true whether or not the player chose that, so true alone means the default.
func (s *Settings) Captures() Captures {
	if !s.Cinematic {
		return Quick
	}
	return s.Battles
}

// SetCaptures changes the choice.
func (s *Settings) SetCaptures(captures Captures) {
	s.Cinematic = captures != Quick
	if s.Cinematic {
		s.Battles = captures
	}
}
