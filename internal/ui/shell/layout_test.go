package shell

import (
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

type window struct {
	pixels  draw.Point
	display float32
	least   float32 // pixels to a unit
}

// windows returns each size at each display scale: once in pixels, where the interface may shrink
// to fit, and once enlarged by the scale, where it may not.
func windows() (all []window) {
	for _, size := range []draw.Point{{400, 720}, {720, 400}, {800, 480}, {720, 1280}, {1280, 720}, {3840, 2160}} {
		for _, display := range []float32{1, 1.5, 2} {
			all = append(all, window{size, display, 1})
			if display > 1 && size[0] < 3840 {
				all = append(all, window{size.Mul(display), display, display})
			}
		}
	}
	return all
}

// checkWindow checks the control rules, and then again with each hidden control reached by Tab.
func checkWindow(r *rig, w window) {
	r.Helper()
	r.resize(w.pixels, w.display)
	c := r.u.env.Widgets
	faults := append(controlFaults(r), boardFaults(r)...)
	if c.Scale < w.least {
		faults = append(faults, fmt.Sprintf("a unit is %g pixels", c.Scale))
	}
	hidden := func(c widget.Control) bool { return c.Reach == widget.Anyhow && !c.Visible.Holds(c.Rect) }
	if slices.ContainsFunc(c.Controls, hidden) {
		for range len(c.Controls) {
			r.u.Handle(event.Event{Kind: event.KeyDown, Key: event.Tab})
			if focused, _ := c.Focused(); hidden(focused) {
				faults = append(faults, focused.ID+" cannot be brought into view")
			}
			faults = append(faults, controlFaults(r)...)
		}
	}
	slices.Sort(faults)
	if len(faults) > 0 {
		r.Errorf("%v at %g: %s", w.pixels, w.display, strings.Join(slices.Compact(faults), "; "))
	}
}

func controlFaults(r *rig) (faults []string) {
	c := r.u.env.Widgets
	fault := func(format string, ids ...any) { faults = append(faults, fmt.Sprintf(format, ids...)) }
	if c.Stale {
		fault("the layout does not settle")
	}
	for _, text := range c.Cut {
		if !strings.Contains(text, "María") { // the player's own words may end in an ellipsis
			fault("%q is cut", text)
		}
	}
	for i, a := range c.Controls {
		if a.Label == "" {
			fault("%s has no label", a.ID)
		}
		if min(a.Rect.W, a.Rect.H) < widget.Touch-.01 {
			fault("%s is %gx%g", a.ID, a.Rect.W, a.Rect.H)
		}
		if scrolls := r.u.env.Stack.Dialogs() > 0 && a.Reach == widget.Anyhow && a.Visible != a.Rect; !c.Window().Holds(a.Rect) && !scrolls || a.Rect.X < 0 || a.Rect.Right() > c.Size[0]+.1 {
			fault("%s leaves the window", a.ID)
		}
		if a.Reach == widget.PointerOnly && !a.Visible.Holds(a.Rect) {
			fault("%s is clipped", a.ID)
		}
		for _, b := range c.Controls[:i] {
			if a.ID == b.ID {
				fault("%s is there twice", a.ID)
			}
			if shared := a.Visible.Intersect(b.Visible); shared.W > .1 && shared.H > .1 {
				fault("%s overlaps %s", a.ID, b.ID)
			}
		}
	}
	return faults
}

// boardFaults applies while no dialog is open but the result card.
func boardFaults(r *rig) (faults []string) {
	if r.dialog() != "" && r.dialog() != "game-over" {
		return nil
	}
	c := r.u.env.Widgets
	locate := r.u.board.Scene().Locate
	for sq := range rules.Square(64) {
		// Half the way to a neighbour, in either direction, is near enough the square's edge.
		middle := locate(sq)
		across, along := locate(sq^1).Sub(middle).Mul(.5), locate(sq^8).Sub(middle).Mul(.5)
		for _, p := range []draw.Point{middle, middle.Add(across), middle.Sub(across), middle.Add(along), middle.Sub(along)} {
			if c.Covers(p) || !c.Window().Contains(p) {
				faults = append(faults, sq.String()+" is covered")
			}
		}
	}
	training := r.has("home") // only the panel of lessons, puzzles and drills has this, in place of New Game
	if b, _ := r.control("new"); c.Size[1] > c.Size[0] && r.dialog() == "" && !r.has("continue") && !r.u.screens.analysing() &&
		!training && (b.Rect.W < 200 || b.Rect.H < 60) {
		faults = append(faults, "New Game is too small")
	}
	return faults
}
