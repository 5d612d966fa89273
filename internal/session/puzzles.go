package session

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"path/filepath"
	"runtime/debug"

	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store/puzzlestore"
)

// importedPuzzlesName is the store's file, beside the profiles. They all share it.
const importedPuzzlesName = "imported.puzzles"

// Puzzles is the puzzles that the player has imported. Any goroutine may use it, and every method
// waits for the disk. Errors do not name the file.
type Puzzles struct {
	path string // empty if the session keeps nothing on disk
}

func newPuzzles(folder string) *Puzzles {
	if folder == "" {
		return &Puzzles{}
	}
	return &Puzzles{path: filepath.Join(folder, importedPuzzlesName)}
}

// Imported opens the imported puzzles. It returns nil, and no error, if there are none.
func (p *Puzzles) Imported() (*puzzlestore.Store, error) {
	if err := puzzlestore.RemoveUnfinished(p.path); err != nil {
		slog.Debug("removing an unfinished import", "error", err)
	}
	store, err := puzzlestore.Open(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return store, fileerr.WithoutPath(err)
}

// Import replaces the imported puzzles with those of lichess's CSV, plain or in an archive, and opens
// them. If it fails or is cancelled, the earlier ones stay. Another goroutine may call progress.
func (p *Puzzles) Import(ctx context.Context, source gamefile.Source, progress func(share float32)) (*puzzlestore.Store, puzzlestore.Report, error) {
	if p.path == "" {
		return nil, puzzlestore.Report{}, errors.New("there is no folder to keep the puzzles in")
	}
	defer debug.FreeOSMemory() // what reading left behind would otherwise add to the window's next peak
	var report puzzlestore.Report
	err := source.Stream(progress, func(csv io.Reader) (err error) {
		report, err = puzzlestore.Import(ctx, csv, source.Name(), p.path)
		return err
	})
	if err != nil {
		return nil, report, fileerr.WithoutPath(err)
	}
	store, err := puzzlestore.Open(p.path)
	return store, report, fileerr.WithoutPath(err)
}

// Remove deletes the imported puzzles.
func (p *Puzzles) Remove() error { return fileerr.WithoutPath(puzzlestore.Remove(p.path)) }
