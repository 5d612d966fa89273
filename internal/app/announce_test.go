package app

import (
	"io"
	"strings"
	"testing"
)

func TestAnnouncementsArePrintedInOrderBeforeClosing(t *testing.T) {
	var out strings.Builder
	a := newAnnouncer(&out)
	a.say("One.")
	a.say("Two.")
	a.close()
	if out.String() != "One.\nTwo.\n" {
		t.Errorf("printed %q", out.String())
	}
}

func TestStalledReaderHoldsNothingUp(t *testing.T) {
	reader, writer := io.Pipe()
	defer reader.Close()
	a := newAnnouncer(writer)
	for range 2 * maxUnread {
		a.say("Check.")
	}
	a.close()
	if len(a.unread) < maxUnread-1 {
		t.Errorf("only %d sentences are waiting, so the reader did not stall", len(a.unread))
	}
}
