package coach

import (
	"cmp"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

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
