package server

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

type interfaceAddress struct {
	name string
	addr netip.Addr
}

// interfaceAddresses asks the system, and sends no packet.
func interfaceAddresses() (found []interfaceAddress) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil // the game then says that only this machine can join
	}
	for _, i := range interfaces {
		if i.Flags&net.FlagUp == 0 || i.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, err := i.Addrs()
		if err != nil {
			continue // another adapter may serve
		}
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, interfaceAddress{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

var virtualNames = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge", "lxc", "lxd", "cni", "tun", "utun", "tap", "wg", "tailscale"}

// likeliestAddress picks the address that a friend on the same network can most probably reach: a real
// adapter's before a container's or a tunnel's, IPv4 before IPv6, and private before public.
func likeliestAddress(candidates []interfaceAddress) (best netip.Addr) {
	bestScore := -1
	for _, c := range candidates {
		score := 0
		virtual := slices.ContainsFunc(virtualNames, func(v string) bool { return strings.HasPrefix(strings.ToLower(c.name), v) })
		for _, merit := range []bool{!virtual, c.addr.Is4(), c.addr.IsPrivate()} {
			score *= 2
			if merit {
				score++
			}
		}
		if c.addr.IsGlobalUnicast() && score > bestScore {
			best = c.addr
			bestScore = score
		}
	}
	return best
}
