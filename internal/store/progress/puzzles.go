package progress

// Puzzles is how far a player has come with the puzzles.
type Puzzles struct{}
