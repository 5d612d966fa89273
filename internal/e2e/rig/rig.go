// Package rig runs the real game for end-to-end tests: on a private X server,
// with a private sound server, driven by real clicks and keys. Everything that
// it starts ends with the test. Its tests skip on systems other than Linux.
//
// A package that starts the game needs this, so that the game is built once:
//
//	func TestMain(m *testing.M) { rig.Main(m) }
package rig

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

// patience is long because a loaded machine draws in software; only a failing test waits it out.
const patience = 60 * time.Second

var givenBinary = flag.String("game", "", "test this program, such as an earlier release, instead of a fresh build")

var (
	buildDir   string
	buildFlags []string
)

// Main runs a package's tests, and then removes the game that they built.
// The flags are for "go build".
func Main(m *testing.M, flags ...string) {
	becomeOffline()
	dir, err := os.MkdirTemp("", "grandmaster-grid-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	buildDir = dir
	buildFlags = flags
	m.Run()
}

var buildUsual = sync.OnceValues(func() (string, error) { return build(buildDir, buildFlags) })

func build(dir string, flags []string) (string, error) {
	path := filepath.Join(dir, "game")
	args := slices.Concat([]string{"build", "-o", path}, flags, []string{"grandmastergrid/cmd/game"})
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, out)
	}
	return path, nil
}

// Binary is the path of the game, which is built on first use.
func Binary(t testing.TB) string {
	t.Helper()
	if buildDir == "" {
		t.Fatal("the package's TestMain must call rig.Main")
	}
	if *givenBinary != "" {
		return *givenBinary
	}
	path, err := buildUsual()
	must(t, err)
	return path
}

// BinaryWith is like Binary, but builds the game for one test, with these flags in place of the package's.
func BinaryWith(t testing.TB, flags ...string) string {
	t.Helper()
	if *givenBinary != "" {
		return *givenBinary
	}
	path, err := build(t.TempDir(), flags)
	must(t, err)
	return path
}

// need stops the test unless it is on Linux with the given programs.
func need(t testing.TB, programs ...string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("end-to-end tests need Linux, for Xvfb and PulseAudio")
	}
	for _, name := range programs {
		if _, err := exec.LookPath(name); err != nil {
			t.Fatalf("%s is not installed: run `make test`, which installs or names what the tests need", name)
		}
	}
}

// Eventually waits for something that is not on screen, and fails the test if it takes too long.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	if !poll(holds) {
		t.Fatalf("waited in vain for %s", what)
	}
}

// poll reports whether done came to hold before patience ran out.
func poll(done func() bool) bool {
	deadline := time.Now().Add(patience)
	for !done() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(4 * time.Millisecond)
	}
	return true
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// scratchDir is like t.TempDir, but short enough to hold a socket.
func scratchDir(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "rig-")
	must(t, err)
	t.Cleanup(func() {
		if err := os.RemoveAll(dir); err != nil {
			t.Log(err)
		}
	})
	return dir
}

// sealedEnv is an environment that leads to none of the user's files, screens or sound servers.
func sealedEnv(home string, more ...string) []string {
	env := []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LC_ALL=C.UTF-8"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "GORACE", "GOCOVERDIR"} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return append(env, more...)
}
