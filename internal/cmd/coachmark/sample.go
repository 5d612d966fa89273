package main

import (
	"errors"
	"fmt"
	"io"

	"grandmastergrid/rules/pgn"
)

// The sample is every hundredth game of ordinary length, so that it spans a large file.
const (
	fewestPlies = 30
	mostPlies   = 80
	sampleStep  = 100
)

// sampled is a game with its number in its file.
type sampled struct {
	number int
	*pgn.Game
}

// sample takes count games from a PGN file by a fixed rule.
func sample(file io.Reader, count int) ([]sampled, error) {
	var games []sampled
	suitable := 0
	reader := pgn.NewReader(file)
	for len(games) < count {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("the file holds too few games of %d to %d plies for a sample of %d", fewestPlies, mostPlies, count)
		}
		if err != nil {
			return nil, err
		}
		if record.Plies < fewestPlies || record.Plies > mostPlies {
			continue
		}
		suitable++
		if suitable%sampleStep != 0 {
			continue
		}
		game, err := record.Game()
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", record.Number, err)
		}
		games = append(games, sampled{record.Number, game})
	}
	return games, nil
}
