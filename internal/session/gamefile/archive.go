package gamefile

import (
	"compress/bzip2"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"grandmastergrid/internal/session/fileerr"
)

// The most that an archive may unpack to in Open. They are sizes that unpack in
// about a second, which bounds the wait for a refusal and for any one game.
const (
	MaxUnpacked      = 256 << 20
	MaxUnpackedBzip2 = 12 << 20 // since bzip2 is many times slower than the others
)

// maxZstdWindow bounds the memory that a zstd file can ask for. It is the zstd program's own default.
const maxZstdWindow = 128 << 20

func isArchive(name string) bool {
	return slices.Contains([]string{".zip", ".gz", ".bz2", ".zst"}, extension(name))
}

// Unpack returns a stream of a file's text, of any length. The name's extension
// says whether the file is an archive, and of which kind. Closing the stream
// leaves the file open.
func Unpack(file *os.File) (io.ReadCloser, error) {
	if !isArchive(file.Name()) {
		return io.NopCloser(file), nil
	}
	info, err := file.Stat()
	if err != nil {
		return nil, fileerr.WithoutPath(err)
	}
	return openArchive(file.Name(), io.NewSectionReader(file, 0, info.Size()))
}

func openArchive(name string, file *io.SectionReader) (io.ReadCloser, error) {
	text, err := decompress(extension(name), file)
	if err != nil {
		return nil, damaged(err)
	}
	return &archiveReader{stream: text}, nil
}

func decompress(kind string, file *io.SectionReader) (io.ReadCloser, error) {
	switch kind {
	case ".zip":
		return openZip(file)
	case ".gz":
		return gzip.NewReader(file)
	case ".bz2":
		return io.NopCloser(bzip2.NewReader(file)), nil
	}
	decoder, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

// archiveReader puts a decompressor's errors into a player's words.
type archiveReader struct {
	stream io.ReadCloser
	failed bool
}

func (r *archiveReader) Read(p []byte) (int, error) {
	n, err := r.stream.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		r.failed = true
		err = damaged(err)
	}
	return n, err
}

// Close frees the decompressor. One whose Read failed gives that error again, which the caller has had.
func (r *archiveReader) Close() error {
	err := r.stream.Close()
	if r.failed {
		return nil
	}
	return err
}

// archiveError is a fault in an archive. Its text ends with the remedy.
type archiveError string

func (e archiveError) Error() string { return string(e) }

// isArchiveError reports whether err is about an archive, and so names its own cause and remedy.
func isArchiveError(err error) bool { return errors.As(err, new(archiveError)) }

func damaged(cause error) error {
	switch {
	case isArchiveError(cause):
		return cause
	case errors.Is(cause, zstd.ErrWindowSizeExceeded), errors.Is(cause, zstd.ErrDecoderSizeExceeded):
		return archiveError(fmt.Sprintf("it needs over %d MB of memory to unpack; unpack it with zstd --long first", maxZstdWindow>>20))
	}
	return archiveError(fmt.Sprintf("the archive is damaged, or not of the kind that its name says (%v); download it again or correct the name", cause))
}

// unpackedSize reads an archive through without keeping it, to refuse one past
// the limit before any time goes into its games. Damage is not reported here:
// listing meets it again, and keeps the games that come before it.
func unpackedSize(ctx context.Context, name string, archive *io.SectionReader) (size int64, err error) {
	limit := int64(MaxUnpacked)
	if extension(name) == ".bz2" {
		limit = MaxUnpackedBzip2
	}
	text, err := openArchive(name, archive)
	if err != nil {
		return 0, err
	}
	for err == nil && size <= limit && ctx.Err() == nil {
		var n int64
		n, err = io.CopyN(io.Discard, text, 1<<20)
		size += n
	}
	err = errors.Join(ctx.Err(), text.Close())
	if size > limit {
		return 0, archiveError(fmt.Sprintf("it unpacks to over %d MB; unpack it yourself and open the file inside", limit>>20))
	}
	return size, err
}

// unpackedText reads an archive's text at any offset in constant memory, by
// unpacking from the start whenever it must go back. It serves one goroutine.
type unpackedText struct {
	name    string
	archive *io.SectionReader
	stream  io.ReadCloser // nil before the first read
	offset  int64         // of stream
}

func (u *unpackedText) ReadAt(p []byte, offset int64) (int, error) {
	if err := u.seek(offset); err != nil {
		return 0, err
	}
	n, err := io.ReadFull(u.stream, p)
	u.offset += int64(n)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	return n, err
}

func (u *unpackedText) seek(offset int64) error {
	if u.stream == nil || offset < u.offset {
		if err := u.close(); err != nil {
			return err
		}
		stream, err := openArchive(u.name, io.NewSectionReader(u.archive, 0, u.archive.Size()))
		if err != nil {
			return err
		}
		u.stream = stream
	}
	skipped, err := io.CopyN(io.Discard, u.stream, offset-u.offset)
	u.offset += skipped
	return err
}

func (u *unpackedText) close() error {
	stream := u.stream
	u.stream = nil
	u.offset = 0
	if stream == nil {
		return nil
	}
	return stream.Close()
}
