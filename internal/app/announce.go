package app

import (
	"fmt"
	"io"
	"sync"
	"time"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/platform/speech"
)

const (
	maxUnread = 4096        // sentences that may wait for a reader that has stalled; later ones are dropped
	flushTime = time.Second // the longest that such a reader can hold up quitting
)

// announcer speaks sentences and prints them for --announce. The reader of a pipe is another
// program, so the printing has its own goroutine.
type announcer struct {
	voice   *speech.Voice // nil while speech is off
	closing sync.WaitGroup
	unread  chan string // nil without --announce
	printed chan struct{}
}

// newAnnouncer prints nothing if out is nil.
func newAnnouncer(out io.Writer) *announcer {
	if out == nil {
		return &announcer{}
	}
	a := &announcer{unread: make(chan string, maxUnread), printed: make(chan struct{})}
	go func() {
		defer crash.Guard()
		defer close(a.printed)
		for sentence := range a.unread {
			if _, err := fmt.Fprintln(out, sentence); err != nil {
				return // a reader that has gone is no reason to stop playing
			}
		}
	}()
	return a
}

func (a *announcer) say(sentence string) {
	select {
	case a.unread <- sentence:
	default:
	}
	a.voice.Say(sentence)
}

func (a *announcer) setSpeech(on bool) {
	switch {
	case on && a.voice == nil:
		a.voice = speech.New()
	case !on && a.voice != nil:
		a.closing.Go(a.voice.Close) // which waits for the program that is speaking to end
		a.voice = nil
	}
}

func (a *announcer) close() {
	a.setSpeech(false)
	a.closing.Wait()
	if a.unread == nil {
		return
	}
	close(a.unread)
	select {
	case <-a.printed:
	case <-time.After(flushTime):
	}
}
