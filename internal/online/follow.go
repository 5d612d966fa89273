package online

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"grandmastergrid/internal/platform/crash"
)

// follow keeps an event stream open. It names no last event: the first then brings fresh clocks,
// and shows that the stream works.
func (l *Link) follow(ctx context.Context) {
	defer crash.Guard()
	for failures := 0; ; failures++ {
		began := time.Now()
		err := l.stream(ctx)
		if ctx.Err() != nil {
			return
		}
		l.change(func() {
			if l.streaming && time.Since(began) > time.Second {
				failures = 0
			}
			l.streaming = false
			l.broken = true
			l.fail(err)
			if !l.gone {
				l.snapshot.Trouble = err.Error()
			}
		})
		if !sleep(ctx, backoff(failures, err)) {
			return
		}
	}
}

// stream reads events until something goes wrong.
func (l *Link) stream(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(l.silence, cancel)
	defer watchdog.Stop()
	c := l.ticket.call(http.MethodGet, "/events")
	before := l.Snapshot().State
	res, err := c.open(ctx, l.client)
	if err == nil {
		defer res.Body.Close()
		if !strings.HasPrefix(res.Header.Get("Content-Type"), "text/event-stream") {
			return c.unexpectedReply()
		}
		err = readEvents(res.Body, func() { watchdog.Reset(l.silence) }, func(data []byte) error {
			var s State
			if json.Unmarshal(data, &s) != nil {
				return c.unexpectedReply()
			}
			return l.receive(&s, true, before)
		})
	}
	switch {
	case ctx.Err() != nil:
		return &lostError{c.address, context.DeadlineExceeded}
	case errors.Is(err, bufio.ErrTooLong):
		return c.unexpectedReply()
	case res != nil && !errors.As(err, new(badReply)):
		return &lostError{c.address, err}
	}
	return err
}

// readEvents calls alive for each line, and handle for each state. It always ends in an error.
func readEvents(r io.Reader, alive func(), handle func(data []byte) error) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, largestReply)
	var data []byte
	known := true // the event is of a kind that holds a state
	for lines.Scan() {
		alive()
		field, value, _ := bytes.Cut(lines.Bytes(), []byte(":"))
		switch {
		case len(lines.Bytes()) == 0:
			if known && len(data) > 0 {
				if err := handle(data); err != nil {
					return err
				}
			}
			data = data[:0]
			known = true
		case string(field) == "event": // a later server may have other kinds
			known = string(bytes.TrimSpace(value)) == "message"
		case string(field) == "data":
			data = append(append(data, value...), '\n')
			if len(data) > largestReply {
				return bufio.ErrTooLong
			}
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	return io.EOF
}

// receive takes a state from the stream or from a reply. Either can overtake the other, so
// revisions decide, unless the last state is still the one from before the request was made.
func (l *Link) receive(s *State, streamed bool, before *State) (err error) {
	arrived := time.Now()
	l.auditing.Lock()
	defer l.auditing.Unlock()
	last := l.audit.last
	fresh := last == before || s.ID != last.ID || s.Revision >= last.Revision
	rewound := false
	if fresh {
		rewound, err = l.audit.admit(s)
		if err != nil {
			return err
		}
	}
	l.change(func() {
		if fresh {
			l.snapshot.State = s
			l.snapshot.Arrived = arrived
		}
		if rewound {
			l.notify(Notice{Text: "the server has gone back to an earlier point in the game"})
		}
		if streamed && !l.streaming && !l.gone {
			l.streaming = true
			l.snapshot.Trouble = ""
			signal(l.reconnected)
		}
	})
	return nil
}
