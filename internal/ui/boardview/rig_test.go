package boardview

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// rig is a board view with no screen, table or clock: it plays each action that comes out.
type rig struct {
	*testing.T
	env  *ui.Env
	view *View

	state    State
	sounds   []cue.Kind
	acted    []string
	premoves []string
}

func (r *rig) Wake()               {}
func (r *rig) Sound(c cue.Cue)     { r.sounds = append(r.sounds, c.Kind) }
func (r *rig) Announce(string)     {}
func (r *rig) RequestPaste()       {}
func (r *rig) SetClipboard(string) {}

// blank stands at the bottom of the stack.
type blank struct{ ui.Screen }

func (blank) Traits() ui.Traits { return ui.Traits{} }

// board shows a position in which White is the player's, from a FEN unless that is empty.
func board(t *testing.T, fen string) *rig {
	position, err := rules.ParseFEN(cmp.Or(fen, rules.Start().FEN()))
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{T: t}
	r.env = ui.NewEnv(r, time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC))
	r.env.Stack.SetBottom(blank{})
	r.env.Resize(draw.Point{1280, 720}, 1, 1)
	r.view = New(r.env, scene.Look{Theme: theme.All[0]}, new("player"))
	r.state = State{Position: variant.ChessPosition{Position: position}, Sides: [2]bool{true, false}}
	r.set()
	r.pass(time.Minute)
	return r
}

// set gives the view the state, with the legal actions on White's turn.
func (r *rig) set() {
	r.state.Layout = variant.Layout(r.state.Position)
	r.state.Actions = nil
	if r.state.Position.Actor() == rules.White {
		r.state.Actions = r.state.Position.Actions()
		r.state.Premoves = false
	}
	r.view.Set(r.state)
	r.pass(0)
}

func (r *rig) pass(d time.Duration) {
	r.env.Now = r.env.Now.Add(d)
	r.view.Update()
	c := r.env.Widgets
	c.Begin()
	r.view.Layout(c.Window())
	r.view.LayoutAbove(c.Window())
	c.End()
	r.view.Highlight()
}

// play makes a move, and leaves it being shown as a battle if it captures.
func (r *rig) play(action variant.Action) {
	r.Helper()
	step, err := r.state.Position.Play(action)
	if err != nil {
		r.Fatal(err)
	}
	r.state.Before = r.state.Position
	r.state.Position = step.After
	r.state.Step = &step
	r.state.Cinematic = true
	r.set()
}

func (r *rig) send(events ...event.Event) {
	for _, e := range events {
		if !r.view.Preview(e) {
			r.view.Interrupt(e)
			r.view.Handle(e, func(rune) func() { return nil })
		}
		for choice, ok := r.view.Next(); ok; choice, ok = r.view.Next() {
			switch choice.Kind {
			case Acted:
				r.acted = append(r.acted, string(choice.Action))
			case Premoved:
				r.premoves = append(r.premoves, choice.Move.String())
			}
		}
		r.set()
	}
}

func (r *rig) at(name string) draw.Point {
	sq, _ := rules.ParseSquare(name)
	return r.view.scene.Aim(sq)
}

func (r *rig) tap(squares string) {
	for name := range strings.FieldsSeq(squares) {
		r.send(event.Event{Kind: event.Press, At: r.at(name)}, event.Event{Kind: event.Tap, At: r.at(name)})
	}
}

// grab presses on a square and drags towards another, without letting go.
func (r *rig) grab(from, to string) {
	start := r.at(from)
	r.send(event.Event{Kind: event.Press, At: start}, event.Event{Kind: event.Drag, From: start, At: r.at(to), Delta: r.at(to).Sub(start)})
}

func (r *rig) drop(to string) { r.send(event.Event{Kind: event.DragEnd, At: r.at(to)}) }

func (r *rig) write(text string) {
	for _, letter := range text {
		r.send(event.Event{Kind: event.Text, Rune: letter})
	}
}

func (r *rig) press(keys ...event.Key) {
	for _, key := range keys {
		r.send(event.Event{Kind: event.KeyDown, Key: key})
	}
}

func (r *rig) wantActed(actions string) {
	r.Helper()
	if got := strings.Join(r.acted, " "); got != actions {
		r.Errorf("acted %q, want %q", got, actions)
	}
}

func (r *rig) wantCameraAtRest() {
	r.Helper()
	r.pass(time.Minute)
	if yaw, _, _ := r.view.Camera.Angles(); yaw != 0 {
		r.Errorf("the camera has turned to %g degrees", yaw)
	}
}
