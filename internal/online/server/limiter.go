package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// mostCallers bounds a limiter's memory. Those who come after so many share one bucket.
const mostCallers = 50000

// limiter is a token bucket for each caller.
type limiter struct {
	why   string
	rate  float64 // per second
	burst int

	mu      sync.Mutex
	buckets map[netip.Addr]*rate.Limiter
}

func newLimiter(why string, perSecond float64, burst int) *limiter {
	return &limiter{why: why, rate: perSecond, burst: burst, buckets: map[netip.Addr]*rate.Limiter{}}
}

// take spends one token, and peek only checks that there is one.
func (l *limiter) take(caller netip.Addr) error { return l.spend(caller, 1) }
func (l *limiter) peek(caller netip.Addr) error { return l.spend(caller, 0) }

func (l *limiter) spend(caller netip.Addr, tokens int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.buckets[caller] == nil && len(l.buckets) >= mostCallers {
		caller = netip.Addr{}
	}
	if l.buckets[caller] == nil {
		l.buckets[caller] = rate.NewLimiter(rate.Limit(l.rate), l.burst)
	}
	bucket := l.buckets[caller]
	now := time.Now()
	if lack := 1 - bucket.TokensAt(now); lack > 0 {
		return tooMany(l.why, time.Duration(lack/l.rate*float64(time.Second)))
	}
	bucket.AllowN(now, tokens)
	return nil
}

// forget drops the buckets that have filled up again.
func (l *limiter) forget(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.buckets, func(_ netip.Addr, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(l.burst) })
}
