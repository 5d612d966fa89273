package puzzlestore

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"math/rand/v2"
	"strings"

	"grandmastergrid/internal/train/puzzle"

	"github.com/klauspost/compress/zstd"
)

const (
	blockRows   = 256
	bandWidth   = 25  // the span of ratings that share a block
	storeThemes = 500 // further themes stay on their puzzles, but cannot be picked by
)

// writer sorts puzzles roughly by rating in one pass and a few megabytes. It fills one block for
// each band of ratings, and writes a block as soon as it is full.
type writer struct {
	out       io.Writer
	offset    int64
	encoder   *zstd.Encoder
	filling   [puzzle.MaxRating/bandWidth + 1][]puzzle.Puzzle
	directory directory
}

func newWriter(out io.Writer, name string) (*writer, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return nil, err
	}
	w := &writer{out: out, offset: int64(len(signature)), encoder: encoder}
	w.directory = directory{Name: name, Themes: map[string]*themeIndex{}}
	_, err = io.WriteString(out, signature)
	return w, err
}

func (w *writer) add(p puzzle.Puzzle) error {
	band := p.Rating / bandWidth
	w.filling[band] = append(w.filling[band], p)
	if len(w.filling[band]) < blockRows {
		return nil
	}
	return w.writeBlock(band)
}

func (w *writer) writeBlock(band int) (err error) {
	puzzles := w.filling[band]
	if len(puzzles) == 0 {
		return nil
	}
	b := block{Lowest: puzzle.MaxRating, FirstID: puzzles[0].ID}
	var content []byte
	for _, p := range puzzles {
		b.Lowest = min(b.Lowest, p.Rating)
		b.Highest = max(b.Highest, p.Rating)
		b.FirstID = min(b.FirstID, p.ID)
		b.LastID = max(b.LastID, p.ID)
		content = append(content, storedLine(p)...)
		content = append(content, '\n')
		w.indexThemes(p)
	}
	b.span, err = w.writeFrame(content[:len(content)-1])
	// An ID is cut from its row, and would keep all of that in memory.
	b.FirstID = strings.Clone(b.FirstID)
	b.LastID = strings.Clone(b.LastID)
	w.directory.Blocks = append(w.directory.Blocks, b)
	w.directory.Count += len(puzzles)
	clear(puzzles)
	w.filling[band] = puzzles[:0]
	return err
}

// indexThemes records a puzzle of the block that is being written.
func (w *writer) indexThemes(p puzzle.Puzzle) {
	themes := w.directory.Themes
	for _, theme := range p.Themes {
		if themes[theme] == nil && len(themes) < storeThemes {
			themes[theme] = &themeIndex{}
		}
		if index := themes[theme]; index != nil {
			index.add(len(w.directory.Blocks))
		}
	}
}

func (w *writer) writeFrame(content []byte) (span, error) {
	packed := w.encoder.EncodeAll(content, nil)
	at := span{Offset: w.offset, Size: int64(len(packed))}
	w.offset += at.Size
	_, err := w.out.Write(packed)
	return at, err
}

// finish writes the blocks that are not full, the directory and the trailer.
func (w *writer) finish() error {
	for band := range w.filling {
		if err := w.writeBlock(band); err != nil {
			return err
		}
	}
	content, err := json.Marshal(w.directory)
	if err != nil {
		return err
	}
	at, err := w.writeFrame(content)
	if err != nil {
		return err
	}
	return binary.Write(w.out, binary.LittleEndian, trailer{Directory: at, Stamp: rand.Uint64()})
}
