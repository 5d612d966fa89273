package play

// EventKind is what happened at the table.
type EventKind uint8

// The kinds of Event.
const (
	Started EventKind = iota // another game is on the table
	Forked                   // a finished game goes on differently, and so is another game
	Changed                  // the game should be saved
	Moved                    // show the latest move, then call Settle
	Shown                    // another position is in view
	Ended
	LowTime
	Hinted
	Linked // there is news of the connection to a friend
	Notice
)

// Event is one such happening. Only a Notice has Text.
type Event struct {
	Kind EventKind
	Text string
}

// Next returns the oldest event not yet taken.
func (t *Table) Next() (e Event, ok bool) {
	if len(t.events) == 0 {
		return e, false
	}
	e, t.events = t.events[0], t.events[1:]
	return e, true
}

func (t *Table) emit(kind EventKind) { t.events = append(t.events, Event{Kind: kind}) }

func (t *Table) notify(text string) { t.events = append(t.events, Event{Notice, text}) }
