package main

import (
	"context"
	"encoding/json"
	"fmt"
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
	cache string // a folder that keeps each game's scores
}

// scores returns the engine's score for the side to move in each of a game's
// positions, the first and the last included.
func (r reference) scores(ctx context.Context, g sampled) ([]int, error) {
	kept := filepath.Join(r.cache, fmt.Sprintf("%s-%d-%s.json", filepath.Base(r.path), r.depth, g.name))
	if scores, err := readScores(kept); err == nil && len(scores) == len(g.Moves)+1 {
		return scores, nil
	}
	scores, err := r.search(ctx, g)
	if err != nil {
		return nil, fmt.Errorf("%s on %s: %w", r.path, g.name, err)
	}
	text, err := json.Marshal(scores)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(r.cache, 0o750); err != nil {
		return nil, err
	}
	return scores, os.WriteFile(kept, text, 0o600)
}

func readScores(path string) ([]int, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var scores []int
	err = json.Unmarshal(text, &scores)
	return scores, err
}

func (r reference) search(ctx context.Context, g sampled) ([]int, error) {
	client, err := uci.Start(ctx, r.path)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	position := g.Start
	if position == nil {
		position = rules.Start()
	}
	start, err := board.ParseFEN(position.FEN())
	if err != nil {
		return nil, err
	}
	game := board.NewGame(start)
	scores := make([]int, len(g.Moves)+1)
	for ply := range scores {
		if len(position.Moves()) > 0 {
			answer, err := client.Search(ctx, game, uci.Go{Depth: r.depth}, 0)
			if err != nil {
				return nil, err
			}
			scores[ply] = answer.Score
		} else if position.InCheck() {
			scores[ply] = -engine.Mate
		}
		if ply < len(g.Moves) {
			position = g.Moves[ply].Position
			if err := game.PlayText(g.Moves[ply].Move.String()); err != nil {
				return nil, err
			}
		}
	}
	return scores, nil
}
