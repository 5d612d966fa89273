package progress

// Lessons is how far a player has come with the lessons.
type Lessons struct{}
