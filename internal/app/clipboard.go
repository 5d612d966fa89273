package app

import (
	"context"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/platform/clipboard"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/words"
)

// holdTime is how long later input waits for a paste, so that Ctrl+V and then Enter act in that
// order. An owner that is working answers far sooner.
const holdTime = 500 * time.Millisecond

// clipboardRequests copies and pastes without making the main thread wait.
type clipboardRequests struct {
	mail      *mailbox
	reading   task.Task[clipboardText]
	holdUntil time.Time
	copied    bool
}

type clipboardText struct {
	text string
	err  error
}

func (c *clipboardRequests) copy(text string) {
	c.copied = true
	clipboard.Write(text, glfw.SetClipboardString, c.report)
}

func (c *clipboardRequests) requestPaste() {
	if c.reading.Running() {
		return
	}
	c.holdUntil = time.Now().Add(holdTime)
	time.AfterFunc(holdTime, c.mail.wake)
	c.reading.Start(c.mail.wake, func(ctx context.Context) clipboardText {
		text, err := clipboard.Read(ctx)
		return clipboardText{text, err}
	})
}

// takePaste returns the text that was asked for, once it has come.
func (c *clipboardRequests) takePaste() (event.Event, bool) {
	answer, ready := c.reading.Poll()
	if ready && answer.err != nil {
		c.report(answer.err)
		return event.Event{}, false
	}
	return event.Event{Kind: event.Paste, Text: answer.text}, ready
}

// holdsInput reports whether the player's input should wait for a paste.
func (c *clipboardRequests) holdsInput() bool {
	return c.reading.Running() && time.Now().Before(c.holdUntil)
}

func (c *clipboardRequests) report(err error) { c.mail.post(words.Sentence(err.Error())) }

// terminateGLFW ends GLFW, which may first wait to hand what was copied to another program.
func (c *clipboardRequests) terminateGLFW() {
	if c.copied {
		clipboard.HandOver(glfw.Terminate)
	} else {
		glfw.Terminate()
	}
}
