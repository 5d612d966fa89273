package uci

import (
	"context"
	"slices"
	"time"

	"grandmastergrid/internal/platform/crash"
)

// job is one go command.
type job struct {
	run    func(context.Context)
	ctx    context.Context
	cancel context.CancelFunc
	done   chan struct{}

	unlimited bool // it has no limit of its own, so that only stop ends it
	ponder    *ponder
}

// ponder is what a job needs until ponderhit.
type ponder struct {
	hit     chan struct{} // closed by ponderhit
	allowed time.Duration // how long to search from then on, or 0 for no time limit
}

func (j *job) finished() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// queue runs jobs one after another on its own goroutine, so that commands are read meanwhile. Only
// the goroutine that reads them may call its methods.
type queue struct {
	waiting chan *job
	jobs    []*job // those not known to have finished, oldest first
}

func newQueue() *queue {
	// A script that is this many searches ahead is read no further until one ends.
	const longest = 1024
	q := &queue{waiting: make(chan *job, longest)}
	go func() {
		defer crash.Guard()
		for j := range q.waiting {
			j.run(j.ctx)
			j.cancel()
			close(j.done)
		}
	}()
	return q
}

func (q *queue) add(j *job) {
	q.cancelEndless()
	j.ctx, j.cancel = context.WithCancel(context.Background())
	j.done = make(chan struct{})
	q.jobs = append(slices.DeleteFunc(q.jobs, (*job).finished), j)
	q.waiting <- j
}

func (q *queue) idle() bool {
	return len(q.jobs) == 0 || q.jobs[len(q.jobs)-1].finished()
}

// ponderHit turns a search on the opponent's time into an ordinary one.
func (q *queue) ponderHit() {
	for _, j := range q.jobs {
		if j.ponder == nil {
			continue
		}
		if j.ponder.allowed > 0 {
			time.AfterFunc(j.ponder.allowed, j.cancel)
		}
		close(j.ponder.hit)
		j.ponder = nil
	}
}

// cancelEndless cancels the jobs that would never end by themselves.
func (q *queue) cancelEndless() {
	for _, j := range q.jobs {
		if j.unlimited || j.ponder != nil {
			j.cancel()
		}
	}
}

// finish lets each job that has a limit reach it.
func (q *queue) finish() {
	q.cancelEndless()
	q.wait()
}

// stop returns once every job has answered.
func (q *queue) stop() {
	for _, j := range q.jobs {
		j.cancel()
	}
	q.wait()
}

func (q *queue) wait() {
	for _, j := range q.jobs {
		<-j.done
	}
	q.jobs = nil
}

func (q *queue) close() {
	q.stop()
	close(q.waiting)
}
