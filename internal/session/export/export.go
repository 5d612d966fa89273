// Package export writes games and other content to files of the user's choosing. Every write is
// atomic, goes to the target of a symbolic link, and keeps the file's permissions. All but the
// functions that make names wait for the disk, and no error repeats the path.
package export

import (
	"bytes"
	"cmp"
	"path/filepath"
	"strings"
	"unicode"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/store/atomicfile"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
)

// Write makes or replaces a file.
func Write(path string, content []byte) error {
	return fileerr.WithoutPath(atomicfile.Write(path, bytes.NewReader(content), atomicfile.Options{}))
}

// Create makes a new file. It fails with fs.ErrExist if there is one already.
func Create(path string, content []byte) error {
	return fileerr.WithoutPath(atomicfile.Create(path, bytes.NewReader(content)))
}

// Extension returns the ending of the files that hold a variant's games.
func Extension(name variant.Name) string {
	if name == variant.League {
		return ".league"
	}
	return ".pgn"
}

// FileName suggests a name of letters, digits and hyphens, whatever the players are called.
func FileName(g *game.Game) string {
	const maxLetters = 60
	players := words.Join("-vs-", hyphenated(g.Tags.Get("White")), hyphenated(g.Tags.Get("Black")))
	name := []rune(words.Join("-", cmp.Or(players, "game"), hyphenated(g.Tags.Get("Date"))))
	return string(name[:min(len(name), maxLetters)]) + Extension(g.Variant())
}

// hyphenated joins a text's runs of letters and digits with hyphens.
func hyphenated(text string) string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(text, isGap), "-")
}

// WithExtension completes a path that the user typed, so that Open will list the file. A name that
// ends in .txt stays as it is.
func WithExtension(path, extension string) string {
	typed := filepath.Ext(path)
	if strings.EqualFold(typed, extension) || strings.EqualFold(typed, ".txt") {
		return path
	}
	return path + extension
}
