// Package coach helps a player: hints that say what a move does, a review that
// judges every move of a game, and verdicts on moves tried in its place.
//
// A Coach's methods search, so they belong on a goroutine. Each reads the game
// that it is given until it returns: pass one whose Moves nobody will change,
// each with its Position, as reading and Append leave them.
// All end promptly with the context's error when that is cancelled.
package coach

import (
	"cmp"
	"errors"
	"runtime"
	"sync"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Config says how a coach searches. The zero value is the built-in engine.
type Config struct {
	Engine  string // path of an outside UCI engine, or empty
	Workers int    // moves that a review judges at once; 0 for one a core, up to 4
	Percent int    // of the usual search effort; 0 for 100
}

// Coach answers any number of goroutines at once. Between calls it holds no
// engine and no process, so it needs no closing.
type Coach struct {
	config Config

	mu     sync.Mutex
	failed bool                   // the outside engine is not asked again
	notice string                 // not yet delivered
	hints  map[string]engine.Line // by the question asked
}

// ErrNoMove means that the game has ended in mate or stalemate.
var ErrNoMove = errors.New("there is no legal move")

// New returns at once: it starts nothing and allocates little.
func New(config Config) *Coach {
	if config.Workers <= 0 {
		config.Workers = min(runtime.GOMAXPROCS(0), 4)
	}
	if config.Percent <= 0 {
		config.Percent = 100
	}
	return &Coach{config: config, hints: map[string]engine.Line{}}
}

// Notice returns a sentence for the player, once, after the outside engine has
// failed and the built-in one has taken over. Otherwise it returns "".
func (c *Coach) Notice() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	notice := c.notice
	c.notice = ""
	return notice
}

// spot is a point in a game, as the rules and as the engine have it.
type spot struct {
	position *rules.Position
	game     *board.Game
}

// spots returns the point before each move of a game, and the one at its end.
func spots(g *pgn.Game) ([]spot, error) {
	start := cmp.Or(g.Start, rules.Start())
	fast, err := board.ParseFEN(start.FEN())
	if err != nil {
		return nil, err
	}
	game := board.NewGame(fast)
	all := []spot{{start, board.NewGame(fast)}}
	for _, m := range g.Moves {
		if err := game.PlayText(m.Move.String()); err != nil {
			return nil, err
		}
		all = append(all, spot{m.Position, new(*game)}) // they share the history, and only read it
	}
	return all, nil
}

func lastSpot(g *pgn.Game) (spot, error) {
	all, err := spots(g)
	if err != nil {
		return spot{}, err
	}
	return all[len(all)-1], nil
}

// extended returns a copy of a game with more moves.
func extended(g *board.Game, moves ...board.Move) *board.Game {
	next := *g
	next.Moves, next.Keys = g.Moves[:len(g.Moves):len(g.Moves)], g.Keys[:len(g.Keys):len(g.Keys)]
	for _, m := range moves {
		next.Play(m)
	}
	return &next
}
