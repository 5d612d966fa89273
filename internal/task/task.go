// Package task runs slow work off the main thread, which collects the answer without ever waiting.
package task

import (
	"context"

	"grandmastergrid/internal/platform/crash"
)

// Task holds at most one piece of work. The zero value is idle. Each start has a channel of its own,
// so the answer of work that was stopped or replaced can never be collected.
type Task[T any] struct {
	cancel context.CancelFunc
	answer chan T
}

// Start replaces any earlier work, and calls wake once the answer is ready.
func (t *Task[T]) Start(wake func(), work func(context.Context) T) {
	t.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	answer := make(chan T, 1)
	t.cancel = cancel
	t.answer = answer
	go func() {
		defer crash.Guard()
		answer <- work(ctx)
		wake()
	}()
}

// Stop cancels the work and forgets its answer.
func (t *Task[T]) Stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = Task[T]{}
}

// Running reports whether an answer is still to be collected.
func (t *Task[T]) Running() bool { return t.answer != nil }

// Poll returns the answer, once.
func (t *Task[T]) Poll() (answer T, ready bool) {
	select {
	case answer = <-t.answer:
		t.Stop()
		return answer, true
	default:
		return answer, false
	}
}
