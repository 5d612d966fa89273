package server

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// record is what is stored of a game. A change is made to a copy, which counts once it is on disk.
type record struct {
	id      string
	variant variant.Name
	seed    int64 // the bits of a uint64, which SQLite lacks
	clock   string
	creator string    // the hash of the creator's token
	tokens  [2]string // hashes, empty for a free seat

	names    [2]string
	features [2]online.Features // of each seat's client

	course
	outcome rules.Outcome

	drawOffer    online.Color
	nextOffer    [2]int // the first ply at which a side may offer a draw
	rematchOffer online.Color
	rematch      string
	updated      int64 // in Unix microseconds

	takebackOffer online.Color
	nextTakeback  [2]int // the first ply at which a side may ask for one
	takebacks     int
}

// course is the part of a record that follows from the actions and their times.
type course struct {
	actions string // each followed by a space
	actors  string // w or b for each action
	actor   rules.Color
	turns   int // finished ones
	midTurn bool
	left    [2]time.Duration // when the clock last started or stopped
	delay   [2]time.Duration // what remained then of this turn's
}

func newRecord(name variant.Name, control timecontrol.Control) (record, error) {
	var bits [8]byte
	if name != variant.Standard {
		rand.Read(bits[:])
	}
	seed := binary.LittleEndian.Uint64(bits[:])
	start, err := name.Start(seed)
	if err != nil {
		return record{}, err
	}
	r := record{variant: name, seed: int64(seed), clock: control.String()}
	r.begin(start)
	return r, nil
}

// begin sets the course back to before the first action.
func (r *record) begin(start variant.Position) {
	r.course = course{actor: start.Actor()}
	r.setClocks(r.control().Start())
}

func (r *record) ply() int { return len(r.actors) }

// plyOf returns the ply at which an offer or an answer was made. One that names none was made now.
func (r *record) plyOf(q online.Request) int {
	if q.Ply == nil {
		return r.ply()
	}
	return min(r.ply(), *q.Ply)
}

func (r *record) joined() bool { return r.tokens[0] != "" && r.tokens[1] != "" }

// control returns no clock for a text that newRecord did not write. Loading refuses such a record.
func (r *record) control() timecontrol.Control {
	control, err := timecontrol.Parse(r.clock)
	if err != nil {
		return timecontrol.Control{}
	}
	return control
}

// clocks counts each side's moves from the turns, which alternate from White.
func (r *record) clocks() timecontrol.Clocks {
	begun := r.turns
	if r.midTurn {
		begun++
	}
	return timecontrol.Clocks{
		{Left: r.left[rules.White], Delay: r.delay[rules.White], Moves: (begun + 1) / 2},
		{Left: r.left[rules.Black], Delay: r.delay[rules.Black], Moves: begun / 2},
	}
}

func (r *record) setClocks(clocks timecontrol.Clocks) {
	for side, clock := range clocks {
		r.left[side] = clock.Left
		r.delay[side] = clock.Delay
	}
}

// untilFlag returns how long the actor's clock can run.
func (r *record) untilFlag() time.Duration { return r.clocks()[r.actor].UntilFlag() }

// ticking is true once each side has finished a turn.
func (r *record) ticking() bool {
	return r.turns >= 2 && !r.outcome.Over() && r.clock != timecontrol.Control{}.String()
}

func (r *record) list() []variant.Action {
	actions := make([]variant.Action, 0, r.ply())
	for action := range strings.FieldsSeq(r.actions) {
		actions = append(actions, variant.Action(action))
	}
	return actions
}

func initial(side rules.Color) string { return "wb"[side : side+1] }

// played reports whether a side played that action at that ply.
func (r *record) played(side rules.Color, ply int, action variant.Action) bool {
	return ply < r.ply() && r.actors[ply:ply+1] == initial(side) && r.list()[ply] == action
}

// add appends the actor's step.
func (r *record) add(before variant.Position, step variant.Step) {
	side := before.Actor()
	endsTurn := step.After.Turn() != before.Turn()
	r.setClocks(r.control().Press(r.clocks(), timecontrol.Action{By: side, OpensTurn: !r.midTurn, EndsTurn: endsTurn}))
	r.actions += string(step.Action) + " "
	r.actors += initial(side)
	r.actor = step.After.Actor()
	r.midTurn = !endsTurn
	if endsTurn {
		r.turns++
	}
	if r.drawOffer == online.ColorOf(side.Other()) {
		r.drawOffer = ""
	}
	r.takebackOffer = ""
	if outcome := step.After.Outcome(); outcome.Over() {
		r.end(outcome)
	}
}

func (r *record) end(o rules.Outcome) {
	r.outcome = o
	r.takebackOffer = ""
	r.drawOffer = ""
}

// replay returns the last position, and checks the record against it.
func (r *record) replay() (variant.Position, error) {
	position, err := r.variant.Start(uint64(r.seed))
	if err != nil {
		return nil, err
	}
	var actors strings.Builder
	for ply, action := range r.list() {
		step, err := position.Play(action)
		if err != nil {
			return nil, fmt.Errorf("at ply %d, %w", ply, err)
		}
		actors.WriteString(initial(position.Actor()))
		position = step.After
	}
	if o := position.Outcome(); actors.String() != r.actors || position.Actor() != r.actor || o.Over() && o != r.outcome {
		return nil, fmt.Errorf("the turn or the result does not fit its %d actions", actors.Len())
	}
	return position, nil
}
