package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"grandmastergrid/rules/pgn"
)

// The sample holds decisive games of ordinary length, as those have blunders.
const fewestPlies, mostPlies = 40, 70

// sampled is a game with a name that finds it again, such as "twic-232.pgn#7".
type sampled struct {
	name string
	*pgn.Game
}

// sample takes suitable, different games from the files in turn, each file from its
// beginning, until there are count of them.
func sample(paths []string, count int) ([]sampled, error) {
	byFile := make([][]sampled, len(paths))
	for i, path := range paths {
		var err error
		byFile[i], err = suitable(path, count)
		if err != nil {
			return nil, err
		}
	}
	var games []sampled
	for round := range count {
		for _, file := range byFile {
			if round < len(file) && len(games) < count {
				games = append(games, file[round])
			}
		}
	}
	if len(games) < count {
		return nil, fmt.Errorf("the files hold only %d decisive games of %d to %d plies; name more files", len(games), fewestPlies, mostPlies)
	}
	return games, nil
}

func suitable(path string, most int) ([]sampled, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var games []sampled
	reader := pgn.NewReader(file)
	for len(games) < most {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if _, decisive := record.Result.Winner(); !decisive || record.Plies < fewestPlies || record.Plies > mostPlies {
			continue
		}
		game, err := record.Game()
		repeated := func(s sampled) bool { return s.Last().FEN() == game.Last().FEN() }
		if err == nil && !slices.ContainsFunc(games, repeated) {
			games = append(games, sampled{fmt.Sprintf("%s#%d", filepath.Base(path), record.Number), game})
		}
	}
	return games, nil
}
