package progress

// Drills is how far a player has come with the drills.
type Drills struct{}
