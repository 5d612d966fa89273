package scene

import (
	"grandmastergrid/internal/ease"
)

// role is a figure over time.
type role func(t float32) figure

func still(f figure) role { return func(float32) figure { return f } }

// with changes a role from a moment on. The change is told how far along it is.
func (r role) with(start, length float32, change func(f *figure, done float32)) role {
	var f figure // out here, so that no frame allocates one
	return func(t float32) figure {
		if f = r(t); t >= start {
			change(&f, ease.Span(t, start, start+length))
		}
		return f
	}
}

// recast plays a role in a slot, and eases it into the scene's own figure there if it ends as anything else.
func (s *Scene) recast(slot int, r role, start, length float32) {
	p, last, rest := &s.script, r(miss), s.figures[slot]
	p.figuresActed[slot], p.length = true, max(p.length, start+length)
	if last.size == 0 || rest.size == 0 || last.monster != rest.monster || last.square != rest.square {
		p.roles = append(p.roles, still(rest.gone()).with(start, length, becoming(rest)))
		rest = last.gone()
	}
	if last.size != rest.size || last.aside != rest.aside || last.hp != rest.hp {
		r = r.with(start, length, becoming(rest))
	}
	p.roles = append(p.roles, r)
}

func becoming(goal figure) func(*figure, float32) {
	return func(f *figure, done float32) { *f = f.toward(goal, ease.Smooth(done)) }
}

// shift eases the figures from how they stood to the scene's own.
func (s *Scene) shift(stood *figures, start, length float32) {
	for slot, f := range stood {
		if f != s.figures[slot] {
			s.recast(slot, still(f), start, length)
		}
	}
}

// stir changes what the figure in a slot does.
func (p *performance) stir(slot int, start, length float32, change func(f *figure, done float32)) {
	p.roles[slot] = p.roles[slot].with(start, length, change)
	p.script.figuresActed[slot], p.script.length = true, max(p.script.length, start+length)
}

// replace sends off whatever is in a slot, for a new figure that starts out absent.
func (p *performance) replace(slot int, start float32, f figure) {
	p.stir(slot, start, .2, func(f *figure, done float32) { *f = f.toward(f.gone(), done) })
	p.script.roles = append(p.script.roles, p.roles[slot])
	p.roles[slot] = still(f.gone())
}
