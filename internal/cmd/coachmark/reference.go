package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/rules"
)

// reference is the outside engine that the review is compared with.
type reference struct {
	path  string
	depth int
	cache string // a folder that keeps each game's opinions
}

// opinion is the reference's best move in a position, and its score for the side to move.
type opinion struct {
	Move  string
	Score int
}

// opinions returns one opinion for each of a game's positions, the first and the last included.
func (r reference) opinions(ctx context.Context, g sampled) ([]opinion, error) {
	games, err := positions(g)
	if err != nil {
		return nil, err
	}
	checksum := crc32.ChecksumIEEE([]byte(games[len(games)-1].UCI()))
	kept := filepath.Join(r.cache, fmt.Sprintf("%s-%d-%08x.json", filepath.Base(r.path), r.depth, checksum))
	opinions, err := readOpinions(kept)
	if !errors.Is(err, fs.ErrNotExist) {
		return opinions, err
	}
	opinions, err = r.search(ctx, games)
	if err != nil {
		return nil, fmt.Errorf("%s on game %d: %w", r.path, g.number, err)
	}
	return opinions, writeOpinions(kept, opinions)
}

// positions returns the game as far as each of its positions.
func positions(g sampled) ([]board.Game, error) {
	start, err := board.ParseFEN(cmp.Or(g.Start, rules.Start()).FEN())
	if err != nil {
		return nil, err
	}
	game := board.NewGame(start)
	games := []board.Game{*game}
	for _, m := range g.Moves {
		if err := game.PlayText(m.Move.String()); err != nil {
			return nil, err
		}
		games = append(games, *game)
	}
	return games, nil
}

// search walks a game backwards, so that the engine knows what each move led to.
func (r reference) search(ctx context.Context, games []board.Game) ([]opinion, error) {
	client, err := uci.Start(ctx, r.path)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	opinions := make([]opinion, len(games))
	for ply := len(games) - 1; ply >= 0; ply-- {
		game := &games[ply]
		if len(game.Position.LegalMoves()) == 0 {
			if game.Position.Checkers != 0 {
				opinions[ply].Score = -engine.Mate
			}
			continue
		}
		answer, err := client.Search(ctx, game, uci.Go{Depth: r.depth}, 0)
		if err != nil {
			return nil, err
		}
		opinions[ply] = opinion{answer.Move, answer.Score}
	}
	return opinions, nil
}

func readOpinions(path string) ([]opinion, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var opinions []opinion
	err = json.Unmarshal(text, &opinions)
	return opinions, err
}

func writeOpinions(path string, opinions []opinion) error {
	text, err := json.Marshal(opinions)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}
