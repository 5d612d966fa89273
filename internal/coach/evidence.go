package coach

import (
	"slices"

	"grandmastergrid/internal/engine"
)

// newMovesPerRound is fixed, so that a review does not depend on the number of cores.
const newMovesPerRound = 8

// question asks for the first or the second search of one move.
type question struct {
	ply  int
	deep bool
}

// evidence is what a review knows of a game so far.
type evidence struct {
	spots    []spot       // before each move, and after the last
	searched []comparison // of the first moves, each as its own searches left it
	carried  []comparison // the same, with what the later positions prove
}

// add takes the answers to a round of questions.
func (e *evidence) add(questions []question, answers []comparison) {
	for i, q := range questions {
		if q.deep {
			e.searched[q.ply] = answers[i]
		} else {
			e.searched = append(e.searched, answers[i])
		}
	}
	e.carryBack()
}

// carryBack scores each move by the better of the reply that was played and the best other reply,
// from the last move to the first. So a line that the game went on to prove counts in full.
func (e *evidence) carryBack() {
	e.carried = slices.Clone(e.searched)
	for ply := len(e.carried) - 2; ply >= 0; ply-- {
		if !e.hasReply(ply) {
			continue
		}
		d := &e.carried[ply]
		line := precede(d.played.Moves[0], e.carried[ply+1].better())
		line.Moves = line.Moves[:min(len(line.Moves), mateLinePlies)]
		// A mate that the move's own search found is a proof too.
		if d.played.Score < -engine.MaxEval && d.played.Score < line.Score {
			continue
		}
		d.played = line
		if d.forced {
			d.rival = line
		}
	}
}

// hasReply reports whether the game answers a move in a way that says what the move is worth. A
// pass does not, nor does playing on from a draw.
func (e *evidence) hasReply(ply int) bool {
	moves := e.spots[len(e.spots)-1].game.Moves
	return ply+1 < len(moves) && moves[ply+1] != 0 && !e.spots[ply+1].game.Drawn()
}

// questions returns the next round of searches, the long ones first. It is empty once the review is complete.
func (e *evidence) questions() []question {
	var questions []question
	for ply, doubted := range e.doubts() {
		if doubted && !e.searched[ply].deep {
			questions = append(questions, question{ply: ply, deep: true})
		}
	}
	first := len(e.searched)
	for ply := first; ply < min(first+newMovesPerRound, len(e.spots)-1); ply++ {
		questions = append(questions, question{ply: ply})
	}
	return questions
}
