package server

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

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
	first := host()
	second := host()
	if first.Local != first.Addr() || first.Shared != first.Local || first.Reachable || second.Local != first.Local || second.Moved {
		t.Errorf("got %+v, then %+v", first, second)
	}
	otherProgram, err := net.Listen("tcp", first.Local)
	if err != nil {
		t.Fatal(err)
	}
	defer otherProgram.Close()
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
		if got := likeliestAddress(candidates).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
