package boardview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// View is the board. Screens take turns with the one view, so that pieces and camera move on smoothly
// from one to the next. The screen that has the board calls Set in each Update, passes events to
// Handle, and takes what the player chose from Next.
type View struct {
	Camera *Camera

	env   *ui.Env
	scene *scene.Scene

	selection selection
	pointer   pointer
	cursor    cursor
	typing    typing
	promotion promotion
	showcase  showcase

	mood, lamp draw.Color // as last shown
	uncovered  draw.Rect  // in pixels, while a battle's letterbox hides the rest
	aims       aims

	annotations []draw.Annotation // memory that Marks uses again
}

// New returns an empty board. Its camera keeps to the Preset whose ID preset points at.
func New(env *ui.Env, look scene.Look, preset *string) *View {
	camera := &Camera{env: env, preset: preset}
	camera.scene = scene.New(look, camera.Preset().pitch)

	v := &View{Camera: camera, env: env, scene: camera.scene}
	v.selection = selection{env: env, selected: rules.NoSquare}
	v.pointer = pointer{scene: v.scene, selection: &v.selection, hover: rules.NoSquare, pressed: rules.NoSquare}
	v.cursor = cursor{env: env, camera: camera, selection: &v.selection, square: rules.NoSquare}
	v.typing = typing{env: env, camera: camera, selection: &v.selection}
	v.promotion = promotion{env: env, selection: &v.selection}
	v.showcase = showcase{env: env}
	return v
}

// Scene returns the picture of the board, for staging what is not a move, such as an arrival.
func (v *View) Scene() *scene.Scene { return v.scene }

// State returns what was last Set.
func (v *View) State() State { return v.selection.state }

// Reset readies the board for another game, seen from a side.
func (v *View) Reset(side rules.Color) {
	v.selection = selection{env: v.env, selected: rules.NoSquare}
	v.pointer.gesture = idle
	v.pointer.hover = rules.NoSquare
	v.cursor.square = rules.NoSquare
	v.typing.end()
	v.promotion.follow()
	v.scene.Finish()
	v.Camera.Face(side)
	if v.showcase.on { // the flight down must have a goal that keeps still
		v.scene.Swing(side)
		v.scene.Finish()
	}
}

// Set says what the board shows and allows from now on.
func (v *View) Set(state State) {
	was := &v.selection.state
	if state.Step != nil && state.Before == was.Position && state.Position != was.Position {
		// The camera keeps still for a player who is about to put a piece down.
		inHand := v.pointer.hasPiece() || v.selection.selected != rules.NoSquare
		standing := state.Layout
		standing.Fallen = [2]bool{}
		standing.Trapped = [2]bool{}
		v.Finish()
		v.scene.Act(*state.Step, standing, state.Cinematic && !inHand)
	}
	v.show(state.Layout)
	v.advance()

	if state.Covered && !was.Covered {
		v.typing.end()
		v.pointer.gesture = idle
	}
	v.selection.set(state)
	v.pointer.follow()
	v.promotion.follow()
}

// show slides the pieces to a layout. A mate is marked only once the move that gives it has been shown.
func (v *View) show(want draw.Layout) {
	shown := v.scene.Layout()
	standing := want
	standing.Fallen = shown.Fallen
	standing.Trapped = shown.Trapped
	if standing != shown || want != shown && !v.scene.Busy() {
		v.scene.Show(want)
	}
}

// Update moves the picture on to now, and runs a shortcut whose letter has waited long enough.
func (v *View) Update() {
	v.advance()
	v.typing.update()
}

func (v *View) advance() {
	for _, sound := range v.scene.Advance(v.env.Now) {
		v.env.Host.Sound(sound)
	}
}

// Busy reports whether a move is being shown.
func (v *View) Busy() bool { return v.scene.Busy() }

// End stages the end of the game, which leaves the pieces in a layout.
func (v *View) End(layout draw.Layout, ending draw.Ending) {
	v.scene.End(layout, ending)
	v.advance()
}

// Suspense reports whether an ending is being shown, and has yet to reveal the result.
func (v *View) Suspense() bool { return v.scene.Suspense() }

// Finish ends the move being shown at once.
func (v *View) Finish() {
	v.scene.Finish()
	v.advance()
}

// Moving reports whether anything on the board is in motion.
func (v *View) Moving() bool {
	return v.scene.Moving() || v.showcase.sliding() || v.Promoting() && v.promotion.dialog.Traits().Moving
}

// Next returns the oldest choice not yet taken.
func (v *View) Next() (choice Choice, ok bool) {
	s := &v.selection
	if len(s.choices) == 0 {
		return Choice{}, false
	}
	choice = s.choices[0]
	s.choices = s.choices[1:]
	return choice, true
}

// Choose makes an action the player's choice, as for a button that answers a question.
func (v *View) Choose(action variant.Action) { v.selection.act(action) }

// Selected returns the square of the piece that is picked up, or NoSquare.
func (v *View) Selected() rules.Square { return v.selection.selected }

// Deselect puts that piece down, and takes back a pending move.
func (v *View) Deselect() { v.selection.cancelPending() }

// Pending returns the move that has been made, but in which way is still to be said; or the zero Move.
func (v *View) Pending() rules.Move { return v.selection.pending }

// Promoting reports whether the board is asking what a pawn becomes.
func (v *View) Promoting() bool { return v.promotion.dialog != nil }

// Targets returns the squares that a tap would move to, or answer a question with.
func (v *View) Targets() draw.Squares { return v.selection.targets | v.selection.answers() }

// Looking returns the square that the pointer or else the keyboard is on, or NoSquare.
func (v *View) Looking() rules.Square {
	switch {
	case v.pointer.hover != rules.NoSquare && !v.Busy():
		return v.pointer.hover
	case v.cursor.shown():
		return v.cursor.at()
	}
	return rules.NoSquare
}

// Typed returns the move being typed, if one is.
func (v *View) Typed() (text string, typing bool) { return string(v.typing.text), v.typing.open }

// Dragging reports whether the pointer is moving the camera or a piece.
func (v *View) Dragging() bool { return v.pointer.gesture == orbiting || v.pointer.gesture == carrying }

// Orbiting reports whether it is the camera.
func (v *View) Orbiting() bool { return v.pointer.gesture == orbiting }

// Pointing reports whether the pointer is over a square where a tap would do something.
func (v *View) Pointing() bool { return (v.selection.selectable | v.Targets()).Has(v.pointer.hover) }
