package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules/pgn"
)

// measurer compares a level with the people whose rating it is meant to have.
type measurer struct {
	games  []game
	count  int // moves in a sample
	bare   bool
	engine *engine.Engine
	coach  *coach.Coach
	out    io.Writer
}

var measures = map[string]func(m *measurer, ctx context.Context, level int) error{
	"moves":  (*measurer).sameMoves,
	"errors": (*measurer).errorsInPlace,
	"games":  (*measurer).errorsInGames,
}

func newMeasurer(games []game, count int, out io.Writer) *measurer {
	return &measurer{games: games, count: count, engine: engine.New(engine.Options{}), out: out}
}

// inBand reports whether a rating is within 100 of a level's.
func inBand(rating, level int) bool {
	middle := engine.EstimatedRating(level)
	return middle-100 <= rating && rating < middle+100
}

// sample returns decisions after the opening by people of a level's band, spread over all games.
func (m *measurer) sample(level int) []decision {
	var all []decision
	for _, g := range m.games {
		for d := range g.decisions() {
			if len(d.before.Moves) >= openingPlies && inBand(d.rating, level) {
				all = append(all, d)
			}
		}
	}
	slices.SortFunc(all, func(a, b decision) int { return cmp.Compare(a.hash, b.hash) })
	return all[:min(len(all), m.count)]
}

func (m *measurer) play(ctx context.Context, g *board.Game, level int, seed uint64) board.Move {
	if m.bare {
		g = board.NewGame(g.Position)
	}
	return m.engine.Play(ctx, g, level, seed, engine.Limits{}).Lines[0].Moves[0]
}

func (m *measurer) sameMoves(ctx context.Context, level int) error {
	var same rate
	for _, d := range m.sample(level) {
		same.add(m.play(ctx, d.before, level, d.hash) == d.move)
	}
	fmt.Fprintf(m.out, "level %d plays the person's move in %v of %d positions\n", level, same, same.of)
	return nil
}

// errorsInPlace has the coach judge the person's move and the level's in the same positions.
func (m *measurer) errorsInPlace(ctx context.Context, level int) error {
	var people, ours errorRates
	for _, d := range m.sample(level) {
		record, err := recordOf(d.before.Moves)
		if err != nil {
			return err
		}
		verdict, err := m.coach.Try(ctx, record, d.move.Rules())
		if err != nil {
			return err
		}
		people.add(verdict.Label)
		if own := m.play(ctx, d.before, level, d.hash); own != d.move {
			verdict, err = m.coach.Try(ctx, record, own.Rules())
		}
		if err != nil {
			return err
		}
		ours.add(verdict.Label)
	}
	writeErrors(m.out, level, people, ours)
	return nil
}

// errorsInGames reviews games between people of a level's band, and beside each a game that the
// level plays against itself from the same opening. That game is no longer than theirs, as people
// resign, and moves in a decided game are seldom errors.
func (m *measurer) errorsInGames(ctx context.Context, level int) error {
	var people, ours errorRates
	for _, g := range m.games {
		if people.blunders.of >= m.count {
			break
		}
		if len(g.moves) <= openingPlies || !inBand(g.ratings[0], level) || !inBand(g.ratings[1], level) {
			continue
		}
		own := board.NewGame(board.Start())
		for _, move := range g.moves[:openingPlies] {
			own.Play(move)
		}
		for len(own.Moves) < len(g.moves) && !own.Drawn() && len(own.Position.LegalMoves()) > 0 {
			own.Play(m.play(ctx, own, level, g.hash))
		}
		if err := m.review(ctx, g.moves, &people); err != nil {
			return err
		}
		if err := m.review(ctx, own.Moves, &ours); err != nil {
			return err
		}
	}
	writeErrors(m.out, level, people, ours)
	return nil
}

func (m *measurer) review(ctx context.Context, moves []board.Move, rates *errorRates) error {
	record, err := recordOf(moves)
	if err != nil {
		return err
	}
	review, err := m.coach.Review(ctx, record, nil)
	if err != nil {
		return err
	}
	for _, verdict := range review[openingPlies:] {
		rates.add(verdict.Label)
	}
	return nil
}

func recordOf(moves []board.Move) (*pgn.Game, error) {
	record := new(pgn.Game)
	for _, m := range moves {
		if _, err := record.Append(m.Rules()); err != nil {
			return nil, err
		}
	}
	return record, nil
}
