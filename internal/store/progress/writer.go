package progress

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"grandmastergrid/internal/platform/crash"
)

// retryAfter is the time between tries while the file cannot be written.
const retryAfter = 5 * time.Second

// writer takes changes to the file in the background, and brings back what the file then holds.
type writer struct {
	file    *file
	wake    func()
	failing bool // the player has been told, and no write has worked since

	asked   chan struct{}      // holds at most one request for a turn
	flushes chan chan struct{} // each is closed after a turn; closing this ends the writer

	mu      sync.Mutex
	pending []change  // not in the file yet
	fresh   *document // the file after the last turn, until it is collected
}

func (w *writer) run() {
	defer crash.Guard()
	var retry <-chan time.Time
	for {
		select {
		case <-w.asked:
			w.turn()
		case <-retry:
			w.turn()
		case done, open := <-w.flushes:
			if !open {
				return
			}
			w.flushTurn(done)
		}
		retry = nil
		if w.failing && len(w.waiting()) > 0 {
			retry = time.After(retryAfter)
		}
	}
}

// flushTurn takes a turn if there is a reason for one.
func (w *writer) flushTurn(done chan struct{}) {
	defer close(done)
	select {
	case <-w.asked:
		w.turn()
	default:
		if len(w.waiting()) > 0 {
			w.turn()
		}
	}
}

// turn writes the pending changes, and reports a run of failures once.
func (w *writer) turn() {
	batch := w.waiting()
	d, err := w.file.update(batch)
	if err != nil {
		if !w.failing {
			w.file.notify(fmt.Sprintf("Your progress could not be saved: %v. The game will keep trying.", err))
		}
		w.failing = true
		return
	}
	if w.failing && len(batch) > 0 {
		w.file.notify("Your progress is saved again.")
	}
	w.failing = false
	w.mu.Lock()
	w.pending = w.pending[len(batch):]
	w.fresh = d
	w.mu.Unlock()
	w.wake()
}

func (w *writer) waiting() []change {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.pending)
}

func (w *writer) add(c change) {
	w.mu.Lock()
	w.pending = append(w.pending, c)
	w.mu.Unlock()
	w.ask()
}

// ask has a turn taken soon, and never waits.
func (w *writer) ask() {
	select {
	case w.asked <- struct{}{}:
	default:
	}
}

// collect returns the file as last seen with the pending changes made to it, or nil if there is no news.
func (w *writer) collect() *document {
	w.mu.Lock()
	defer w.mu.Unlock()
	d := w.fresh
	if d == nil {
		return nil
	}
	w.fresh = nil
	for _, apply := range w.pending {
		apply(d)
	}
	return d
}

// flush waits for a turn, and returns the number of changes that are still not in the file.
func (w *writer) flush() (unsaved int) {
	done := make(chan struct{})
	w.flushes <- done
	<-done
	return len(w.waiting())
}
