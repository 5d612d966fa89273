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

// throttle tells callers apart and holds each to its share. It knows addresses only in memory.
type throttle struct {
	config                       Config
	requests, creations, guesses *limiter

	mu      sync.Mutex
	streams map[netip.Addr]int
	open    int
}

func newThrottle(c Config) *throttle {
	return &throttle{
		config:    c,
		requests:  newLimiter("too many requests have come from your address", float64(c.RequestsPerSecond), 2*c.RequestsPerSecond),
		creations: newLimiter("too many games have been started from your address", float64(c.GamesPerMinute)/60, c.GamesPerMinute),
		guesses:   newLimiter("too many wrong codes or tokens have come from your address", float64(c.GuessesPerMinute)/60, c.GuessesPerMinute),
		streams:   map[netip.Addr]int{},
	}
}

// caller returns the nearest address that is not a trusted proxy's. Whatever stands further left in
// X-Forwarded-For is the caller's own claim. An IPv6 caller is its /64, all of which one home has.
func (t *throttle) caller(r *http.Request) netip.Addr {
	addr := parseHop(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		trusted := slices.ContainsFunc(t.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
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

// parseHop reads an address with or without a port. It returns the zero address for anything else.
func parseHop(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap().WithZone("")
	}
	if addr, err := netip.ParseAddr(text); err == nil {
		return addr.Unmap().WithZone("")
	}
	return netip.Addr{}
}

// countGuess counts a guess, and returns why it failed unless the caller is out of guesses.
func (t *throttle) countGuess(r *http.Request, why error) error {
	return cmp.Or(t.guesses.take(t.caller(r)), why)
}

func (t *throttle) enterStream(caller netip.Addr) (leave func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.streams[caller] >= t.config.StreamsPerAddress:
		return nil, tooMany("too many streams are open from your address", 5*time.Second)
	case t.open >= t.config.Streams:
		return nil, refusal{http.StatusServiceUnavailable, "the server has as many streams open as it may; try again later", 5 * time.Second}
	}
	t.streams[caller]++
	t.open++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.open--
		t.streams[caller]--
		if t.streams[caller] == 0 {
			delete(t.streams, caller)
		}
	}, nil
}

func (t *throttle) forget(now time.Time) {
	for _, l := range []*limiter{t.requests, t.creations, t.guesses} {
		l.forget(now)
	}
}
