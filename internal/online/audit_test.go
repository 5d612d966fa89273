package online

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/variant"
)

func goodState() *State {
	return &State{
		ID: "K7QM-2XPD", Variant: variant.Standard, Clock: "5+3", Seats: Pair[Seat]{Seat{Taken: true}, Seat{Taken: true}},
		Actions: []variant.Action{"f2f3", "e7e5", "g2g4"}, Actor: Black, Running: Black,
		Clocks: Pair[int64]{303000, 300000}, Result: "*", Reason: "ongoing",
	}
}

func newAudit() *audit { return &audit{ticket: Ticket{ID: "K7QM-2XPD", Color: White}} }

func TestStatesAreHeldToTheRules(t *testing.T) {
	end := func(s *State, result, reason string) {
		s.Result = result
		s.Reason = reason
		s.Actor = ""
		s.Running = ""
	}
	for name, spoil := range map[string]func(*State){
		"another game":    func(s *State) { s.ID = "AAAA-AAAA" },
		"another variant": func(s *State) { s.Variant = "go" },
		"another seed":    func(s *State) { s.Seed++ },
		"another clock":   func(s *State) { s.Clock = "9+9" },
		"no seat":         func(s *State) { s.Seats.White.Taken = false },
		"an illegal move": func(s *State) { s.Actions = append(s.Actions, "d8h5") },
		"an altered move": func(s *State) { s.Actions[0] = "f2f5" },
		"the wrong actor": func(s *State) {
			s.Actor = White
			s.Running = White
		},
		"the wrong clock":   func(s *State) { s.Running = White },
		"negative time":     func(s *State) { s.Clocks.White = -1 },
		"endless time":      func(s *State) { s.Clocks.Black = 1 << 62 },
		"an unknown result": func(s *State) { s.Result = "2-0" },
		"a false mate":      func(s *State) { end(s, "1-0", "checkmate") },
		"an unnoticed mate": func(s *State) {
			s.Actions = append(s.Actions, "d8h4")
			s.Actor = White
			s.Running = White
		},
		"a stolen mate":           func(s *State) { s.Actions = append(s.Actions, "d8h4"); end(s, "1-0", "checkmate") },
		"an agreed win":           func(s *State) { end(s, "1-0", "agreement") },
		"a drawn resignation":     func(s *State) { end(s, "1/2-1/2", "agreement"); s.Resigned = true },
		"a resigned game in play": func(s *State) { s.Resigned = true },
		"a stranger's offer":      func(s *State) { s.DrawOffer = "red" },
		"a path as rematch":       func(s *State) { end(s, "1-0", "resignation"); s.Rematch = "../../x" },
	} {
		a := newAudit()
		good := goodState()
		bad := goodState()
		if _, err := a.admit(good); err != nil {
			t.Fatal(err)
		}
		spoil(bad)
		if _, err := a.admit(bad); err == nil || a.last != good {
			t.Errorf("%s was admitted", name)
		}
	}
}

func TestAnEarlierStateIsARewind(t *testing.T) {
	a := newAudit()
	earlier := goodState()
	earlier.Actions = earlier.Actions[:1]
	for i, s := range []*State{goodState(), earlier, goodState()} {
		if rewound, err := a.admit(s); err != nil || rewound != (i == 1) {
			t.Errorf("state %d: got %v, %v", i, rewound, err)
		}
	}
}

func TestEventsAreReadAsBrowsersReadThem(t *testing.T) {
	var got []string
	err := readEvents(strings.NewReader(":\n\nid: 1\r\ndata: a\r\ndata:b\r\n\r\nevent: chat\ndata: c\n\ndata: d\n\ndata: cut"), func() {}, func(data []byte) error {
		got = append(got, strings.Join(strings.Fields(string(data)), ""))
		return nil
	})
	if !slices.Equal(got, []string{"ab", "d"}) || !errors.Is(err, io.EOF) {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzStream(f *testing.F) {
	good, err := json.Marshal(goodState())
	if err != nil {
		f.Fatal(err)
	}
	f.Add("id: 1\ndata: " + string(good) + "\n\n:\n\ndata: " + string(good) + "\n\n")
	f.Fuzz(func(t *testing.T, stream string) {
		a := newAudit()
		end := readEvents(strings.NewReader(stream), func() {}, func(data []byte) error {
			var s State
			if json.Unmarshal(data, &s) != nil {
				return nil
			}
			if _, err := a.admit(&s); err == nil && s.Outcome().Over() == s.Actor.isSide() {
				t.Errorf("admitted %+v", s)
			}
			return nil
		})
		if end == nil {
			t.Error("the stream ended with no error")
		}
	})
}
