package session

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store/atomicfile"
	"grandmastergrid/internal/store/puzzlestore"
	"grandmastergrid/internal/train/puzzle"
)

// OpenedPuzzles is the puzzles of a file.
type OpenedPuzzles struct {
	Store  *puzzlestore.Store
	Fresh  bool               // they have just been imported, and were not there already
	Report puzzlestore.Report // if Fresh
}

// Open is Import, unless the imported puzzles came from this very file.
func (p *Puzzles) Open(ctx context.Context, source gamefile.Source, progress func(share float32)) (OpenedPuzzles, error) {
	stamp, err := source.Stamp()
	if err != nil {
		return OpenedPuzzles{}, err
	}
	if store := p.importedFrom(stamp); store != nil {
		return OpenedPuzzles{Store: store}, nil
	}
	store, report, err := p.Import(ctx, source, progress)
	if err != nil {
		return OpenedPuzzles{}, err
	}
	if err := p.noteOrigin(stamp); err != nil {
		slog.Debug("noting where the puzzles came from", "error", err) // the file is then imported again
	}
	return OpenedPuzzles{Store: store, Fresh: true, Report: report}, nil
}

func (p *Puzzles) originPath() string { return p.path + ".origin" }

// origin ties a file's stamp to the store as it is now, so that it means nothing beside any other store.
func (p *Puzzles) origin(stamp string) (string, error) {
	info, err := os.Stat(p.path)
	if err != nil {
		return "", err
	}
	return fmt.Sprintln(stamp, info.Size(), info.ModTime().UnixNano()), nil
}

func (p *Puzzles) noteOrigin(stamp string) error {
	origin, err := p.origin(stamp)
	if err != nil {
		return err
	}
	return atomicfile.Write(p.originPath(), strings.NewReader(origin), atomicfile.Options{})
}

// importedFrom returns the store if it is sound and was made from the file with a stamp, and otherwise nil.
func (p *Puzzles) importedFrom(stamp string) *puzzlestore.Store {
	noted, err := os.ReadFile(p.originPath())
	if err != nil {
		return nil
	}
	origin, err := p.origin(stamp)
	if err != nil || origin != string(noted) {
		return nil
	}
	store, err := p.Imported()
	if err != nil {
		return nil
	}
	return store
}

// CheckPuzzles refuses a source that does not begin as a puzzle CSV does. It waits for the disk.
func CheckPuzzles(source gamefile.Source) error {
	err := source.Stream(nil, func(csv io.Reader) error {
		_, err := puzzle.NewReader(csv)
		return err
	})
	if err != nil {
		return fmt.Errorf("cannot read puzzles from %q: %w", source.Name(), fileerr.WithoutPath(err))
	}
	return nil
}
