// Package gamefile turns a file or pasted text into games and positions. It
// reads PGN, League records and lists of FEN or EPD lines, plain or in an
// archive. It holds no file open between calls.
package gamefile

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/session/fileerr"
)

// Source is a file or some text that may hold chess.
type Source struct {
	name string
	path string // "" for text
	text []byte
}

// File returns the source for a file on disk.
func File(path string) Source { return Source{name: filepath.Base(path), path: path} }

// Text returns the source for a paste, or for what came through a pipe.
func Text(name string, text []byte) Source { return Source{name: name, text: text} }

// Name returns what to call the source on screen: a file's name without its folder.
func (s Source) Name() string { return s.name }

// quoted returns what to call the source on the command line.
func (s Source) quoted() string {
	if s.path == "" {
		return s.name
	}
	return strconv.Quote(s.path)
}

// Recognised reports whether a file's name ends like that of one worth offering to open.
func Recognised(name string) bool {
	return isArchive(name) || slices.Contains([]string{".pgn", ".fen", ".epd", ".league"}, extension(name))
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// withBytes calls use with the source's bytes as they are stored.
func (s Source) withBytes(use func(*io.SectionReader) error) error {
	if s.path == "" {
		return use(io.NewSectionReader(bytes.NewReader(s.text), 0, int64(len(s.text))))
	}
	info, err := os.Stat(s.path)
	if err != nil {
		return fileerr.WithoutPath(err)
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is not a file") // opening a pipe could wait for ever
	}
	file, err := os.Open(s.path)
	if err != nil {
		return fileerr.WithoutPath(err)
	}
	err = use(io.NewSectionReader(file, 0, info.Size()))
	return errors.Join(err, file.Close())
}

// withText calls use with the source's text, which for an archive is unpacked as it is read.
func (s Source) withText(use func(io.ReaderAt) error) error {
	return s.withBytes(func(stored *io.SectionReader) error {
		if !isArchive(s.name) {
			return use(stored)
		}
		text := &unpackedText{name: s.name, archive: stored}
		err := use(text)
		return errors.Join(err, text.close())
	})
}

// textSize returns the size of the source's text, or refuses an archive past the limit.
func (s Source) textSize(ctx context.Context) (size int64, err error) {
	err = s.withBytes(func(stored *io.SectionReader) (err error) {
		size = stored.Size()
		if isArchive(s.name) {
			size, err = unpackedSize(ctx, s.name, stored)
		}
		return err
	})
	return size, err
}
