// Package book varies the computer's openings with moves from named lines.
package book

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"grandmastergrid/internal/engine/board"
)

//go:embed book.txt
var text string

// Entry is a move that named lines play in some position.
type Entry struct {
	Move  board.Move
	Lines int // how many, which stands in for how popular the move is
	Score int // centipawns for the mover
}

// entries is by position key, so that transpositions are found. It is built on
// first use.
var entries = sync.OnceValue(func() map[uint64][]Entry {
	book, err := parse(text)
	if err != nil {
		panic(err) // the text is embedded, and the tests parse it
	}
	return book
})

// parse reads rows in which each move follows the latest row one ply before it.
func parse(text string) (map[uint64][]Entry, error) {
	book := map[uint64][]Entry{}
	path := []board.Position{board.Start()}
	for row := range strings.Lines(text) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		var (
			ply   uint
			move  string
			e     Entry
			legal bool
		)
		if _, err := fmt.Sscan(row, &ply, &move, &e.Lines, &e.Score); err != nil || ply >= uint(len(path)) {
			return nil, fmt.Errorf("book row %q is malformed", row)
		}
		p := path[ply]
		e.Move, legal = p.ParseMove(move)
		if !legal {
			return nil, fmt.Errorf("book row %q has an illegal move", row)
		}
		book[p.Key] = append(book[p.Key], e)
		p.Play(e.Move)
		path = append(path[:ply+1], p)
	}
	return book, nil
}

// Choose picks a move for a level from 1 to 10, or reports that the level knows
// none here. Low levels leave the book early and play dubious lines as well;
// high ones keep to sound moves. The same game and seed give the same move.
func Choose(g *board.Game, level int, seed uint64) (Entry, bool) {
	if len(g.Moves) >= plies(level) {
		return Entry{}, false
	}
	known := entries()[g.Position.Key]
	// A position whose only named moves are bad must not make them look good.
	best := -60
	for _, e := range known {
		best = max(best, e.Score)
	}
	var choice Entry
	total := 0
	random := seed ^ g.Position.Key
	for _, e := range known {
		if e.Score < best-tolerance(level) {
			continue
		}
		total += e.Lines
		random = board.Mix(random + 1)
		if random%uint64(total) < uint64(e.Lines) {
			choice = e
		}
	}
	return choice, total > 0
}

// plies is how far into a game a level uses the book. Those that imitate club players find their
// own way after five moves.
func plies(level int) int {
	if level < 8 {
		return min(2+2*level, 10)
	}
	return 2 + 2*level
}

// tolerance is how many centipawns worse than the best named move a level's
// choice may be.
func tolerance(level int) int { return 25 + 20*max(8-level, 0) }
