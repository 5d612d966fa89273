package uci

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"sync"

	"grandmastergrid/internal/platform/crash"
)

// errExited means that the engine's process ended or closed its output.
var errExited = errors.New("the engine stopped running")

// process is a child that is spoken to in lines. No method can be blocked for
// longer than its context allows, whatever the child does.
type process struct {
	input, output *os.File
	lines         chan string   // closed when the output ends
	closing       chan struct{} // closed to end the child
	reaped        chan struct{}
	once          sync.Once
}

func startProcess(path string, args []string) (*process, error) {
	childIn, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer closeAll(childIn)
	output, childOut, err := os.Pipe()
	if err != nil {
		closeAll(input)
		return nil, err
	}
	defer closeAll(childOut)

	p := &process{input: input, output: output, lines: make(chan string, 64), closing: make(chan struct{}), reaped: make(chan struct{})}
	cmd := exec.Command(path, args...)
	cmd.Stdin, cmd.Stdout = childIn, childOut
	started := make(chan error)
	go p.supervise(cmd, started)
	if err := <-started; err != nil {
		closeAll(input, output)
		return nil, err
	}
	go p.read()
	return p, nil
}

// supervise keeps its thread for the child's whole life, because Linux sends
// the parent-death signal when the thread that started the child ends.
func (p *process) supervise(cmd *exec.Cmd, started chan<- error) {
	defer crash.Guard()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.reaped)
	kill, err := startConfined(cmd)
	started <- err
	if err != nil {
		return
	}
	<-p.closing
	killErr := kill()
	err = cmd.Wait()
	if cmd.ProcessState == nil { // otherwise it has ended, and its status says only that it was killed
		log.Printf("the engine could not be ended: %v", errors.Join(killErr, err))
	}
}

func (p *process) read() {
	defer crash.Guard()
	defer close(p.lines)
	reader := bufio.NewReaderSize(p.output, 1<<14)
	for {
		line, err := readLine(reader)
		if err != nil {
			return
		}
		select {
		case p.lines <- line:
		case <-p.closing:
			return
		}
	}
}

// send writes one line. A child that has stopped reading is ended when ctx is.
func (p *process) send(ctx context.Context, line string) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	defer context.AfterFunc(ctx, p.close)()
	if _, err := io.WriteString(p.input, line+"\n"); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return errExited
	}
	return nil
}

func (p *process) receive(ctx context.Context) (string, error) {
	select {
	case line, open := <-p.lines:
		if open {
			return line, nil
		}
		if ctx.Err() == nil {
			return "", errExited
		}
	case <-ctx.Done():
	}
	return "", ctx.Err()
}

// close kills the child and waits until it is gone. An engine keeps nothing
// that a polite quit would save, and some crash on it.
func (p *process) close() {
	p.once.Do(func() {
		close(p.closing)
		<-p.reaped
		closeAll(p.input, p.output)
	})
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		if err := pipe.Close(); err != nil {
			log.Printf("the engine's pipe could not be closed: %v", err)
		}
	}
}

// readLine returns the next line. One that overflows the reader's buffer is
// junk, and comes back empty rather than filling memory.
func readLine(r *bufio.Reader) (string, error) {
	line, more, err := r.ReadLine()
	if !more {
		return string(line), err
	}
	for more && err == nil {
		_, more, err = r.ReadLine()
	}
	return "", err
}
