// Package explorer tells how a position has gone in a set of games: which moves
// were played there, how often and with what results, whatever order of moves led to it.
package explorer

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/replay"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// maxPositions bounds an index's memory, at about four bytes each. It is about 250,000 games.
const maxPositions = 20_000_000

// An occurrence is a pawn structure in a game: the low bits of the pawns' key, and below them the
// game's index. Sorted, all those of one structure lie together, in the bucket of the key's top bits.
//
// A game has far fewer structures than positions, and never returns to one that it has left.
type occurrence uint32

const (
	gameBits   = 20
	maxGames   = 1 << gameBits
	bucketBits = 12
)

func occurrenceOf(key uint64, game int) occurrence {
	return occurrence(key)<<gameBits | occurrence(game)
}

func (o occurrence) game() int { return int(o % maxGames) }

func bucketOf(key uint64) uint64 { return key >> (64 - bucketBits) }

// Index holds the main lines of many games. It never changes once built, so goroutines may share it.
type Index struct {
	games []indexedGame
	// Buckets keep each slice small, so that growing one
	// takes little extra memory and sorting can be cancelled between them.
	buckets   [1 << bucketBits][]occurrence
	positions int
}

// Game is one of the games in an index.
type Game struct {
	Number       int // as its collection or the caller numbered it
	White, Black string
	Result       rules.Result
}

type indexedGame struct {
	Game
	start *board.Position // nil for the usual one
	moves []board.Move
}

var usualStart = board.Start()

// Len returns how many games are indexed.
func (x *Index) Len() int { return len(x.games) }

// FromCollection indexes the games of an opened file. It calls progress, unless
// nil, as gamefile.Open does. A game with a fault counts as far as the fault.
// If the file breaks off or is too large, the index of the games before that
// comes with the error. It is nil only if ctx is cancelled.
func FromCollection(ctx context.Context, c *gamefile.Collection, progress func(share float32)) (*Index, error) {
	x := &Index{games: make([]indexedGame, 0, min(len(c.Entries), maxGames))}
	err := c.EachRecord(ctx, progress, func(record *pgn.Record) error {
		line, err := replay.Record(record)
		if line == nil {
			return fmt.Errorf("game %d: %w", record.Number, err)
		}
		return x.add(record.Number, record.Tags, record.Result, line)
	})
	return x.finish(ctx, err)
}

// FromGames indexes games that are already read, each under a number of the
// caller's choice. Its results are as those of FromCollection.
func FromGames(ctx context.Context, games iter.Seq2[int, *pgn.Game]) (*Index, error) {
	x := &Index{}
	for number, g := range games {
		line, err := replay.Game(g)
		if err == nil {
			err = x.add(number, g.Tags, g.Result, line)
		}
		if err != nil || ctx.Err() != nil {
			return x.finish(ctx, err)
		}
	}
	return x.finish(ctx, nil)
}

// add leaves out a game with no moves, such as a forfeit or a stored game of League.
func (x *Index) add(number int, tags pgn.Tags, result rules.Result, line *replay.MainLine) error {
	if len(line.Moves) == 0 {
		return nil
	}
	if len(x.games) == maxGames || x.positions+len(line.Moves) >= maxPositions {
		return fmt.Errorf("only the first %d games fit in the explorer; split the file to explore the rest", len(x.games))
	}
	g := indexedGame{Game: Game{number, tags.Get("White"), tags.Get("Black"), result}, moves: line.Moves}
	if line.Start != usualStart {
		g.start = new(line.Start)
	}
	position := line.Start
	x.addStructure(position.PawnKey)
	for _, m := range line.Moves {
		before := position.PawnKey
		play(&position, m)
		if position.PawnKey != before {
			x.addStructure(position.PawnKey)
		}
	}
	x.positions += len(line.Moves) + 1
	x.games = append(x.games, g)
	return nil
}

// play makes a move, or passes if that is zero.
func play(position *board.Position, m board.Move) {
	if m == 0 {
		position.Pass()
	} else {
		position.Play(m)
	}
}

// addStructure records a pawn structure of the game that is being added.
func (x *Index) addStructure(key uint64) {
	bucket := &x.buckets[bucketOf(key)]
	*bucket = append(*bucket, occurrenceOf(key, len(x.games)))
}

// finish sorts the index, and passes on the error that stopped its building.
func (x *Index) finish(ctx context.Context, stopped error) (*Index, error) {
	for i, bucket := range &x.buckets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		slices.Sort(bucket)
		bucket = slices.Compact(bucket)     // two structures of a game can share the bits that are kept
		x.buckets[i] = slices.Clone(bucket) // without its room to grow
	}
	return x, stopped
}

// candidates returns an occurrence for each game that may have a pawn structure. Only replaying it
// tells for sure, since part of the key is not kept.
func (x *Index) candidates(pawnKey uint64) []occurrence {
	bucket := x.buckets[bucketOf(pawnKey)]
	first := occurrenceOf(pawnKey, 0)
	from, _ := slices.BinarySearch(bucket, first)
	to := from
	for to < len(bucket) && bucket[to]-first < maxGames {
		to++
	}
	return bucket[from:to]
}
