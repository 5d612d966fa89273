package server

import (
	"database/sql"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"grandmastergrid/internal/online"
)

// folderFrom runs SQL in a new database.
func folderFrom(t *testing.T, script string) string {
	t.Helper()
	dir := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, databaseFile))
	if err == nil {
		defer db.Close()
		_, err = db.Exec(script)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func fixture(t *testing.T) string {
	script, err := os.ReadFile("testdata/v1.sql")
	if err != nil {
		t.Fatal(err)
	}
	return string(script)
}

func TestVersion1StillLoads(t *testing.T) {
	r := start(t, func(c *Config) { c.DataDir = folderFrom(t, fixture(t)) })
	black := online.Grant{ID: "K7QM-2XPD", Token: "black-token"}
	s := r.state(black)
	if len(s.Actions) != 3 || s.Clock != "5+3" || s.Clocks.White != 298500 || s.DrawOffer != "white" || s.Actor != "black" {
		t.Errorf("got %+v", s)
	}
	if s = r.act(200, black, 3, "d8h4"); s.Reason != "checkmate" || s.Clocks.Black != 303000 {
		t.Errorf("got %+v", s)
	}
	if s = r.state(online.Grant{ID: "2222-3333"}); s.Result != "0-1" || s.Reason != "resignation" || s.Rematch != "K7QM-2XPD" {
		t.Errorf("got %+v", s)
	}
	if got := r.messages(); !slices.Equal(got, []string{"More themes, please."}) {
		t.Errorf("got %q", got)
	}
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
		folderFrom(t, "PRAGMA user_version = 99"): "newer server", junk: "restore a backup", start(t).config.DataDir: "another server",
	} {
		before, _ := os.ReadFile(filepath.Join(dir, databaseFile))
		_, err := Start(Config{Addr: "127.0.0.1:0", DataDir: dir, Limits: DefaultLimits()})
		if after, _ := os.ReadFile(filepath.Join(dir, databaseFile)); !strings.Contains(fmt.Sprint(err), want) || !slices.Equal(before, after) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
}

func TestCheckReplaysEveryGame(t *testing.T) {
	if games, err := openData(t, folderFrom(t, fixture(t))).Check(); games != 2 || err != nil {
		t.Errorf("got %d, %v", games, err)
	}
	for _, damage := range []string{"actions = 'f2f3 e7e5 g2g5 '", "actors = 'wbb'", "actor = 0", "variant = 'go'"} {
		dir := folderFrom(t, fixture(t)+"UPDATE games SET "+damage+" WHERE id = 'K7QM-2XPD'")
		if _, err := openData(t, dir).Check(); !strings.Contains(fmt.Sprint(err), "K7QM-2XPD") {
			t.Errorf("%s: got %v", damage, err)
		}
	}
}

func TestBackupWhileServing(t *testing.T) {
	r := start(t, func(c *Config) {
		c.RequestsPerSecond, c.GamesPerMinute = 1e6, 1e6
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
		dir, acknowledged := t.TempDir(), finished.Load()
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

func TestAHostComesBackOnItsPort(t *testing.T) {
	dir := t.TempDir()
	host := func() *Hosting {
		h, err := Host("127.0.0.1:0", dir)
		if err != nil {
			t.Fatal(err)
		}
		if err := h.Close(); err != nil {
			t.Fatal(err)
		}
		return h
	}
	first, second := host(), host()
	if first.Local != first.Addr() || first.Shared != first.Local || first.Reachable || second.Local != first.Local || second.Moved {
		t.Errorf("got %+v, then %+v", first, second)
	}
	squatter, err := net.Listen("tcp", first.Local)
	if err != nil {
		t.Fatal(err)
	}
	defer squatter.Close()
	if third := host(); !third.Moved || third.Local == first.Local {
		t.Errorf("with the port taken: %+v", third)
	}
	if _, err := Host(first.Local, dir); !strings.Contains(fmt.Sprint(err), "cannot listen") {
		t.Errorf("a named port that is taken gave %v", err)
	}
}

func TestTheSharedAddressIsTheLikeliest(t *testing.T) {
	var candidates []interfaceAddress
	for _, c := range []struct{ name, addr, want string }{
		{"lo", "127.0.0.1", "invalid IP"},
		{"eth0", "fe80::1", "invalid IP"},
		{"docker0", "172.17.0.1", "172.17.0.1"},
		{"eth0", "2001:db8::1", "2001:db8::1"},
		{"eth0", "192.0.2.1", "192.0.2.1"},
		{"Wi-Fi", "192.168.1.5", "192.168.1.5"},
		{"vEthernet (WSL)", "172.20.0.1", "192.168.1.5"},
	} {
		candidates = append(candidates, interfaceAddress{c.name, netip.MustParseAddr(c.addr)})
		if got := likeliest(candidates).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
