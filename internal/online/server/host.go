package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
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
	note := filepath.Join(dataDir, "port")
	last, _ := os.ReadFile(note) // there is none the first time
	wanted := port
	if number, err := strconv.ParseUint(strings.TrimSpace(string(last)), 10, 16); err == nil && port == "0" {
		wanted = strconv.FormatUint(number, 10)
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
	if err := atomic.WriteFile(note, strings.NewReader(fmt.Sprintln(bound.Port()))); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot note the port (%w); check that the disk has room", err), s.Close())
	}
	local, shared := bound.Addr().Unmap(), bound.Addr().Unmap()
	if local.IsUnspecified() {
		local = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		shared = cmp.Or(likeliest(interfaceAddresses()), local)
	}
	return &Hosting{
		Server: s, Moved: moved, Reachable: !shared.IsLoopback(),
		Local: netip.AddrPortFrom(local, bound.Port()).String(), Shared: netip.AddrPortFrom(shared, bound.Port()).String(),
	}, nil
}

type interfaceAddress struct {
	name string
	addr netip.Addr
}

// interfaceAddresses asks the system, and sends no packet.
func interfaceAddresses() (found []interfaceAddress) {
	interfaces, _ := net.Interfaces() // with none, the game says that only this machine can join
	for _, i := range interfaces {
		if i.Flags&net.FlagUp == 0 || i.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := i.Addrs()
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, interfaceAddress{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

var virtualNames = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge", "lxc", "lxd", "cni", "tun", "utun", "tap", "wg", "tailscale"}

// likeliest picks the address that a friend on the same network can most probably reach: a real
// adapter's before a container's or a tunnel's, IPv4 before IPv6, and private before public.
func likeliest(candidates []interfaceAddress) (best netip.Addr) {
	bestScore := -1
	for _, c := range candidates {
		score := 0
		virtual := slices.ContainsFunc(virtualNames, func(v string) bool { return strings.HasPrefix(strings.ToLower(c.name), v) })
		for _, merit := range []bool{!virtual, c.addr.Is4(), c.addr.IsPrivate()} {
			if score *= 2; merit {
				score++
			}
		}
		if c.addr.IsGlobalUnicast() && score > bestScore {
			best, bestScore = c.addr, score
		}
	}
	return best
}
