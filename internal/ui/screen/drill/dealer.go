package drill

import (
	"context"
	"runtime/debug"

	"grandmastergrid/internal/task"
	"grandmastergrid/internal/train/drill"
)

// dealer keeps the next start ready, since its tables can take a second or two to solve.
type dealer struct {
	drill *drill.Drill
	seed  func() uint64
	wake  func()

	task task.Task[*drill.Start]
	next *drill.Start
}

func (d *dealer) prepare(seed uint64, earlier *drill.Start) {
	wanted := d.drill
	d.next = nil
	d.task.Start(d.wake, func(ctx context.Context) *drill.Start {
		start, err := wanted.Deal(ctx, seed, earlier)
		if err != nil {
			return nil // it was stopped, and nobody waits for it
		}
		return start
	})
}

func (d *dealer) poll() {
	if start, ok := d.task.Poll(); ok {
		d.next = start
	}
}

func (d *dealer) working() bool { return d.task.Running() }

func (d *dealer) ready() bool { return d.next != nil }

// take returns the start that is ready, and sets to work on the one after it.
func (d *dealer) take() *drill.Start {
	start := d.next
	d.prepare(d.seed(), start)
	return start
}

// close gives the tables' memory back. An idle window allocates nothing, and so might not collect it for minutes.
func (d *dealer) close() {
	d.task.Stop()
	d.next = nil
	go debug.FreeOSMemory()
}
