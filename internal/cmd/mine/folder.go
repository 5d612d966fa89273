package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"grandmastergrid/internal/cmd/mine/rating"
	"grandmastergrid/internal/store/atomicfile"
	"grandmastergrid/internal/train/puzzle"
)

// draft is a puzzle with the place in a game that it came from.
type draft struct {
	puzzle.Puzzle
	Source uint64 // the game's seed
	Ply    int
}

// verdict is what Stockfish made of a draft.
type verdict struct {
	Draft     string // its ID
	Confirmed *draft // nil if it was refused; the solution may differ from the draft's
}

// folder holds the steps' results as JSON: the rating model, a file of drafts for each batch of games,
// and a line for each verdict.
type folder string

const (
	modelFile    = "model.json"
	verdictsFile = "verdicts.jsonl"
)

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

func save[T any](path string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, bytes.NewReader(text), atomicfile.Options{})
}

func load[T any](path string) (value T, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return value, err
	}
	err = json.Unmarshal(text, &value)
	return value, err
}

func (f folder) rater() (*rating.Rater, error) {
	model, err := load[rating.Model](f.path(modelFile))
	if err != nil {
		return nil, fmt.Errorf("%w; run mine fit first", err)
	}
	return rating.NewRater(model), nil
}

func draftsFile(hunt string, seed uint64, batch int) string {
	return fmt.Sprintf("drafts-%s-%d-%04d.json", hunt, seed, batch)
}

func (f folder) drafts() (all []draft, err error) {
	paths, err := filepath.Glob(f.path("drafts-*.json"))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		batch, err := load[[]draft](path)
		if err != nil {
			return nil, err
		}
		all = append(all, batch...)
	}
	return all, nil
}

func (f folder) verdicts() (all []verdict, err error) {
	text, err := os.ReadFile(f.path(verdictsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(text) {
		var v verdict
		if err := json.Unmarshal(line, &v); err != nil {
			return nil, err
		}
		all = append(all, v)
	}
	return all, nil
}

func (f folder) addVerdict(v verdict) error {
	file, err := os.OpenFile(f.path(verdictsFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	err = json.NewEncoder(file).Encode(v)
	return errors.Join(err, file.Close())
}
