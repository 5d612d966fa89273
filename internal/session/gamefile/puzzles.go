package gamefile

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grandmastergrid/internal/session/fileerr"
)

// unpackedName returns a name without the ending of an archive.
func unpackedName(name string) string {
	if isArchive(name) {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

// NamesTable reports whether a file's name is that of a table, such as lichess's puzzles, plain or in an archive.
func NamesTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv"}, extension(unpackedName(name)))
}

// NamesGames is NamesTable for games and positions.
func NamesGames(name string) bool { return Recognised(unpackedName(name)) }

// Stamp returns a short text that stays the same until the source changes. Of a large file it reads only
// the beginning, and relies on the size and the time of the last change.
func (s Source) Stamp() (string, error) {
	const mostRead = 16 << 20
	hash := sha256.New()
	var size int64
	err := s.withBytes(func(stored *io.SectionReader) error {
		size = stored.Size()
		if s.path != "" {
			stored = io.NewSectionReader(stored, 0, min(size, mostRead))
		}
		_, err := io.Copy(hash, stored)
		return err
	})
	if err != nil {
		return "", fileerr.WithoutPath(err)
	}
	stamp := fmt.Sprintf("%x %d", hash.Sum(nil), size)
	if s.path == "" || size <= mostRead {
		return stamp, nil
	}
	info, err := os.Stat(s.path)
	if err != nil {
		return "", fileerr.WithoutPath(err)
	}
	return fmt.Sprint(stamp, " ", info.ModTime().UnixNano()), nil
}
