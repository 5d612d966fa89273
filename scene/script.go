package scene

import (
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// script is an animation towards the scene's layout. All its parts are pure functions of time and it
// holds no state of the game, so dropping it at any moment leaves the right picture.
type script struct {
	elapsed, length float32 // seconds; the length is 0 when nothing plays
	actors          []actor
	acted           draw.Squares // whose pieces an actor stands in for
	courtsActed     bool
	roles           []role
	figuresActed    [3]bool
	patient         bool // it waits out slow frames, such as a program's first, rather than jump
	effects         []effect
	beats           []beat
	shot            shot
}

// actor is a piece over time.
type actor func(t float32) pose

// effect draws whatever is not a piece, from its start to its end. It is told how far along it is.
type effect struct {
	start, end float32
	draw       func(w *draw.World, done float32)
}

// beat is a sound and when it is due.
type beat struct {
	time float32
	kind cue.Kind
	of   pose
}

func (p *script) left() float32 { return p.length - p.elapsed }

func (p *script) add(until float32, a actor) {
	p.actors, p.length = append(p.actors, a), max(p.length, until)
}

// cast lets an actor stand in for the piece that ends on a square.
func (p *script) cast(sq rules.Square, until float32, a actor) {
	p.acted.Add(sq)
	p.add(until, a)
}

func (p *script) effect(start, length float32, paint func(w *draw.World, done float32)) {
	p.effects, p.length = append(p.effects, effect{start, start + length, paint}), max(p.length, start+length)
}

func (p *script) sound(time float32, kind cue.Kind, of pose) {
	p.beats = append(p.beats, beat{time, kind, of})
}

func (p *script) awaits(kind cue.Kind) bool {
	return slices.ContainsFunc(p.beats, func(b beat) bool { return b.kind == kind })
}

// playScript is the one door by which every script leaves: played out, skipped or replaced. A script
// that is cut short still gives the sounds that report the move, but not those of its staging.
func (s *Scene) playScript(dt float32, skipping bool) {
	p := &s.script
	if p.patient {
		dt = min(dt, .1)
	}
	p.elapsed += dt
	over := skipping || p.elapsed >= p.length
	waiting := p.beats[:0]
	for _, b := range p.beats {
		switch {
		case b.time > p.elapsed && !over:
			waiting = append(waiting, b)
		case !skipping || !b.kind.Staging():
			weight := float32(b.of.piece.Kind-rules.Pawn) / float32(rules.King-rules.Pawn)
			s.cues = append(s.cues, cue.Cue{Kind: b.kind, Weight: weight, Pan: max(-1, min(b.of.at.Dot(s.lens.right())/3.5, 1))})
		}
	}
	if p.beats = waiting; over {
		*p = script{}
	}
}

func (s *Scene) dropScript() { s.playScript(0, true) }

// blend eases from one pose to another.
func blend(from, to pose, start, end float32) actor {
	return func(t float32) pose { return from.toward(to, ease.Smooth(ease.Span(t, start, end))) }
}

// then hands over to another actor at a moment.
func (a actor) then(at float32, next actor) actor {
	return func(t float32) pose {
		if t < at {
			return a(t)
		}
		return next(t)
	}
}
