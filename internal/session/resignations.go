package session

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/store/atomicfile"
)

const (
	// firstTryTime is the longest that quitting waits for a resignation to be delivered.
	firstTryTime = 2 * time.Second
	// resignationLife is how long a server keeps an idle game by default.
	resignationLife = 30 * 24 * time.Hour
)

// resignations delivers those of online games that are no longer on the table. Each is a ticket in a
// folder until its server has answered, so that a later run goes on trying.
type resignations struct {
	dir           string
	host          *host
	pendingWrites *sync.WaitGroup

	ctx     context.Context
	stop    context.CancelFunc
	retries sync.WaitGroup
}

func newResignations(config Config, host *host, pendingWrites *sync.WaitGroup) *resignations {
	r := &resignations{dir: config.Resignations, host: host, pendingWrites: pendingWrites}
	r.ctx, r.stop = context.WithCancel(context.Background())
	r.retries.Go(func() { r.retryStored(config.Now) })
	return r
}

// add gives a game up. One that was hosted here needs its server, which would listen on that address.
func (r *resignations) add(ticket online.Ticket, listen string) {
	r.pendingWrites.Go(func() {
		defer crash.Guard()
		if ticket.Hosted {
			hosting, err := r.host.start(listen)
			if err == nil { // otherwise another window may be running it
				ticket.Address = hosting.Local
			}
		}
		if err := r.store(ticket); err != nil {
			slog.Warn("a resignation cannot be stored", "error", err)
		}
		ctx, cancel := context.WithTimeout(r.ctx, firstTryTime)
		defer cancel()
		if online.Abandon(ctx, ticket) == nil {
			r.remove(r.path(ticket))
			return
		}
		r.retry(ticket, r.path(ticket))
	})
}

func (r *resignations) path(ticket online.Ticket) string {
	return filepath.Join(r.dir, ticket.ID+".ticket")
}

func (r *resignations) store(ticket online.Ticket) error {
	text, err := ticket.MarshalText()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.dir, 0o700); err != nil {
		return err
	}
	return atomicfile.Write(r.path(ticket), bytes.NewReader(text), atomicfile.Options{Private: true})
}

func (r *resignations) remove(path string) {
	if err := os.Remove(path); err != nil {
		slog.Debug("removing a resignation", "error", err)
	}
}

func (r *resignations) retry(ticket online.Ticket, path string) {
	r.retries.Go(func() {
		defer crash.Guard()
		if online.AbandonPatiently(r.ctx, ticket) {
			r.remove(path)
		}
	})
}

// retryStored takes up what earlier runs could not deliver.
func (r *resignations) retryStored(now func() time.Time) {
	defer crash.Guard()
	files, err := os.ReadDir(r.dir)
	if err != nil {
		return // there has never been one
	}
	for _, file := range files {
		path := filepath.Join(r.dir, file.Name())
		ticket, stored, err := readTicket(path)
		switch {
		case err != nil:
			slog.Debug("reading a resignation", "error", err)
		case now().Sub(stored) > resignationLife:
			r.remove(path)
		default:
			r.retry(ticket, path)
		}
	}
}

func readTicket(path string) (ticket online.Ticket, stored time.Time, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return ticket, stored, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return ticket, stored, err
	}
	err = ticket.UnmarshalText(text)
	return ticket, info.ModTime(), err
}

// close stops trying. The pending writes must be over.
func (r *resignations) close() {
	r.stop()
	r.retries.Wait()
}
