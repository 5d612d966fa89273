// Package released checks that what a user stored with release f4138ec still opens whole. That
// release wrote every file in testdata, so none of them may be edited: a new version of a format
// gets a new file.
package released

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

// copyFolder returns a copy of a folder of testdata, which the test may change.
func copyFolder(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	return dir
}

// copyFile copies a file of testdata into a folder, and returns the copy's path.
func copyFile(t *testing.T, name, dir string) string {
	t.Helper()
	check(t, os.MkdirAll(dir, 0o700))
	path := filepath.Join(dir, name)
	check(t, os.WriteFile(path, []byte(read(t, filepath.Join("testdata", name))), 0o600))
	return path
}

// startGame opens the real window on a data folder.
func startGame(t *testing.T, dataDir string, args ...string) *rig.Game {
	t.Helper()
	flags := []string{"--size", "800x780", "--quality", "fast", "--mute", "--reduced-motion", "--announce"}
	return rig.Options{DataDir: dataDir}.Start(t, append(flags, args...)...)
}

// oneLine makes text comparable, wherever its lines were wrapped.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
