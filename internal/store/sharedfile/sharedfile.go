// Package sharedfile has what a small file needs when several running copies of the game write it,
// and a person may edit it.
package sharedfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grandmastergrid/internal/store/atomicfile"
)

// Lock keeps other copies from writing a file between our read and our write. A save goes ahead
// without it rather than be lost, as on a file system that has no locks.
func Lock(path string) (unlock func()) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+stem(path)+".lock"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		slog.Debug("locking", "file", path, "error", err)
	}
	return func() {
		if err := lock.Close(); err != nil {
			slog.Debug("unlocking", "file", path, "error", err)
		}
	}
}

// SetAside keeps a damaged file's content beside it, and returns the copy's name. It makes a copy so
// that there is no moment without the file. The same damage met twice is kept once.
func SetAside(path string, content []byte) (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf("%s.damaged-%d%s", stem(path), n, filepath.Ext(path))
		aside := filepath.Join(filepath.Dir(path), name)
		if _, err := os.Lstat(aside); err != nil {
			return name, atomicfile.Write(aside, bytes.NewReader(content), atomicfile.Options{Private: true})
		}
		earlier, err := os.ReadFile(aside)
		if err == nil && bytes.Equal(earlier, content) {
			return name, nil
		}
	}
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Text undoes what editors do to a file: a byte-order mark, UTF-16, Windows-1252, other line endings.
func Text(file []byte) (string, error) {
	fallback := transform.Transformer(transform.Nop)
	if !utf8.Valid(file) {
		fallback = charmap.Windows1252.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(fallback), file)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

// Cause keeps the last part of an error, such as "permission denied".
func Cause(err error) error {
	text := err.Error()
	return errors.New(strings.TrimSpace(text[strings.LastIndex(text, ":")+1:]))
}
