package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/netip"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/adrg/xdg"

	"grandmastergrid/internal/online/server"
)

type flags struct {
	server.Config
	days          int
	help, version bool
}

// limit is a flag for a count or, if time is set, for a duration.
type limit struct {
	name, about string
	count       *int
	time        *time.Duration
}

func limits(l *server.Limits) []limit {
	return []limit{
		{"requests-per-second", "for each address, in bursts of twice as many", &l.RequestsPerSecond, nil},
		{"games-per-minute", "started from each address", &l.GamesPerMinute, nil},
		{"guesses-per-minute", "failed joins, unknown ids and wrong tokens from each address", &l.GuessesPerMinute, nil},
		{"feedback-per-hour", "messages from each address", &l.FeedbackPerHour, nil},
		{"streams-per-address", "open event streams", &l.StreamsPerAddress, nil},
		{"max-streams", "open event streams in all", &l.Streams, nil},
		{"max-games", "stored games", &l.Games, nil},
		{"max-feedback", "stored messages", &l.Feedback, nil},
		{"max-body", "bytes in a request's body", &l.BodyBytes, nil},
		{"keep-games", "until an idle game is removed", nil, &l.KeepGames},
		{"keep-unjoined", "until one that nobody joined is removed", nil, &l.KeepUnjoined},
		{"request-timeout", "for a request to arrive", nil, &l.RequestTimeout},
		{"idle-timeout", "until an idle connection is closed", nil, &l.IdleTimeout},
	}
}

func (l limit) Set(text string) error {
	if l.time != nil {
		duration, err := time.ParseDuration(text)
		if err != nil || duration <= 0 {
			return errors.New("give a time above zero, such as 90s or 48h")
		}
		*l.time = duration
		return nil
	}
	count, err := strconv.Atoi(text)
	if err != nil || count <= 0 || count > 1e8 {
		return errors.New("give a whole number from 1 to 100000000")
	}
	*l.count = count
	return nil
}

func (l limit) String() string {
	switch {
	case l.count != nil:
		return strconv.Itoa(*l.count)
	case l.time != nil:
		return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(l.time.String())
	}
	return ""
}

func defaults() flags {
	return flags{days: 90, Config: server.Config{
		Addr: "127.0.0.1:8080", DataDir: filepath.Join(xdg.DataHome, "grandmaster-grid-server"), Limits: server.DefaultLimits(),
	}}
}

// parseFlags takes flags before, between and after the other words.
func parseFlags(args []string) (f flags, rest []string, err error) {
	f = defaults()
	set := flag.NewFlagSet("server", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.StringVar(&f.Addr, "addr", f.Addr, "")
	set.StringVar(&f.DataDir, "data-dir", f.DataDir, "")
	set.Func("trusted-proxy", "", f.trust)
	set.IntVar(&f.days, "days", f.days, "")
	set.BoolVar(&f.help, "help", false, "")
	set.BoolVar(&f.help, "h", false, "")
	set.BoolVar(&f.version, "version", false, "")
	for _, l := range limits(&f.Limits) {
		set.Var(l, l.name, "")
	}
	for {
		if err := set.Parse(args); err != nil {
			text := strings.NewReplacer("flag provided but not defined: -", "there is no flag --", " flag -", " --", "argument: -", "argument: --").Replace(err.Error())
			return f, nil, usageError{errors.New(text + "; see server --help")}
		}
		if set.NArg() == 0 {
			break
		}
		rest = append(rest, set.Arg(0))
		args = set.Args()[1:]
	}
	switch {
	case !isListenAddress(f.Addr):
		err = usageError{fmt.Errorf("%q is not an address to listen on; give one such as 127.0.0.1:8080 or :8080", f.Addr)}
	case f.days < 0 || f.days > 36500:
		err = usageError{errors.New("the number of days is out of range; give --days from 0 to 36500")}
	case f.DataDir == "":
		err = usageError{errors.New("the data folder has no name; give --data-dir one")}
	}
	return f, rest, err
}

func isListenAddress(text string) bool {
	_, port, err := net.SplitHostPort(text)
	if err != nil {
		return false
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return err == nil
}

// trust adds a list of addresses and ranges to the trusted proxies.
func (f *flags) trust(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		prefix, err := netip.ParsePrefix(text)
		if addr, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return errors.New("give an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
		}
		f.TrustedProxies = append(f.TrustedProxies, prefix)
	}
	return nil
}

const usage = `Usage:
  server [flags]           serve games and take feedback, until interrupted
  server feedback count    print the number of messages
  server feedback export   print them as JSON Lines
  server feedback prune    remove those older than --days N (%d)
  server check             verify the database and replay every game
  server backup FILE       copy the database to a new file, even while serving

Flags:
  --addr HOST:PORT         where to listen (%s)
  --data-dir DIR           where to keep the database (%s)
  --trusted-proxy LIST     addresses or ranges whose X-Forwarded-For is believed (none)
  --help, --version

Limits, with their defaults:
`

func writeUsage(w io.Writer) error {
	f := defaults()
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(out, usage, f.days, f.Addr, f.DataDir)
	for _, l := range limits(&f.Limits) {
		fmt.Fprintf(out, "  --%s %v\t%s\n", l.name, l, l.about)
	}
	return out.Flush()
}
