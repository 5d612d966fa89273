package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestAFailedWriteLeavesNoTrace(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "old")
	must(t, Create(old, strings.NewReader("old")))
	full := errors.New("the disk is full")
	failing := func() io.Reader { return io.MultiReader(strings.NewReader("half"), iotest.ErrReader(full)) }
	for _, err := range []error{Write(old, failing(), Options{}), Create(filepath.Join(dir, "new"), failing())} {
		if !errors.Is(err, full) {
			t.Errorf("got %v", err)
		}
	}
	wantContent(t, old, "old")
	left, err := os.ReadDir(dir)
	if err != nil || len(left) != 1 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
}

func TestALinksTargetIsWritten(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link")
	if err := os.Symlink("middle", link); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	must(t, os.Symlink(filepath.Join(dir, "target"), filepath.Join(dir, "middle")))
	must(t, Create(link, strings.NewReader("first")))
	wantContent(t, filepath.Join(dir, "target"), "first")
	must(t, Write(link, strings.NewReader("second"), Options{}))
	wantContent(t, filepath.Join(dir, "target"), "second")

	loop := filepath.Join(dir, "loop")
	must(t, os.Symlink("loop", loop))
	if err := Write(loop, strings.NewReader(""), Options{}); err == nil {
		t.Error("a loop of links was written")
	}
}

func TestPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path := filepath.Join(t.TempDir(), "file")
	wantMode := func(want fs.FileMode) {
		t.Helper()
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode().Perm() != want {
			t.Errorf("the mode is %v, want %v", info.Mode(), want)
		}
	}
	must(t, Write(path, strings.NewReader("private"), Options{Private: true}))
	wantMode(0o600)
	must(t, os.Chmod(path, 0o662))
	must(t, Write(path, strings.NewReader("shared"), Options{}))
	wantMode(0o662)
	must(t, os.Chmod(path, 0o444))
	if err := Write(path, strings.NewReader("refused"), Options{}); !errors.Is(err, ErrReadOnly) {
		t.Errorf("got %v", err)
	}
	wantContent(t, path, "shared")
}
