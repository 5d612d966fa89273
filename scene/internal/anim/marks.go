package anim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// Marks is what the interface wants marked on the board, and the state that follows it at a steady pace.
type Marks struct {
	draw.Highlights
	Eased, Wanted Easing

	hand       geom.Vec // where the dragged piece is, or was let go
	handSquare rules.Square
}

// Easing says how far each thing has come that follows the highlights, from 0 to 1.
type Easing struct {
	Lift, Fade     [64]float32 // of the piece on each square
	Dots, Hand     float32
	Shelves, Shops [2]float32
	Mood, Lamp     draw.Color
}

// Set changes the highlights. The dots of a new selection grow afresh.
func (m *Marks) Set(highlights draw.Highlights) {
	if highlights.Selected != m.Selected {
		m.Eased.Dots = 0
	}
	m.Highlights = highlights
}

// Want derives Wanted from the highlights and the captured pieces.
func (m *Marks) Want(lens *camera.Lens, taken *Taken) {
	m.Wanted = Easing{Dots: 1, Mood: m.Mood, Lamp: m.Lamp}
	for color, counts := range taken {
		m.Wanted.Shelves[color] = float32(min(slices.Max(counts[:]), 1))
	}
	if m.Selected == rules.NoSquare {
		return
	}
	m.Wanted.Lift[m.Selected] = 1
	if m.Dragging {
		m.Wanted.Hand = 1
		m.handSquare = m.Selected
		m.moveHand(lens.Ray(m.Pointer))
	}
}

// WantFaded makes what stands on some squares translucent.
func (m *Marks) WantFaded(squares draw.Squares) {
	for sq := range rules.Square(64) {
		m.Wanted.Fade[sq] = geom.OneIf(squares.Has(sq))
	}
}

// moveHand holds the piece so that its body is under the pointer.
func (m *Marks) moveHand(pointer geom.Ray) {
	const reach = 4.6
	if p, ok := pointer.AtHeight(.4); ok {
		m.hand = geom.Vec{mgl32.Clamp(p[0], -reach, reach), 0, mgl32.Clamp(p[2], -reach, reach)}
	}
}

// inHand returns the square of the piece that is being dragged or has just been let go, or NoSquare.
func (m *Marks) inHand() rules.Square {
	if m.Eased.Hand > .5 {
		return m.handSquare
	}
	return rules.NoSquare
}

// clear unmarks the board for a new layout. The light stays as it is, and so does the selection with
// its targets and the hand that drags it, if it is to be kept.
func (m *Marks) clear(keepSelection bool) {
	old := *m
	m.Highlights = draw.NoHighlights()
	m.Mood = old.Mood
	m.Lamp = old.Lamp
	m.Eased = Easing{Dots: 1, Shelves: old.Eased.Shelves, Shops: old.Eased.Shops, Mood: old.Eased.Mood, Lamp: old.Eased.Lamp}
	if !keepSelection {
		return
	}
	m.Selected = old.Selected
	m.Targets = old.Targets
	m.Dragging = old.Dragging
	m.Pointer = old.Pointer
	m.Eased.Lift[m.Selected] = old.Eased.Lift[m.Selected]
	m.Eased.Dots = old.Eased.Dots
	if m.handSquare == m.Selected {
		m.Eased.Hand = old.Eased.Hand
	}
}

// Moving reports whether anything has yet to reach what is wanted.
func (m *Marks) Moving() bool { return m.Eased != m.Wanted }

// Advance eases on by some seconds.
func (m *Marks) Advance(dt float32) {
	e := &m.Eased
	goal := &m.Wanted
	for sq := range e.Lift {
		e.Lift[sq] = ease.Toward(e.Lift[sq], goal.Lift[sq], dt/.11)
		e.Fade[sq] = ease.Toward(e.Fade[sq], goal.Fade[sq], dt/.11)
	}
	for color := range e.Shelves {
		e.Shelves[color] = ease.Toward(e.Shelves[color], goal.Shelves[color], dt/.25)
		e.Shops[color] = ease.Toward(e.Shops[color], goal.Shops[color], dt/.25)
	}
	e.Dots = ease.Toward(e.Dots, goal.Dots, dt/.14)
	e.Hand = ease.Toward(e.Hand, goal.Hand, dt/.08)
	e.Mood = tint(e.Mood, goal.Mood, dt)
	e.Lamp = tint(e.Lamp, goal.Lamp, dt)
}

// tint fades a colour in, out or into another. One that is not showing takes its hue at once.
func tint(c, goal draw.Color, dt float32) draw.Color {
	step := dt * 4
	if c.A == 0 {
		step = 1
	}
	return draw.Color{
		R: ease.Toward(c.R, goal.R, step),
		G: ease.Toward(c.G, goal.G, step),
		B: ease.Toward(c.B, goal.B, step),
		A: ease.Toward(c.A, goal.A, dt*1.6),
	}
}
