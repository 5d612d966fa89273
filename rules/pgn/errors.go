package pgn

import (
	"errors"
	"fmt"
)

// Limits that bound the memory one game takes. All are far above real files:
// the longest game that the rules allow has under 18,000 plies.
const (
	maxWord    = 256     // bytes in a move or tag name
	maxText    = 1 << 20 // bytes in a comment or tag value
	maxTags    = 256
	maxDepth   = 256 // variations within variations
	maxMoves   = 40_000
	maxSize    = 8 << 20 // bytes in a game, counting tokenSize for each token
	tokenSize  = 24
	maxNotes   = 20
	maxEntries = 1_000_000 // games in a List
)

// ErrNotPGN is the error for input that holds no game at all.
var ErrNotPGN = errors.New("not a PGN file")

// Error is a fault in one game. The file's other games can still be read.
type Error struct {
	game  int    // from 1
	line  int    // from 1
	move  string // the move at fault with its number, such as "2. Ke3", or ""
	cause error
}

// Error returns one sentence that names the game, the line and the cause.
func (e *Error) Error() string {
	if e.move != "" {
		return fmt.Sprintf("game %d, line %d, move %s: %v", e.game, e.line, e.move, e.cause)
	}
	return fmt.Sprintf("game %d, line %d: %v", e.game, e.line, e.cause)
}

// Unwrap returns the cause, which may be rules.ErrIllegal.
func (e *Error) Unwrap() error { return e.cause }

// notes are sentences on what reading one game skipped or had to decide.
type notes struct {
	game int
	list []string
}

func (n *notes) add(line int, format string, args ...any) {
	place := fmt.Sprintf("game %d, line %d: ", n.game, line)
	switch {
	case len(n.list) < maxNotes:
		n.list = append(n.list, place+fmt.Sprintf(format, args...))
	case len(n.list) == maxNotes:
		n.list = append(n.list, place+"skipped more from here on")
	}
}
