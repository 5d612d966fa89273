package main

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"iter"
	"os"
	"slices"
	"strconv"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/replay"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules/pgn"
)

// part is what a game is used for. A hash of its moves decides, so no game is in two parts.
type part string

const (
	fitting part = "fitting" // 85%
	tuning  part = "tuning"  // 5%, to choose the fit's settings and the levels'
	test    part = "test"    // 10%, only to report figures
)

// openingPlies are left out of every figure, as people play them from memory.
const openingPlies = 10

// game is a game between two people.
type game struct {
	moves   []board.Move
	ratings [2]int
	hash    uint64
}

func (g *game) part() part {
	switch g.hash % 20 {
	case 0, 1:
		return test
	case 2:
		return tuning
	}
	return fitting
}

func partOf(games []game, p part) []game {
	return slices.DeleteFunc(slices.Clone(games), func(g game) bool { return g.part() != p })
}

// decision is a person's move, and the game before it.
type decision struct {
	before *board.Game
	move   board.Move
	rating int
	hash   uint64 // differs for every decision, to draw samples and seeds from
}

// decisions yields the game's moves in order. Each has a game of its own.
func (g *game) decisions() iter.Seq[decision] {
	return func(yield func(decision) bool) {
		played := board.NewGame(board.Start())
		for ply, m := range g.moves {
			before := *played
			if !yield(decision{&before, m, g.ratings[ply%2], board.Mix(g.hash + uint64(ply))}) {
				return
			}
			played.Play(m)
		}
	}
}

// readGames returns the games of a PGN file that begin at the usual start and rate both players.
func readGames(path string) ([]game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gamefile.Unpack(file)
	if err != nil {
		return nil, err
	}
	defer text.Close()
	var games []game
	reader := pgn.NewReader(text)
	for {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		line, err := replay.Record(record)
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", record.Number, err)
		}
		white, whiteErr := strconv.Atoi(record.Tags.Get("WhiteElo"))
		black, blackErr := strconv.Atoi(record.Tags.Get("BlackElo"))
		if whiteErr == nil && blackErr == nil && line.Start == board.Start() {
			games = append(games, game{line.Moves, [2]int{white, black}, hashOf(line.Moves)})
		}
	}
	if len(games) == 0 {
		return nil, fmt.Errorf("%s has no game with both players' ratings", path)
	}
	return games, nil
}

func hashOf(moves []board.Move) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(board.Line(moves)))
	return board.Mix(hash.Sum64())
}
