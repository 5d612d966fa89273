package coach

import (
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// The bounds of the labels that praise, in Win% unless they say otherwise.
const (
	nearBestLoss = 2  // the most that a brilliant move loses
	soundWin     = 45 // the least that a sound sacrifice leaves
	hopefulWin   = 30 // the least that a great move leaves
	decidedWin   = 90 // a side with another move this good is winning anyway
	sameScore    = 5  // centipawns within which two moves are equally good
	leastOffer   = 2  // pawns that a sacrifice puts on offer
)

// shortMate is the most moves of a mate that it is an error to miss or to allow.
const shortMate = 5

// comparison sets a move against the best of all the others.
type comparison struct {
	played, rival engine.Line
	forced        bool // there is no rival
	staysDown     bool // material that the move offers is not won straight back
	deep          bool // it comes from the second search
}

// win returns the mover's Win% in an engine's line.
func win(l engine.Line) float64 { return scoreAfter(l.Score, rules.White).Win(rules.White) }

// loss is negative if the move played is the better.
func (d comparison) loss() float64 { return win(d.rival) - win(d.played) }

// better returns the line that scores more, which gives the position its value.
func (d comparison) better() engine.Line {
	if d.rival.Score > d.played.Score {
		return d.rival
	}
	return d.played
}

func (d comparison) equal(other comparison) bool {
	same := func(a, b engine.Line) bool { return a.Score == b.Score && slices.Equal(a.Moves, b.Moves) }
	return d.deep == other.deep && same(d.played, other.played) && same(d.rival, other.rival)
}

// against lets a line from an earlier search be the rival, unless it scores less.
func (d comparison) against(known engine.Line) comparison {
	if len(known.Moves) > 0 && known.Score >= d.rival.Score {
		d.rival = known
	}
	return d
}

func (d comparison) label(g *board.Game, sacrifice, book bool) Label {
	loss := d.loss()
	mateLabel := mateError(d.played.Score, d.rival.Score)
	switch {
	case d.played.Moves[0] == 0:
		return Unrated
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case mateLabel.IsError():
		return mateLabel
	case book && d.played.Score != engine.MateScore(1):
		return Book
	case loss >= inaccuracyLoss:
		return Inaccuracy
	case sacrifice && loss <= nearBestLoss && win(d.rival) < decidedWin:
		return Brilliant
	case d.onlyGoodMove(g):
		return Great
	case d.isBest():
		return Best
	}
	return Good
}

// mateError labels a move that misses or allows a short mate, which Win% hides once a game is
// decided. It is a mistake if the other move's mate is gone, or its escape. It is an inaccuracy if
// both lines end in mate, but only one of them soon. Any other move is Good.
func mateError(played, rival int) Label {
	const leastDelay = 2 // moves, so that mate in six for mate in five is no error
	near, far := rival, played
	if played < -engine.MaxEval && rival < engine.MaxEval {
		near, far = -played, -rival
	}
	nearMoves, nearMates := engine.MateIn(near)
	farMoves, farMates := engine.MateIn(far)
	switch {
	case !nearMates || near < 0 || nearMoves > shortMate:
		return Good
	case !farMates || far < 0:
		return Mistake
	case farMoves > shortMate && farMoves >= nearMoves+leastDelay:
		return Inaccuracy
	}
	return Good
}

func (d comparison) isBest() bool {
	if _, mate := engine.MateIn(d.rival.Score); mate {
		return d.played.Score >= d.rival.Score
	}
	return d.played.Score+sameScore >= d.rival.Score
}

// onlyGoodMove reports whether any other move would be a mistake. Taking back,
// taking what hangs, mating and answering a check are too plain to count.
func (d comparison) onlyGoodMove(g *board.Game) bool {
	m := d.played.Moves[0]
	return -d.loss() >= mistakeLoss && win(d.played) >= hopefulWin && d.played.Score != engine.MateScore(1) &&
		g.Position.Checkers == 0 && !fact.IsRecapture(g, m) && !fact.IsGrab(&g.Position, m)
}

// offers reports whether a sound move leaves a piece to be won that need not have been.
func (d comparison) offers(g *board.Game) bool {
	m := d.played.Moves[0]
	if d.forced || win(d.played) < soundWin || d.loss() >= inaccuracyLoss || fact.IsRecapture(g, m) {
		return false
	}
	_, piece, offered := fact.Offer(&g.Position, m)
	if offered < leastOffer {
		return false
	}
	// A piece that the next best move leaves to be taken as well is not this move's sacrifice.
	_, other, anyway := fact.Offer(&g.Position, d.rival.Moves[0])
	return piece != other || offered > anyway
}
