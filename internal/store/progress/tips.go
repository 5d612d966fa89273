package progress

import "slices"

// Tips is which of a variant's things have been explained to a player during a game.
type Tips struct {
	Off  bool     `json:"off,omitempty"`
	Read []string `json:"read,omitempty"` // by ID
}

// Wanted reports whether the tip with an ID has yet to be shown.
func (t *Tips) Wanted(id string) bool { return !t.Off && !slices.Contains(t.Read, id) }

// MarkRead notes that a tip is not to be shown again.
func (t *Tips) MarkRead(id string) {
	if !slices.Contains(t.Read, id) {
		t.Read = append(t.Read, id)
	}
}
