package e2e

import (
	"syscall"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/online"
)

func TestAStoppedHostLosesNoTime(t *testing.T) {
	data := t.TempDir()
	write(t, data, "settings.toml", "host_address = '127.0.0.1:0'\nclock = '5+0'\n")
	host := rig.Options{DataDir: data}.Start(t, tall()...)
	host.Press("new", "mode-online", "host", "copy-invitation")
	linked(host, "waiting")
	ticket, err := online.Join(t.Context(), host.Clipboard(), "")
	check(t, err)
	guest := online.Dial(ticket, nil)
	defer guest.Close()
	linked(host, "connected")
	rig.Eventually(t, "the first state", func() bool { return guest.Snapshot().State != nil })
	host.Play("e2e4")
	rig.Eventually(t, "the host's move", func() bool { return len(guest.Snapshot().State.Actions) == 1 })
	guest.Send(online.Request{Ply: new(1), Action: "e7e5"})
	rig.Eventually(t, "the host's clock to run", func() bool { return guest.Snapshot().State.Running == online.White })

	const stall = 7 * time.Second
	before := guest.Snapshot().State
	check(t, syscall.Kill(host.PID(), syscall.SIGSTOP))
	time.Sleep(stall)
	check(t, syscall.Kill(host.PID(), syscall.SIGCONT))

	guest.Send(online.Request{Action: online.OfferDraw}) // for a state that is surely from after the stall
	rig.Eventually(t, "the offer", func() bool { return guest.Snapshot().State.DrawOffer != "" })
	if charged := before.Clocks.White - guest.Snapshot().State.Clocks.White; charged >= stall.Milliseconds() {
		t.Errorf("the host was charged %d ms", charged)
	}
}
