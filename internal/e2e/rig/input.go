package rig

import (
	"fmt"
	"image"
	"slices"
	"strconv"
)

// A Button is one of the mouse's, by its X number.
type Button string

// The buttons that the game uses.
const (
	Left  Button = "1"
	Right Button = "3"
)

// send makes input with xdotool, and waits until the game has handled it.
func (g *Game) send(script ...string) {
	g.t.Helper()
	g.Xdotool(script...)
	g.Sync()
}

// pointTo is the xdotool command that moves the pointer to a point of the window.
func (g *Game) pointTo(p image.Point) []string {
	return []string{"mousemove", "--window", g.window, "--", strconv.Itoa(p.X), strconv.Itoa(p.Y)}
}

// Hover moves the pointer to a point of the window.
func (g *Game) Hover(p image.Point) {
	g.t.Helper()
	g.send(g.pointTo(p)...)
}

// Click clicks a point of the window at once.
func (g *Game) Click(p image.Point) {
	g.t.Helper()
	g.send(append(g.pointTo(p), "click", "--delay", "0", string(Left))...)
}

// Square waits for rest and returns the point at which to aim for a square such as "e4".
func (g *Game) Square(name string) image.Point {
	g.t.Helper()
	s := g.WaitFor("rest, with square "+name, func(s State) bool {
		_, ok := s.Squares[name]
		return ok && s.Still
	})
	return s.Square(name)
}

// ClickSquare waits for rest and clicks a square.
func (g *Game) ClickSquare(name string) {
	g.t.Helper()
	g.Click(g.Square(name))
}

// Press clicks controls in turn, each when it is offered and at rest.
func (g *Game) Press(ids ...string) {
	g.t.Helper()
	for _, id := range ids {
		var control Control
		g.WaitFor("rest, with control "+id, func(s State) (ok bool) {
			control, ok = s.Control(id)
			return ok && s.Still
		})
		g.Click(control.Centre())
	}
}

// Play makes moves such as "e2e4" or "a7a8q" by clicking, each when it is a
// player's turn, and waits until the game has accepted each.
func (g *Game) Play(moves ...string) {
	g.t.Helper()
	for _, move := range moves {
		from := move[:2]
		to := move[2:4]
		promotion := move[4:]
		before := g.WaitPhase("player").FEN
		g.ClickSquare(from)
		g.WaitFor(from+" to be selected", func(s State) bool { return s.Selected == from })
		g.ClickSquare(to)
		if promotion != "" {
			g.Press("promote-" + promotion)
		}
		g.WaitFor(move+" to be played", func(s State) bool { return s.FEN != before })
	}
}

// Drag presses a button at one point, moves in steps to another, and lets go while still moving.
func (g *Game) Drag(button Button, from, to image.Point) {
	g.t.Helper()
	const steps = 10
	script := append(g.pointTo(from), "mousedown", string(button))
	for i := 1; i <= steps; i++ {
		script = slices.Concat(script, []string{"sleep", "0.015"}, g.pointTo(from.Add(to.Sub(from).Mul(i).Div(steps))))
	}
	g.send(append(script, "mouseup", string(button))...)
}

// Wheel turns the wheel over a point: away from the user if notches is positive.
func (g *Game) Wheel(p image.Point, notches int) {
	g.t.Helper()
	button := "4"
	if notches < 0 {
		button = "5"
		notches = -notches
	}
	g.send(append(g.pointTo(p), "click", "--repeat", strconv.Itoa(notches), "--delay", "10", button)...)
}

// Key presses keys in turn, by their X names: "Escape", "Return", "shift+Tab", "ctrl+v".
func (g *Game) Key(keys ...string) {
	g.t.Helper()
	g.send(append([]string{"key", "--"}, keys...)...)
}

// Holding keeps a key such as "ctrl" down while do runs.
func (g *Game) Holding(key string, do func()) {
	g.t.Helper()
	g.send("keydown", key)
	do()
	g.send("keyup", key)
}

// Type types text. A character that a US keyboard lacks is better pasted: it
// is mapped to a key for just a moment, which a busy game can miss.
func (g *Game) Type(text string) {
	g.t.Helper()
	g.send("type", "--", text)
}

// Enter types each move and Enter, when it is a player's turn.
func (g *Game) Enter(moves ...string) {
	g.t.Helper()
	for _, move := range moves {
		before := g.WaitPhase("player").FEN
		g.Type(move)
		g.Key("Return")
		g.WaitFor(move+" to be played", func(s State) bool { return s.FEN != before })
	}
}

// Resize changes the window's size, and waits until the game has drawn at that size.
func (g *Game) Resize(width, height int) State {
	g.t.Helper()
	g.send("windowsize", g.window, strconv.Itoa(width), strconv.Itoa(height))
	return g.WaitFor(fmt.Sprintf("a window of %dx%d", width, height), func(s State) bool { return s.Size() == image.Pt(width, height) })
}
