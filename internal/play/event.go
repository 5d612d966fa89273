package play

// EventKind is what happened at the table.
type EventKind uint8

// The kinds of Event.
const (
	Moved  EventKind = iota // show the latest move, then call Settle
	Jumped                  // another position is the latest: show it, then call Settle
	Ended
	LowTime
	Linked // there is news of the connection to a friend
	Notice
)

// Event is something that the player should see or hear. Only a Notice has Text.
type Event struct {
	Kind EventKind
	Text string
}

// Next returns the oldest event not yet taken.
func (t *Table) Next() (e Event, ok bool) {
	if len(t.events) == 0 {
		return Event{}, false
	}
	e = t.events[0]
	t.events = t.events[1:]
	return e, true
}

func (t *Table) emit(kind EventKind) {
	t.events = append(t.events, Event{Kind: kind})
}

// notify gives a Notice, unless the text is empty.
func (t *Table) notify(text string) {
	if text != "" {
		t.events = append(t.events, Event{Kind: Notice, Text: text})
	}
}
