package server

import (
	"cmp"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
)

// gate tells callers apart and holds each to its share. It knows addresses only in memory.
type gate struct {
	config                       Config
	requests, creations, guesses *limiter

	mu      sync.Mutex
	streams map[netip.Addr]int
	open    int
}

func newGate(c Config) *gate {
	return &gate{
		config:    c,
		requests:  newLimiter("too many requests have come from your address", float64(c.RequestsPerSecond), 2*c.RequestsPerSecond),
		creations: newLimiter("too many games have been started from your address", float64(c.GamesPerMinute)/60, c.GamesPerMinute),
		guesses:   newLimiter("too many wrong codes or tokens have come from your address", float64(c.GuessesPerMinute)/60, c.GuessesPerMinute),
		streams:   map[netip.Addr]int{},
	}
}

// caller returns the nearest address that is not a trusted proxy's. Whatever stands further left in
// X-Forwarded-For is the caller's own claim. An IPv6 caller is its /64, all of which one home has.
func (g *gate) caller(r *http.Request) netip.Addr {
	addr := parseHop(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		trusted := slices.ContainsFunc(g.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
		next := parseHop(strings.TrimSpace(hop))
		if !trusted || !next.IsValid() {
			break
		}
		addr = next
	}
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

func parseHop(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

// miss counts a guess, and returns why it failed unless the caller is out of guesses.
func (g *gate) miss(r *http.Request, why error) error {
	return cmp.Or(g.guesses.take(g.caller(r)), why)
}

func (g *gate) enterStream(caller netip.Addr) (leave func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.streams[caller] >= g.config.StreamsPerAddress:
		return nil, tooMany("too many streams are open from your address", 5*time.Second)
	case g.open >= g.config.Streams:
		return nil, refusal{http.StatusServiceUnavailable, "the server has as many streams open as it may; try again later", 5 * time.Second}
	}
	g.streams[caller]++
	g.open++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.open--
		if g.streams[caller]--; g.streams[caller] == 0 {
			delete(g.streams, caller)
		}
	}, nil
}

func (g *gate) forget(now time.Time) {
	for _, l := range []*limiter{g.requests, g.creations, g.guesses} {
		l.forget(now)
	}
}
