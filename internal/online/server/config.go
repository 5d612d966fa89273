package server

import (
	"log/slog"
	"net/netip"
	"time"
)

// Config says where a server listens and keeps its data.
type Config struct {
	Addr    string
	DataDir string
	// TrustedProxies are the only peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	Log            *slog.Logger // nil for none
	Limits
}

// Limits bound what callers can take. Each must be above zero.
type Limits struct {
	BodyBytes int

	// These count for each caller's address.
	RequestsPerSecond int
	GamesPerMinute    int
	GuessesPerMinute  int // failed joins, unknown ids and wrong tokens
	FeedbackPerHour   int
	StreamsPerAddress int

	Streams  int
	Games    int
	Feedback int

	KeepGames      time.Duration // since the last change, with no player connected
	KeepUnjoined   time.Duration
	RequestTimeout time.Duration
	IdleTimeout    time.Duration // of a connection between requests
}

// DefaultLimits suit a club behind one address.
func DefaultLimits() Limits {
	return Limits{
		BodyBytes:         32 << 10, // 2,000 characters, each escaped at the greatest length, take 24,000
		RequestsPerSecond: 100,
		GamesPerMinute:    60,
		GuessesPerMinute:  30,
		FeedbackPerHour:   10,
		StreamsPerAddress: 64,
		Streams:           2000,
		Games:             5000,
		Feedback:          10000,
		KeepGames:         30 * 24 * time.Hour,
		KeepUnjoined:      24 * time.Hour,
		RequestTimeout:    10 * time.Second,
		IdleTimeout:       time.Minute,
	}
}
