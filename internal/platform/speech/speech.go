// Package speech reads sentences aloud in the system's own voice.
package speech

import (
	"context"
	"strings"
	"sync"
	"time"
	"unicode"

	"grandmastergrid/internal/platform/crash"
)

const (
	// backlog is how many sentences may wait: enough for a move and its answer,
	// and few enough that the voice never lags far behind the screen.
	backlog = 2

	// A program that outlasts both of these is taken to be stuck.
	timeToStart   = 10 * time.Second
	timePerLetter = 250 * time.Millisecond
)

// A Voice speaks one sentence at a time. Its methods may be called from any
// goroutine. A nil Voice is valid and silent.
type Voice struct {
	mu      sync.Mutex // makes dropping the oldest sentence and adding the newest one step
	waiting chan string
	stop    context.CancelFunc
	done    chan struct{}
}

// Available reports whether this system has a program that can speak.
func Available() bool { return len(installed()) > 0 }

// New returns a Voice, which is silent if none is Available.
func New() *Voice { return newVoice(installed(), timeToStart) }

func newVoice(programs []program, grace time.Duration) *Voice {
	ctx, stop := context.WithCancel(context.Background())
	v := &Voice{waiting: make(chan string, backlog), stop: stop, done: make(chan struct{})}
	go func() {
		defer crash.Guard()
		defer close(v.done)
		for {
			select {
			case sentence := <-v.waiting:
				programs = speak(ctx, programs, sentence, grace+time.Duration(len(sentence))*timePerLetter)
			case <-ctx.Done():
				return
			}
		}
	}()
	return v
}

// Say speaks a sentence after those before it. It never blocks: when too many
// are waiting, the oldest of them is dropped.
func (v *Voice) Say(sentence string) {
	sentence = plain(sentence)
	if v == nil || sentence == "" {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.waiting) == backlog {
		select {
		case <-v.waiting:
		default:
		}
	}
	v.waiting <- sentence
}

// Close ends the program that is speaking, and the Voice with it.
func (v *Voice) Close() {
	if v != nil {
		v.stop()
		<-v.done
	}
}

// speak tries each program in turn. It returns them with the one that worked
// first, so that a broken one delays only one sentence.
func speak(ctx context.Context, programs []program, sentence string, limit time.Duration) []program {
	for range programs {
		if err := programs[0].say(ctx, sentence, limit); err == nil {
			break
		}
		programs = append(programs[1:], programs[0])
	}
	return programs
}

// plain leaves only text to be read: speech programs take control characters,
// and anything in double square brackets, as commands.
func plain(sentence string) string {
	return strings.Join(strings.FieldsFunc(sentence, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '[' || r == ']'
	}), " ")
}
