package rules

// Result says who won.
type Result uint8

// The results.
const (
	Undecided Result = iota
	WhiteWins
	BlackWins
	Draw
)

// Win returns the result in which a side has won.
func Win(c Color) Result { return WhiteWins + Result(c) }

// Winner returns the side that won, if one did.
func (r Result) Winner() (Color, bool) {
	if r == BlackWins {
		return Black, true
	}
	return White, r == WhiteWins
}

// String returns "*", "1-0", "0-1" or "1/2-1/2".
func (r Result) String() string {
	if r > Draw {
		r = Undecided
	}
	return [...]string{"*", "1-0", "0-1", "1/2-1/2"}[r]
}

// Reason says why a game ended.
type Reason uint8

// The reasons.
const (
	Ongoing Reason = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	Repetition
	FiftyMoves
	Timeout
	Resignation
	Agreement
	TurnLimit // only in League
)

// String returns the name in lower case with hyphens, such as "fifty-moves".
func (r Reason) String() string {
	if r > TurnLimit {
		return "unknown"
	}
	return [...]string{
		"ongoing", "checkmate", "stalemate", "insufficient-material",
		"repetition", "fifty-moves", "timeout", "resignation", "agreement", "turn-limit",
	}[r]
}

// Outcome is how a game stands. The zero value is a game in progress.
type Outcome struct {
	Result Result
	Reason Reason
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Undecided }

// Outcome returns what the rules say of the position. A threefold repetition
// and fifty moves draw at once, without a claim.
func (p *Position) Outcome() Outcome {
	board := &p.setup.Board
	switch {
	case len(p.judge.moves) == 0 && p.inCheck:
		return Outcome{Win(p.Turn().Other()), Checkmate}
	case len(p.judge.moves) == 0:
		return Outcome{Draw, Stalemate}
	case !board.hasMatingMaterial(White) && !board.hasMatingMaterial(Black):
		return Outcome{Draw, InsufficientMaterial}
	case p.occurrences() >= 3:
		return Outcome{Draw, Repetition}
	case p.setup.HalfMoves >= 100:
		return Outcome{Draw, FiftyMoves}
	}
	return Outcome{}
}

// occurrences counts how often the position has stood on the board. None can
// come before the last capture or pawn move.
func (p *Position) occurrences() int {
	n := 1
	arrangement := p.setup.arrangement()
	for q := p; q.previous != nil && q.setup.HalfMoves > 0; q = q.previous {
		if q.previous.setup.arrangement() == arrangement {
			n++
		}
	}
	return n
}
