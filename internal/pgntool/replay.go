package pgntool

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"runtime/debug"

	"grandmastergrid/rules/pgn"
)

// maxPending bounds the summed Size of the records being replayed, and so the
// memory. A larger record is replayed alone.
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

func (j *job) run(record *pgn.Record, f format) {
	defer close(j.done)
	game, err := record.Game()
	if j.notes, j.err = game.Notes, err; err == nil {
		j.err = f(&j.text, record.Number, game)
	}
}

// replayAll replays games on every core, and delivers them in the file's order.
func replayAll(reader *pgn.Reader, f format, deliver func(*job) error) error {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(memoryLimit))

	var queue []*job
	var pending int
	// drain delivers games until at most so many, of so many bytes, are left.
	drain := func(jobs, size int) error {
		for len(queue) > jobs || (len(queue) > 0 && pending > size) {
			j := queue[0]
			queue[0], queue, pending = nil, queue[1:], pending-j.size
			<-j.done
			if err := deliver(j); err != nil {
				return err
			}
		}
		return nil
	}
	window := 4 * runtime.GOMAXPROCS(0)
	for {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return drain(0, 0)
		}
		if err != nil {
			return errors.Join(err, drain(0, 0))
		}
		if err := drain(window, maxPending-record.Size); err != nil {
			return err
		}
		j := &job{size: record.Size, done: make(chan struct{})}
		queue, pending = append(queue, j), pending+j.size
		go j.run(record, f)
	}
}
