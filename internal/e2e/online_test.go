package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

// onLoopback keeps a hosted game off the machine's network.
func onLoopback(t *testing.T) rig.Options {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("host_address = '127.0.0.1:0'\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return rig.Options{DataDir: dir}
}

func linked(g *rig.Game, status string) {
	g.WaitFor("the link to be "+status, func(s rig.State) bool { return s.Link == status })
}

func TestTwoWindowsPlayToMateThroughAHostedServer(t *testing.T) {
	args := []string{"--reduced-motion", "--quality", "fast"}
	host := onLoopback(t).Start(t, args...)
	guest := rig.Start(t, args...)
	host.Press("mode-hotseat", "mode-online", "clock-10+0", "host", "copy-invitation")
	linked(host, "waiting")
	invitation := host.Clipboard()
	if !strings.HasPrefix(invitation, "127.0.0.1:") {
		t.Fatalf("the invitation is %q", invitation)
	}
	guest.SetClipboard(invitation)
	guest.Press("new", "mode-online", "way-join", "paste", "join")
	linked(host, "connected")
	host.Play("e2e3")
	host.Press("takeback")
	guest.Press("accept-takeback")
	host.WaitMoves("")
	host.Play("f2f3")
	guest.Play("e7e5")
	host.WaitMoves("f3 e5")

	host.Kill()
	linked(guest, "reconnecting")
	host.Restart(args...)
	host.Play("g2g4")
	guest.WaitMoves("f3 e5 g4")
	guest.Kill()
	linked(host, "friend-away")
	guest.Restart(args...)
	guest.Play("d8h4")
	for _, g := range []*rig.Game{host, guest} {
		if s := g.WaitDialog("game-over"); s.Result != "0-1" {
			t.Errorf("got %v", s)
		}
		g.Press("rematch")
	}
	guest.WaitMoves("")
	guest.Play("e2e4")
	host.WaitMoves("e4")
}
