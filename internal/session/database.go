package session

import (
	"cmp"
	"context"
	"errors"
	"runtime/debug"

	"grandmastergrid/internal/explorer"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

// Database is games that are indexed for the explorer. Any goroutine may use it.
type Database struct {
	*explorer.Index
	// Load returns the game with a number, and its id if it is in My games. It waits for the disk.
	Load func(number int) (id string, g *game.Game, err error)
}

// Indexer builds a database, and waits for the disk. With an error it may still return the games
// that came before the fault.
type Indexer func(ctx context.Context, progress func(share float32)) (*Database, error)

// Index is the Indexer of the player's own games of standard chess. Analyses were not played, so
// they are left out. So is a game that can no longer be read, which loading reports.
func (g *Games) Index(ctx context.Context, progress func(share float32)) (*Database, error) {
	entries, err := g.library.List()
	if err != nil {
		return nil, err
	}
	index, err := explorer.FromGames(ctx, func(yield func(int, *pgn.Game) bool) {
		for i, entry := range entries {
			progress(float32(i) / float32(len(entries)))
			if played := g.played(entry); played != nil && !yield(i, played) {
				return
			}
		}
	})
	if index == nil {
		return nil, err
	}
	load := func(number int) (string, *game.Game, error) {
		id := entries[number].ID
		loaded, err := g.library.Load(id)
		return id, loaded, err
	}
	return &Database{Index: index, Load: load}, err
}

func (g *Games) played(entry library.Entry) *pgn.Game {
	if entry.Analysis || entry.Variant != variant.Standard {
		return nil
	}
	loaded, err := g.library.Load(entry.ID)
	if err != nil {
		return nil
	}
	return loaded.PGN()
}

// IndexerOf returns the Indexer of a file that has been opened.
func IndexerOf(collection *gamefile.Collection) Indexer {
	return func(ctx context.Context, progress func(share float32)) (*Database, error) {
		index, err := explorer.FromCollection(ctx, collection, progress)
		if index == nil {
			return nil, err
		}
		load := func(number int) (string, *game.Game, error) {
			if number > len(collection.Entries) {
				return "", nil, errFileChanged
			}
			imported, err := Import(collection, collection.Entries[number-1])
			return "", imported, err
		}
		debug.FreeOSMemory() // what reading left behind would otherwise add to the window's next peak
		return &Database{Index: index, Load: load}, fileerr.WithoutPath(err)
	}
}

// IndexerOfFile returns the Indexer of a file that has yet to be listed.
func IndexerOfFile(source gamefile.Source) Indexer {
	const listing = .3 // its share of the work
	return func(ctx context.Context, progress func(share float32)) (*Database, error) {
		collection, listErr := gamefile.Open(ctx, source, func(share float32) { progress(listing * share) })
		if len(collection.Entries) == 0 {
			return nil, listErr
		}
		if collection.Entries[0].Position != nil {
			return nil, errors.New("it holds positions, and no games")
		}
		database, err := IndexerOf(collection)(ctx, func(share float32) { progress(listing + (1-listing)*share) })
		return database, cmp.Or(listErr, err)
	}
}

var errFileChanged = errors.New("the file has changed since it was opened; open it again")
