package puzzlestore

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"

	"grandmastergrid/internal/train/puzzle"

	"github.com/klauspost/compress/zstd"
)

// A store's file is a signature line, the blocks, the directory and a trailer. A block is a line for
// each of its puzzles, and the directory is JSON. Each is a zstd frame, which has a checksum.
const (
	signaturePrefix = "Grandmaster Grid puzzles "
	signature       = signaturePrefix + "1\n"
	maxFrame        = 64 << 20 // packed or not; far above the directory of MaxRows puzzles
)

var (
	errDamaged = errors.New("the imported puzzles are damaged; import them again")
	errNewer   = errors.New("the puzzles were imported by a newer version of the game; import them again")
)

// trailer ends the file.
type trailer struct {
	Directory span
	Stamp     uint64 // tells one import from another
}

// span is where a frame lies in the file.
type span struct {
	Offset int64 `json:"offset"`
	Size   int64 `json:"size"`
}

// directory is all that is kept in memory: about 2 MB for five million puzzles.
type directory struct {
	Name   string                 `json:"name"` // of the file that was imported
	Count  int                    `json:"count"`
	Blocks []block                `json:"blocks"`
	Themes map[string]*themeIndex `json:"themes"`

	trailer trailer
}

// block describes up to blockRows puzzles of about the same rating.
type block struct {
	span
	Lowest  int    `json:"lowest"` // rating
	Highest int    `json:"highest"`
	FirstID string `json:"first"` // in sorted order
	LastID  string `json:"last"`
}

// themeIndex says where the puzzles of one theme are.
type themeIndex struct {
	Count  int    `json:"count"`
	Blocks []byte `json:"blocks"` // one bit for each block
}

func (t *themeIndex) add(block int) {
	for len(t.Blocks) <= block/8 {
		t.Blocks = append(t.Blocks, 0)
	}
	t.Blocks[block/8] |= 1 << (block % 8)
	t.Count++
}

func (t *themeIndex) isIn(block int) bool {
	return t != nil && block/8 < len(t.Blocks) && t.Blocks[block/8]&(1<<(block%8)) != 0
}

// storedLine returns a puzzle as a block holds it. No field of a parsed row has a tab.
func storedLine(p puzzle.Puzzle) string {
	return strings.Join([]string{p.ID, p.FEN, p.MovesText(), strconv.Itoa(p.Rating), strings.Join(p.Themes, " ")}, "\t")
}

func parseStoredLine(text string) (puzzle.Puzzle, error) {
	fields := strings.Split(text, "\t")
	if len(fields) != 5 {
		return puzzle.Puzzle{}, errDamaged
	}
	moves, movesErr := puzzle.ParseMoves(fields[2])
	rating, ratingErr := strconv.Atoi(fields[3])
	if movesErr != nil || ratingErr != nil {
		return puzzle.Puzzle{}, errDamaged
	}
	return puzzle.Puzzle{ID: fields[0], FEN: fields[1], Moves: moves, Rating: rating, Themes: puzzle.ParseThemes(fields[4])}, nil
}

var sharedDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxFrame))
})

func readFrame(file *os.File, at span) ([]byte, error) {
	if at.Offset < 0 || at.Size <= 0 || at.Size > maxFrame {
		return nil, errDamaged
	}
	packed := make([]byte, at.Size)
	if _, err := file.ReadAt(packed, at.Offset); err != nil {
		return nil, errDamaged
	}
	decoder, err := sharedDecoder()
	if err != nil {
		return nil, err
	}
	content, err := decoder.DecodeAll(packed, nil)
	if err != nil {
		return nil, errDamaged
	}
	return content, nil
}

// readTrailer checks the file's version too.
func readTrailer(file *os.File) (t trailer, err error) {
	info, err := file.Stat()
	if err != nil {
		return trailer{}, err
	}
	size := int64(binary.Size(t))
	if info.Size() < int64(len(signature))+size {
		return trailer{}, errDamaged
	}
	start := make([]byte, len(signature))
	if _, err := file.ReadAt(start, 0); err != nil {
		return trailer{}, err
	}
	switch {
	case !strings.HasPrefix(string(start), signaturePrefix):
		return trailer{}, errDamaged
	case string(start) != signature:
		return trailer{}, errNewer
	}
	err = binary.Read(io.NewSectionReader(file, info.Size()-size, size), binary.LittleEndian, &t)
	return t, err
}

func readDirectory(file *os.File, t trailer) (*directory, error) {
	content, err := readFrame(file, t.Directory)
	if err != nil {
		return nil, err
	}
	d := &directory{trailer: t}
	if err := json.Unmarshal(content, d); err != nil {
		return nil, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	return d, nil
}
