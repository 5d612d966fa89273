package app

import (
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// mailbox is how other goroutines reach the frame loop. Any goroutine may call its methods.
type mailbox struct {
	quitting atomic.Bool

	mu      sync.Mutex // guards the two below
	notices []string
	open    bool // GLFW is running, and may be woken
}

// wake does nothing once GLFW is gone, since a cancelled search may still be returning.
func (m *mailbox) wake() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.open {
		glfw.PostEmptyEvent()
	}
}

func (m *mailbox) setOpen(open bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.open = open
}

func (m *mailbox) post(notice string) {
	m.mu.Lock()
	m.notices = append(m.notices, notice)
	m.mu.Unlock()
	m.wake()
}

func (m *mailbox) takeNotices() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	notices := m.notices
	m.notices = nil
	return notices
}

func (m *mailbox) quit() {
	m.quitting.Store(true)
	m.wake()
}

// quitOnSignal makes Ctrl+C and a polite kill save the game. It returns what undoes that.
func (m *mailbox) quitOnSignal() (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		if _, received := <-signals; received {
			m.quit()
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
