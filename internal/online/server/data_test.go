package server

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// releasedFolder returns a copy of the first release's database, after running SQL in it.
func releasedFolder(t *testing.T, script string) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("../../released/testdata/server")))
	db, err := sql.Open("sqlite", filepath.Join(dir, databaseFile))
	check(t, err)
	defer db.Close()
	_, err = db.Exec(script)
	check(t, err)
	return dir
}

func TestCommitsAreSynced(t *testing.T) {
	var mode string
	var sync int
	err := start(t).store.db.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous").Scan(&mode, &sync)
	if err != nil || mode != "wal" || sync != 2 {
		t.Errorf("got %s, %d, %v", mode, sync, err)
	}
}

func TestUnusableFoldersAreRefusedUntouched(t *testing.T) {
	junk := t.TempDir()
	if err := os.WriteFile(filepath.Join(junk, databaseFile), []byte(strings.Repeat("junk", 999)), 0o600); err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{
		releasedFolder(t, "PRAGMA user_version = 99"): "newer server", junk: "restore a backup", start(t).config.DataDir: "another server",
	} {
		before, err := os.ReadFile(filepath.Join(dir, databaseFile))
		check(t, err)
		_, refused := Start(Config{Addr: "127.0.0.1:0", DataDir: dir, Limits: DefaultLimits()})
		after, err := os.ReadFile(filepath.Join(dir, databaseFile))
		check(t, err)
		if !strings.Contains(fmt.Sprint(refused), want) || !slices.Equal(before, after) {
			t.Errorf("got %v, want %q and no change", refused, want)
		}
	}
}

func TestCheckReplaysEveryGame(t *testing.T) {
	if games, err := openData(t, releasedFolder(t, "")).Check(); games != 5 || err != nil {
		t.Errorf("got %d, %v", games, err)
	}
	for _, damage := range []string{"actions = 'f2f3 e7e5 g2g5 '", "actors = 'wbb'", "actor = 0", "variant = 'go'"} {
		dir := releasedFolder(t, "UPDATE games SET "+damage+" WHERE id = 'MYZV-HYFB'")
		if _, err := openData(t, dir).Check(); !strings.Contains(fmt.Sprint(err), "MYZV-HYFB") {
			t.Errorf("%s: got %v", damage, err)
		}
	}
}

func TestBackupWhileServing(t *testing.T) {
	r := start(t, func(c *Config) {
		c.RequestsPerSecond = 1e6
		c.GamesPerMinute = 1e6
		c.DataDir = filepath.Join(c.DataDir, "a b%20#c")
	})
	var finished atomic.Int64
	var done atomic.Bool
	var players sync.WaitGroup
	defer players.Wait()
	defer done.Store(true)
	for range 3 {
		players.Go(func() {
			for !done.Load() {
				r.pair("", foolsMate...)
				finished.Add(1)
				time.Sleep(time.Millisecond)
			}
		})
	}
	live := openData(t, r.config.DataDir)
	for round := range int64(3) {
		eventually(t, "more games", func() bool { return finished.Load() > 5*round })
		dir := t.TempDir()
		acknowledged := finished.Load()
		if err := live.Backup(filepath.Join(dir, databaseFile)); err != nil {
			t.Fatal(err)
		}
		if live.Backup(filepath.Join(dir, databaseFile)) == nil {
			t.Error("a backup was overwritten")
		}
		if _, err := openData(t, dir).Check(); err != nil {
			t.Error(err)
		}
		restored := start(t, func(c *Config) { c.DataDir = dir }).games.list()
		if mates := slices.DeleteFunc(restored, func(g *game) bool { return !g.outcome.Over() }); int64(len(mates)) < acknowledged {
			t.Errorf("the backup has %d of %d games", len(mates), acknowledged)
		}
	}
}
