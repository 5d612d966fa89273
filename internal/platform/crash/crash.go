// Package crash turns a panic into a report, a saved game and one sentence.
//
// Go lets no goroutine catch another's panic, so each of ours begins with
//
//	defer crash.Guard()
//
// What no guard can catch, such as a fault in a driver, ends the process at once. The runtime then
// writes its trace to a file, from which the next run makes the report.
package crash

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// timeToSave is how long a program has to save and end after a panic.
const timeToSave = 10 * time.Second

// A Watch is told of the process's panics.
type Watch struct {
	folder    folder
	quit      func()
	showError func(error)
	traceErr  error // why the runtime cannot write a trace to the folder, if it cannot

	mu    sync.Mutex
	err   error // says where the first panic's report is
	limit *time.Timer
}

var current atomic.Pointer[Watch]

// Start keeps reports in dir. At the first panic it calls quit, from any goroutine, and the program
// should then save and call Stop. If it is stuck, the error goes to showError and the process exits.
//
// If an earlier run crashed, earlier is the path of its report, this once.
func Start(dir string, quit func(), showError func(error)) (w *Watch, earlier string) {
	w = &Watch{folder: folder(dir), quit: quit, showError: showError}
	earlier = w.folder.collect()
	w.traceErr = w.folder.receiveFatalTraces()
	current.Store(w)
	return w, earlier
}

// Stop ends the watch. If there was a panic, it returns the error that says where the report is.
func (w *Watch) Stop() error {
	current.CompareAndSwap(w, nil)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.limit != nil {
		w.limit.Stop()
	}
	return w.err
}

// Guard must be deferred. It ends a panic and hands it to the watch. With no watch, the panic goes on.
func Guard() {
	if w := current.Load(); w != nil {
		if cause := recover(); cause != nil {
			w.record(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		}
	}
}

// Try calls do under a Guard, and reports whether it ran to its end.
func Try(do func()) (finished bool) {
	defer Guard()
	do()
	return true
}

// record keeps only the first panic, since any others follow from it.
func (w *Watch) record(trace string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.err != nil {
		return
	}
	if w.traceErr != nil {
		trace += fmt.Sprintf("\nA fatal error would have left no report: %v\n", w.traceErr)
	}
	if path, err := w.folder.add(trace); err == nil {
		w.err = fmt.Errorf("the game has crashed; start it again to play on, and find the report in %s", path)
	} else {
		fmt.Fprint(os.Stderr, trace)
		w.err = fmt.Errorf("the game has crashed, and no report could be written (%w); start it again to play on", err)
	}
	w.limit = time.AfterFunc(timeToSave, func() {
		w.showError(w.Stop())
		os.Exit(1)
	})
	w.quit()
}
