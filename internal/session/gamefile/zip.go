package gamefile

import (
	"archive/zip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// memberKinds ranks what a zip file may hold. Only members of the first kind
// present are read, so that a "readme.txt" beside the games is left alone.
var memberKinds = [][]string{{".pgn"}, {".epd", ".fen"}, {".league"}, {".txt", ""}, {".csv"}}

// openZip returns the text of a zip file's chess members, one after another.
func openZip(file *io.SectionReader) (io.ReadCloser, error) {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return nil, err
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader) // quicker than the standard library's
	members := chessMembers(archive.File)
	switch {
	case len(members) == 0:
		return nil, archiveError("the archive holds no PGN, EPD, FEN or League file; give one that does")
	case slices.ContainsFunc(members, isEncrypted):
		return nil, archiveError("the archive has a password; unpack it yourself and open the file inside")
	case len(members) == 1:
		return members[0].Open()
	}
	return &joinedMembers{rest: members}, nil
}

func isEncrypted(member *zip.File) bool { return member.Flags&1 != 0 }

func chessMembers(all []*zip.File) []*zip.File {
	for _, extensions := range memberKinds {
		var members []*zip.File
		for _, member := range all {
			// macOS stores the attributes of "x.pgn" in a hidden "._x.pgn".
			hidden := strings.HasPrefix(path.Base(member.Name), ".")
			if !hidden && !member.FileInfo().IsDir() && slices.Contains(extensions, extension(member.Name)) {
				members = append(members, member)
			}
		}
		if len(members) > 0 {
			return members
		}
	}
	return nil
}

// joinedMembers reads several members as one text, with a blank line after each.
type joinedMembers struct {
	rest []*zip.File
	file io.Closer // the member being read, or nil
	text io.Reader // that member's text
}

func (j *joinedMembers) Read(p []byte) (int, error) {
	if j.file == nil {
		if err := j.openNext(); err != nil {
			return 0, err
		}
	}
	n, err := j.text.Read(p)
	if errors.Is(err, io.EOF) {
		err = j.Close()
	}
	return n, err
}

func (j *joinedMembers) openNext() error {
	if len(j.rest) == 0 {
		return io.EOF
	}
	file, err := j.rest[0].Open()
	if err != nil {
		return err
	}
	j.rest = j.rest[1:]
	j.file = file
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop)) // members may differ in encoding
	j.text = io.MultiReader(decoded, strings.NewReader("\n\n"))
	return nil
}

func (j *joinedMembers) Close() error {
	file := j.file
	j.file = nil
	if file == nil {
		return nil
	}
	return file.Close()
}
