package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"
)

// Hosting is a server inside the game.
type Hosting struct {
	*Server
	// Local is the address for this machine's own player, and Shared the one to show a friend.
	Local, Shared string
	// Reachable is false if Shared works only on this machine, as it does with no network.
	Reachable bool
	// Moved is true if the last port was taken. Tickets and invitations from before then name the
	// wrong one, so set a stored ticket's Address to Local before dialling.
	Moved bool
}

// Host starts a server with the default limits. For addr the game gives ":0", and tests
// "127.0.0.1:0". Port 0 is any free one the first time, and from then on the one that the folder
// remembers. Host reads and writes the disk, so call it, and Close, off the main thread.
func Host(addr, dataDir string) (*Hosting, error) {
	name, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("%.60q is not an address to listen on; give one such as :8080", addr)
	}
	portFile := filepath.Join(dataDir, "port")
	wanted := port
	if port == "0" {
		wanted = lastPort(portFile)
	}
	config := Config{Addr: net.JoinHostPort(name, wanted), DataDir: dataDir, Limits: DefaultLimits()}
	s, err := Start(config)
	moved := wanted != port && errors.As(err, &listenError{})
	if moved {
		config.Addr = addr
		s, err = Start(config)
	}
	if err != nil {
		return nil, err
	}
	bound := s.listener.Addr().(*net.TCPAddr).AddrPort()
	if err := atomic.WriteFile(portFile, strings.NewReader(fmt.Sprintln(bound.Port()))); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot note the port (%w); check that the disk has room", err), s.Close())
	}
	local := bound.Addr().Unmap()
	shared := bound.Addr().Unmap()
	if local.IsUnspecified() {
		local = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		shared = cmp.Or(likeliestAddress(interfaceAddresses()), local)
	}
	return &Hosting{
		Server: s, Moved: moved, Reachable: !shared.IsLoopback(),
		Local: netip.AddrPortFrom(local, bound.Port()).String(), Shared: netip.AddrPortFrom(shared, bound.Port()).String(),
	}, nil
}

// lastPort returns the port that a file remembers, or "0" if it is missing or unreadable.
func lastPort(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return "0"
	}
	number, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 16)
	if err != nil {
		return "0"
	}
	return strconv.FormatUint(number, 10)
}
