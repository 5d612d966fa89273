package main

import (
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules/pgn"
)

// placements is a set of the first fields of FENs. It keeps only their hashes, as there are millions.
type placements map[uint64]struct{}

var placementSeed = maphash.MakeSeed()

func (s placements) add(placement string) { s[maphash.String(placementSeed, placement)] = struct{}{} }

func (s placements) has(placement string) bool {
	_, found := s[maphash.String(placementSeed, placement)]
	return found
}

var placementPattern = regexp.MustCompile(`([1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}`)

// placementsOf returns every position of a puzzle, from before the opponent's move.
func placementsOf(g *board.Game, solution []board.Move) []string {
	fens := []string{g.Start.FEN()}
	for plies := range len(solution) + 1 {
		p := g.Position.After(solution[:plies]...)
		fens = append(fens, p.FEN())
	}
	for i, fen := range fens {
		fens[i], _, _ = strings.Cut(fen, " ")
	}
	return fens
}

// readPlacements returns every position in a folder: in its games with their variations, along the
// solutions of lichess's puzzles, and wherever a FEN is written.
func readPlacements(folder string) (placements, error) {
	s := placements{}
	if err := s.addPuzzles(filepath.Join(folder, lichessPuzzles)); err != nil {
		return nil, err
	}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		path := filepath.Join(folder, name)
		if strings.Contains(entry.Name(), ".pgn") {
			if err := gamefile.File(path).Stream(nil, s.addGames); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
		}
		text, err := os.ReadFile(path)
		for _, placement := range placementPattern.FindAll(text, -1) {
			s.add(string(placement))
		}
		return err
	})
	return s, err
}

func (s placements) addPuzzles(path string) error {
	set, err := readPuzzles(path)
	if err != nil {
		return err
	}
	for _, p := range set {
		g, solution, err := p.Game()
		if err != nil {
			return err
		}
		for _, placement := range placementsOf(g, solution) {
			s.add(placement)
		}
	}
	return nil
}

// addGames takes a faulty game as far as its fault.
func (s placements) addGames(in io.Reader) error {
	reader := pgn.NewReader(in)
	for {
		game, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if game == nil {
			return err
		}
		s.addLine(game.Moves)
	}
}

func (s placements) addLine(line pgn.Line) {
	for _, m := range line {
		s.add(m.Position.Board().Placement())
		for _, variation := range m.Variations {
			s.addLine(variation)
		}
	}
}
