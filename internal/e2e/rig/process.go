package rig

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"
)

// A Process is a running program that ends, at the latest, with its test.
type Process struct {
	t              testing.TB
	cmd            *exec.Cmd
	stdout, stderr output
	done           chan struct{}
	waitErr        error // any but a failing exit status; set before done is closed
}

// Spawn starts a command and captures what it prints.
func Spawn(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t: t, cmd: cmd, done: make(chan struct{})}
	cmd.Stdout = &p.stdout
	cmd.Stderr = &p.stderr
	cmd.WaitDelay = time.Second // a child of its own may keep the pipes open
	dieWithParent(cmd)
	must(t, cmd.Start())
	go func() {
		defer close(p.done)
		err := cmd.Wait()
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			p.waitErr = err
		}
	}()
	t.Cleanup(p.stop)
	return p
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Stdout is what the process has written to standard output so far.
func (p *Process) Stdout() string { return p.stdout.from(0) }

// Stderr is what the process has written to standard error so far.
func (p *Process) Stderr() string { return p.stderr.from(0) }

// Running reports whether the process has yet to end.
func (p *Process) Running() bool {
	select {
	case <-p.done:
		return false
	default:
		return true
	}
}

// CPUTime is the processor time that the running process has used, to the nearest 10 ms.
func (p *Process) CPUTime() (used time.Duration) {
	p.t.Helper()
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.PID()))
	must(p.t, err)
	// After the name in brackets, the 12th and 13th fields count user and system ticks.
	for _, field := range bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])[11:13] {
		ticks, err := strconv.Atoi(string(field))
		must(p.t, err)
		used += time.Duration(ticks) * 10 * time.Millisecond
	}
	return used
}

// Resident is the memory that the running process occupies, in bytes.
func (p *Process) Resident() int {
	p.t.Helper()
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.PID()))
	must(p.t, err)
	pages, err := strconv.Atoi(string(bytes.Fields(text)[1]))
	must(p.t, err)
	return pages * os.Getpagesize()
}

// Abort ends a Go program with the stacks of its goroutines on standard error.
func (p *Process) Abort() {
	p.t.Helper()
	p.signal(syscall.SIGQUIT)
	p.Wait()
}

// Wait waits for the process to end and returns its exit status, which is -1 after a signal.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.done:
	case <-time.After(patience):
		p.t.Fatalf("%v did not end within %v\nstderr: %s", p.cmd.Args, patience, p.Stderr())
	}
	if p.waitErr != nil {
		p.t.Logf("waiting for %v: %v", p.cmd.Args, p.waitErr)
	}
	return p.cmd.ProcessState.ExitCode()
}

// Kill ends the process as kill -9 does.
func (p *Process) Kill() {
	p.signal(os.Kill)
	<-p.done
}

// signal does nothing to a process that has ended.
func (p *Process) signal(s os.Signal) {
	if err := p.cmd.Process.Signal(s); err != nil && !errors.Is(err, os.ErrProcessDone) {
		p.t.Logf("sending %v to %v: %v", s, p.cmd.Args, err)
	}
}

// stop asks first, so that a server can remove its socket.
func (p *Process) stop() {
	p.signal(syscall.SIGTERM)
	select {
	case <-p.done:
	case <-time.After(3 * time.Second):
		p.Kill()
	}
}

// await fails the test unless ready comes to hold while the process runs.
func (p *Process) await(what string, ready func() bool) {
	p.t.Helper()
	ok := false
	poll(func() bool {
		running := p.Running()
		ok = ready()
		return ok || !running
	})
	if !ok {
		p.t.Fatalf("waited in vain for %s from %v (running: %v)\nstderr: %s", what, p.cmd.Args, p.Running(), p.Stderr())
	}
}

// output is a buffer that can be read while a process writes to it.
type output struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buf.Write(p)
}

func (o *output) size() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buf.Len()
}

func (o *output) from(offset int) string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(o.buf.Bytes()[offset:])
}
