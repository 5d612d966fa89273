package main

import (
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
)

// example is a described decision, packed into one slice because a fit holds millions: the index of
// the move played, then the position's features and each move's, every list after its length.
type example []human.Feature

func (e example) played() int { return int(e[0]) }

// unpack returns the position's features, and appends each move's to moves.
func (e example) unpack(moves [][]human.Feature) ([]human.Feature, [][]human.Feature) {
	position := e[2:][:e[1]]
	for rest := e[2+len(position):]; len(rest) > 0; rest = rest[1+rest[0]:] {
		moves = append(moves, rest[1:][:rest[0]])
	}
	return position, moves
}

func pack(d human.Description, played board.Move) example {
	size := 2 + len(d.Position)
	for _, features := range d.Features {
		size += 1 + len(features)
	}
	e := append(make(example, 0, size), human.Feature(slices.Index(d.Moves, played)), human.Feature(len(d.Position)))
	e = append(e, d.Position...)
	for _, features := range d.Features {
		e = append(e, human.Feature(len(features)))
		e = append(e, features...)
	}
	return e
}

// examplesOf describes the decisions in one part of the games. For fitting, it thins out the
// openings, which repeat, and hides the earlier moves from some decisions, as a bare FEN does.
func examplesOf(games []game, p part) []example {
	const (
		oneOpeningIn = 3
		oneBareIn    = 8
	)
	model := new(human.Model)
	var examples []example
	for _, g := range partOf(games, p) {
		for d := range g.decisions() {
			if len(d.before.Moves) < openingPlies && (p != fitting || d.hash%oneOpeningIn != 0) {
				continue
			}
			if p == fitting && d.hash%oneBareIn == 0 {
				d.before = board.NewGame(d.before.Position)
			}
			if description := model.Describe(d.before, d.rating); len(description.Moves) > 1 {
				examples = append(examples, pack(description, d.move))
			}
		}
	}
	return examples
}
