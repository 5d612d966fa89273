package pgntool

import (
	"bytes"
	"errors"
	"runtime"
	"runtime/debug"
)

// maxPending bounds the summed size of the games being replayed, and so the
// memory. A larger game is replayed alone.
const maxPending = 256 << 10

// memoryLimit keeps the garbage of a huge game from doubling the memory used.
const memoryLimit = 64 << 20

// job is one game on its way to the output.
type job struct {
	size  int
	done  chan struct{} // closed once the fields below are set
	text  bytes.Buffer
	notes []string
	err   error
}

// queue holds the jobs that are started and not yet delivered, in the file's order.
type queue struct {
	jobs    []*job
	size    int
	deliver func(*job) error
}

func (q *queue) start(e entry, printGame printer) {
	j := &job{size: e.size(), done: make(chan struct{})}
	q.jobs = append(q.jobs, j)
	q.size += j.size
	go func() {
		defer close(j.done)
		j.notes, j.err = printGame(&j.text, e)
	}()
}

// drain delivers games until at most so many, of so many bytes, are left.
func (q *queue) drain(jobs, size int) error {
	for len(q.jobs) > jobs || (len(q.jobs) > 0 && q.size > size) {
		j := q.jobs[0]
		q.jobs[0] = nil
		q.jobs = q.jobs[1:]
		q.size -= j.size
		<-j.done
		if err := q.deliver(j); err != nil {
			return err
		}
	}
	return nil
}

// printAll replays games on every core, and delivers them in the file's order.
func printAll(in input, printGame printer, deliver func(*job) error) error {
	previousLimit := debug.SetMemoryLimit(memoryLimit)
	defer debug.SetMemoryLimit(previousLimit)

	q := queue{deliver: deliver}
	maxJobs := 4 * runtime.GOMAXPROCS(0)
	for e, err := range in.entries() {
		if err != nil {
			return errors.Join(err, q.drain(0, 0))
		}
		if err := q.drain(maxJobs, maxPending-e.size()); err != nil {
			return err
		}
		q.start(e, printGame)
	}
	return q.drain(0, 0)
}
