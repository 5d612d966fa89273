package library

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"go.uber.org/goleak"
)

const childFolder = "LIBRARY_TEST_CHILD_FOLDER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(childFolder); dir != "" {
		playForever(dir)
	}
	goleak.VerifyTestMain(m)
}

// playForever resumes the game and saves move after move. It prints the plies
// whenever they are safe on disk, and ends if its parent does.
func playForever(dir string) {
	go func() {
		_, err := io.Copy(io.Discard, os.Stdin)
		logFailure("waiting for the parent", err)
		os.Exit(1)
	}()
	l := Open(dir, func(sentence string) { panic(sentence) })
	id, g, ok := l.Resume()
	if !ok {
		id = l.New()
		g = knights("child", 0)
	}
	for {
		for range 3 {
			shuffle(g)
			l.Save(id, g)
		}
		if l.Flush() == nil {
			fmt.Println(g.End().Ply())
		}
	}
}

func TestKilledWhileSaving(t *testing.T) {
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(3, 4))
	for range 25 {
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), childFolder+"="+dir)
		child.Stderr = os.Stderr
		_, err := child.StdinPipe()
		must(t, err)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		lines := bufio.NewScanner(out)
		if !lines.Scan() {
			t.Fatalf("the child saved nothing: %v", child.Wait())
		}
		safe := lines.Text()
		w := open(t, dir)
		files, listErr := w.files()
		inUse := w.Delete(files[0].id)

		time.Sleep(time.Duration(random.IntN(10_000)) * time.Microsecond)
		must(t, child.Process.Kill())
		for lines.Scan() {
			safe = lines.Text()
		}
		if err := child.Wait(); err == nil {
			t.Fatal("the child ended by itself")
		}
		must(t, listErr)

		if len(files) != 1 || !errors.Is(inUse, ErrInUse) {
			t.Fatalf("while the child played there were %d games, and deleting one gave %v", len(files), inUse)
		}
		plies, err := strconv.Atoi(safe)
		must(t, err)
		_, g, ok := w.Resume()
		if !ok || g.End().Ply() < plies {
			t.Fatalf("%d plies were safe, but resuming gives %+v", plies, g)
		}
		w.expectNotices()
		must(t, w.Close())
	}
}

func TestWhatKilledCopiesLeftIsRemoved(t *testing.T) {
	live := open(t, t.TempDir())
	id := live.store("live", 0)
	live.stop()
	for _, name := range []string{"a.pgn.lock", "a.pgn.tmp", "b.pgn.tmp", "index-1.tmp", id + tempSuffix} {
		put(t, live.workPath(""), name, "")
	}
	must(t, open(t, live.dir).Close())
	left, err := filepath.Glob(live.workPath("*"))
	must(t, err)
	if len(left) != 2 || left[0] != live.workPath(id+lockSuffix) {
		t.Errorf("got %q, want only the live game's two files", left)
	}
	must(t, live.Close())
	left, err = filepath.Glob(live.workPath("*"))
	must(t, err)
	if len(left) > 0 {
		t.Errorf("closing left %q", left)
	}
}
