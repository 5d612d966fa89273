package puzzlestore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/store/atomicfile"
	"grandmastergrid/internal/train/puzzle"
)

const (
	// MaxRows is the most that an import reads, good and bad together: several times lichess's file.
	MaxRows = 20_000_000
	// maxLeadingBadRows ends the import of a file that only looks like puzzles.
	maxLeadingBadRows = 1000
	// lockPatience gives an import that was just cancelled the time to end.
	lockPatience = 2 * time.Second
)

var errBusy = errors.New("puzzles are already being imported; try again when that has ended")

// Report is what an import did.
type Report struct {
	Imported, Skipped int
	FirstSkipped      *puzzle.RowError // nil if none was
}

// Import replaces the store at a path with the puzzles of a CSV, whose name it keeps. If it fails or is
// cancelled, or the program ends, the earlier store stays whole. A file with no good row is a failure.
func Import(ctx context.Context, csv io.Reader, name, path string) (report Report, err error) {
	reader, err := puzzle.NewReader(cancellableReader{ctx, csv})
	if err != nil {
		return Report{}, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return Report{}, err
	}
	err = withLock(path, lockPatience, func() error {
		return writeAtomically(path, func(out io.Writer) (err error) {
			report, err = convert(reader, out, name)
			return cmp.Or(ctx.Err(), err)
		})
	})
	return report, err
}

// Remove deletes the store at a path, if there is one.
func Remove(path string) error { return removeIfPresent(path) }

// RemoveUnfinished deletes what an import left behind when the program ended during it.
func RemoveUnfinished(path string) error {
	if _, err := os.Stat(unfinishedPath(path)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := withLock(path, 0, func() error { return removeIfPresent(unfinishedPath(path)) })
	if errors.Is(err, errBusy) {
		return nil
	}
	return err
}

func unfinishedPath(path string) string { return path + ".unfinished" }

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// withLock keeps two imports from writing the same unfinished file.
func withLock(path string, patience time.Duration, work func() error) error {
	const retry = 20 * time.Millisecond
	lock := flock.New(path + ".lock")
	locked, err := lock.TryLock()
	for waited := time.Duration(0); err == nil && !locked && waited < patience; waited += retry {
		time.Sleep(retry)
		locked, err = lock.TryLock()
	}
	if err != nil {
		return err
	}
	if !locked {
		return errBusy
	}
	err = work()
	return cmp.Or(err, lock.Unlock())
}

// writeAtomically returns only after write has.
func writeAtomically(path string, write func(io.Writer) error) error {
	content, out := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer crash.Guard()
		defer close(done)
		out.CloseWithError(write(out))
	}()
	err := atomicfile.Write(path, content, atomicfile.Options{Temp: unfinishedPath(path)})
	content.CloseWithError(err)
	<-done
	return err
}

func convert(reader *puzzle.Reader, out io.Writer, name string) (report Report, err error) {
	blocks, err := newWriter(out, name)
	if err != nil {
		return report, err
	}
	for report.Imported > 0 || report.Skipped < maxLeadingBadRows {
		p, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if report.Imported+report.Skipped == MaxRows {
			return report, fmt.Errorf("it has over %d million rows; import a part of it", MaxRows/1_000_000)
		}
		if bad, ok := errors.AsType[*puzzle.RowError](err); ok {
			report.skip(bad)
			continue
		}
		if err != nil {
			return report, err
		}
		if err := blocks.add(p); err != nil {
			return report, err
		}
		report.Imported++
	}
	switch {
	case report.Imported > 0:
		return report, blocks.finish()
	case report.Skipped > 0:
		return report, fmt.Errorf("none of its first rows is a puzzle (%w)", report.FirstSkipped)
	}
	return report, errors.New("it has a header and no puzzles")
}

func (r *Report) skip(row *puzzle.RowError) {
	r.Skipped++
	if r.FirstSkipped == nil {
		r.FirstSkipped = row
	}
}

// cancellableReader fails once its context has ended.
type cancellableReader struct {
	ctx context.Context
	in  io.Reader
}

func (r cancellableReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
}
