// Package uci speaks the Universal Chess Interface from both ends: Serve offers
// the built-in engine to other programs, and a Client drives an outside engine.
package uci

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/engine/board"
)

// StartTime is how long an engine may take to be ready. Some load large networks or tables first.
const StartTime = 30 * time.Second

// Client drives an engine in a child process. Only Close may be called while
// another method runs. After any error the client is fit only for Stop or Close.
type Client struct {
	Name    string // what the engine calls itself
	process *process
	options map[string]option // by lower-case name
}

// option holds the range of a numeric option, and is zero for any other.
type option struct{ min, max int }

// Start runs an engine and waits, for as long as ctx allows, until it has
// introduced itself. The process lives until Close, or until this one dies.
func Start(ctx context.Context, path string, args ...string) (*Client, error) {
	p, err := startProcess(path, args)
	if err != nil {
		return nil, err
	}
	c := &Client{process: p, options: map[string]option{}}
	if err := c.ask(ctx, "uci", "uciok", c.readIdentity); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close ends the engine's process at once.
func (c *Client) Close() { c.process.close() }

// ask sends a command and passes each line to onLine, up to and including the one
// that begins with the word last.
func (c *Client) ask(ctx context.Context, command, last string, onLine func(words []string)) error {
	if err := c.process.send(ctx, command); err != nil {
		return err
	}
	for {
		line, err := c.process.receive(ctx)
		if err != nil {
			return err
		}
		if words := strings.Fields(line); len(words) > 0 {
			onLine(words)
			if words[0] == last {
				return nil
			}
		}
	}
}

func (c *Client) readIdentity(words []string) {
	line := strings.Join(words, " ")
	if name, ok := strings.CutPrefix(line, "id name "); ok {
		c.Name = name
	}
	if rest, ok := strings.CutPrefix(line, "option name "); ok {
		name, details, _ := strings.Cut(rest, " type ")
		words := strings.Fields(details)
		c.options[strings.ToLower(name)] = option{numberAfter(words, "min"), numberAfter(words, "max")}
	}
}

// Has reports whether the engine offers an option.
func (c *Client) Has(name string) bool {
	_, offered := c.options[strings.ToLower(name)]
	return offered
}

// Set sets an option that the engine offers, keeping a number within its range.
func (c *Client) Set(ctx context.Context, name, value string) error {
	o, offered := c.options[strings.ToLower(name)]
	if !offered {
		return fmt.Errorf("%s has no option %q", c.Name, name)
	}
	if n, err := strconv.Atoi(value); err == nil && o.min < o.max {
		value = strconv.Itoa(min(max(n, o.min), o.max))
	}
	// One line, whatever the value holds: it cannot become a second command.
	words := strings.Fields("setoption name " + name + " value " + value)
	return c.process.send(ctx, strings.Join(words, " "))
}

// SetIfOffered is Set for an option that an engine may well lack.
func (c *Client) SetIfOffered(ctx context.Context, name, value string) error {
	if !c.Has(name) {
		return nil
	}
	return c.Set(ctx, name, value)
}

// Stop ends a Search that was cancelled and drops its answer, so that the client can be used again.
func (c *Client) Stop(ctx context.Context) error {
	return c.ask(ctx, "stop", "bestmove", func([]string) {})
}

// NewGame tells the engine to forget its last game and waits until it is ready.
func (c *Client) NewGame(ctx context.Context) error {
	return c.ask(ctx, "ucinewgame\nisready", "readyok", func([]string) {})
}

// Search asks for a move. If stopAfter is positive, an engine that is still
// thinking after that long is told to stop and answer.
func (c *Client) Search(ctx context.Context, g *board.Game, limits Go, stopAfter time.Duration) (Answer, error) {
	return c.Stream(ctx, g, limits, stopAfter, func(Info) {})
}

// Stream is Search, and passes on each line that the engine reports meanwhile.
func (c *Client) Stream(ctx context.Context, g *board.Game, limits Go, stopAfter time.Duration, each func(Info)) (Answer, error) {
	if stopAfter > 0 {
		timer := time.AfterFunc(stopAfter, func() {
			// A caller cancels the context once it has its answer, which during a write would kill a sound engine.
			if c.process.send(context.WithoutCancel(ctx), "stop") != nil {
				c.process.close() // so that the read below fails too
			}
		})
		defer timer.Stop()
	}
	var a Answer
	err := c.ask(ctx, "position "+g.UCI()+"\n"+limits.String(), "bestmove", func(words []string) {
		a.readLine(words)
		if info, ok := parseInfo(words); ok {
			each(info)
		}
	})
	return a, err
}

// numberAfter returns the number that follows key, or zero if there is none.
func numberAfter(words []string, key string) int {
	for i := 1; i < len(words); i++ {
		if words[i-1] == key {
			n, err := strconv.Atoi(words[i])
			if errors.Is(err, strconv.ErrSyntax) {
				return 0
			}
			return n // the nearest int, if it is out of range
		}
	}
	return 0
}

// Fault words an error from Start or a Client, to follow the engine's name in a sentence.
func Fault(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, exec.ErrNotFound):
		return "was not found"
	case errors.Is(err, context.DeadlineExceeded):
		return "did not answer in time"
	case errors.Is(err, errExited):
		return "stopped running"
	}
	return "could not be started"
}
