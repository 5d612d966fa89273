//go:build unix

package main

import (
	"syscall"
	"testing"
	"time"

	"grandmastergrid/internal/online"
)

func TestAStoppedServerChargesNobody(t *testing.T) {
	p := launch(t, t.TempDir())
	players := p.pair(t, "0.1+0") // six seconds
	must(t, p.play(players, 0, "e2e4"))
	must(t, p.play(players, 1, "e7e5"))

	must(t, p.Process.Signal(syscall.SIGSTOP))
	time.Sleep(7 * time.Second)
	must(t, p.Process.Signal(syscall.SIGCONT))

	must(t, p.play(players, 2, "g1f3"))
	s, err := call[online.State](p, "GET", "/api/games/"+players[0].ID, "", "")
	must(t, err)
	if s.Result != "*" || s.Running != online.Black {
		t.Errorf("got %+v", s)
	}
}
