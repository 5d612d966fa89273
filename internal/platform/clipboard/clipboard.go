// Package clipboard keeps the main thread from waiting on the program that owns the clipboard.
//
// The clipboard is not a store: reading it asks the program that last copied, which may be hung.
// GLFW would wait for that answer for ever.
package clipboard

import (
	"context"
	"errors"
	"fmt"
	"time"

	"grandmastergrid/internal/platform/crash"
)

const (
	patience = 1500 * time.Millisecond // how long the owner may stay silent
	maxBytes = 64 << 20
)

// The errors of Read are sentences for the player.
var (
	ErrNoAnswer = errors.New("the program that holds the clipboard does not answer; copy the text again")
	ErrTooLarge = fmt.Errorf("the clipboard holds more than %d MiB; save the text as a file and open that", maxBytes>>20)
)

// Read returns the clipboard's text, which is empty if it holds none. It gives up once the owner
// has been silent for 1.5 s. It must not be called on the main thread, which answers for the game
// when the game is the owner.
func Read(ctx context.Context) (string, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(patience, func() { cancel(ErrNoAnswer) })
	defer silence.Stop()

	type answer struct {
		text string
		err  error
	}
	// Not every system's call can be cancelled, so it gets a goroutine that can be left behind.
	answered := make(chan answer, 1)
	go func() {
		defer crash.Guard()
		text, err := read(ctx, func() { silence.Reset(patience) })
		answered <- answer{text, err}
	}()
	select {
	case a := <-answered:
		if ctx.Err() != nil {
			return "", context.Cause(ctx)
		}
		if len(a.text) > maxBytes {
			return "", ErrTooLarge
		}
		return a.text, a.err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
