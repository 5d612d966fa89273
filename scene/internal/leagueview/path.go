package leagueview

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

// path is a figure over time.
type path func(t float32) figure

func still(f figure) path { return func(float32) figure { return f } }

// with changes a path from a moment on. The change is told how far along it is.
func (r path) with(start, length float32, change func(f *figure, done float32)) path {
	var f figure // It is declared out here so that no frame allocates one.
	return func(t float32) figure {
		f = r(t)
		if t >= start {
			change(&f, ease.Span(t, start, start+length))
		}
		return f
	}
}

// play shows a path in a slot, and eases it into the resting figure there if it ends as anything else.
func (v *View) play(slot int, r path, start, length float32) {
	last := r(geom.Miss)
	rest := v.figures[slot]
	v.scripted[slot] = true
	v.Script.MovesFigures = true
	v.Script.Last(start + length)
	if !last.present() || !rest.present() || last.monster != rest.monster || last.square != rest.square {
		v.paths = append(v.paths, still(rest.gone()).with(start, length, becoming(rest)))
		rest = last.gone()
	}
	if last.Alpha != rest.Alpha || last.omen != rest.omen || last.hp != rest.hp {
		r = r.with(start, length, becoming(rest))
	}
	v.paths = append(v.paths, r)
}

func becoming(goal figure) func(*figure, float32) {
	return func(f *figure, done float32) { *f = f.toward(goal, ease.Smooth(done)) }
}

// shift eases the figures from how they stood to how they rest.
func (v *View) shift(stood *figures, start, length float32) {
	for slot, f := range stood {
		if f != v.figures[slot] {
			v.play(slot, still(f), start, length)
		}
	}
}

// animate changes what the figure in a slot does.
func (a *action) animate(slot int, start, length float32, change func(f *figure, done float32)) {
	a.paths[slot] = a.paths[slot].with(start, length, change)
	a.animated[slot] = true
	a.Script.Last(start + length)
}

// replace sends off whatever is in a slot, for a new figure that starts out absent.
func (a *action) replace(slot int, start float32, f figure) {
	a.animate(slot, start, .2, func(f *figure, done float32) { *f = f.toward(f.gone(), done) })
	a.view.paths = append(a.view.paths, a.paths[slot])
	a.paths[slot] = still(f.gone())
}
