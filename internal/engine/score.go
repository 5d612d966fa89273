package engine

// Scores are centipawns for the side on move. Beyond MaxEval they count down
// from Mate by the plies that the mate takes.
const (
	Mate    = 32000
	MaxEval = 20000

	maxPly   = 128
	mateZone = Mate - 1000
	infinity = Mate + 1
	noScore  = -infinity
)

// MateIn returns in how many moves the side on move mates, negative if it is
// mated, and whether the score is a mate at all.
func MateIn(score int) (moves int, ok bool) {
	switch {
	case score >= mateZone:
		return (Mate - score + 1) / 2, true
	case score <= -mateZone:
		return -(Mate + score) / 2, true
	}
	return 0, false
}

// MateScore is the inverse of MateIn.
func MateScore(moves int) int {
	const longest = (Mate - mateZone) / 2
	if moves > 0 {
		return Mate - 2*min(moves, longest) + 1
	}
	return -Mate - 2*max(moves, -longest)
}

// CommonScale puts a score on the scale of Stockfish, which rates a small advantage about a fifth higher.
func CommonScale(score int) int {
	const mostAdded = 70
	if isMate(score) {
		return score
	}
	return score + min(max(score/5, -mostAdded), mostAdded)
}

func isMate(score int) bool { return score >= mateZone || score <= -mateZone }
