package coach

// The first search is trusted on a move that loses less than doubtfulLoss, or at least evidentLoss.
const (
	doubtfulLoss = 4
	evidentLoss  = 30
)

// doubts marks the moves that need the second search: those that may deserve blame or praise. The
// reply to a move that may be an error is marked too, since its searches score that move.
func (e *evidence) doubts() []bool {
	doubted := make([]bool, len(e.carried))
	for ply, d := range e.carried {
		// The newest move's score is only a guess until its reply has been searched.
		if ply == len(e.carried)-1 && e.hasReply(ply) {
			break
		}
		g := e.spots[ply].game
		mayErr := d.loss() >= doubtfulLoss && d.loss() < evidentLoss || d.mayErrOverMate()
		if mayErr || d.onlyGoodMove(g) || d.offers(g) {
			doubted[ply] = true
		}
		if mayErr && e.hasReply(ply) {
			doubted[ply+1] = true
		}
	}
	return doubted
}

// mayErrOverMate reports whether only a short mate makes the move an error.
func (d comparison) mayErrOverMate() bool {
	return d.loss() < evidentLoss && mateError(d.played.Score, d.rival.Score).IsError()
}
