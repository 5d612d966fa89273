package scene

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// part is what a piece does, and when its signs change from those that it wore.
type part struct {
	actor
	wore   signs
	change float32
	busy   float32 // until when it moves, or 0
}

func (p *performance) move(from, to rules.Square, way actor, landing float32) {
	p.parts[from], p.parts[to] = part{}, part{actor: way, wore: p.before[from].signs, busy: landing + settleTime}
}

// direct changes what the piece on a square does from a moment on. The change is told how far along it is.
func (p *performance) direct(sq rules.Square, start, length float32, change func(p *pose, done float32)) {
	part := &p.parts[sq]
	base := part.actor
	var now pose // out here, so that no frame allocates one
	part.busy, part.actor = max(part.busy, start+length), func(t float32) pose {
		if now = base(t); t >= start {
			change(&now, ease.Span(t, start, start+length))
		}
		return now
	}
}

// exit takes the piece on a square out of the performance, by a last part that starts from its pose then.
func (p *performance) exit(sq rules.Square, start, end float32, last func(pose) actor) pose {
	part := p.parts[sq]
	way := part.wearing(part.wore, part.wore, 0)
	p.parts[sq].actor = nil
	p.script.add(end, way.then(start, last(way(start))))
	return way(start)
}

// seat makes room on the shelves, once, and returns the place there of a piece that leaves the board.
func (p *performance) seat(piece rules.Piece, start, end float32) pose {
	if p.seated {
		return pose{}
	}
	p.seated = true
	return p.reseat(p.was.Taken, piece, start, end)
}

const signTime = .16

// wearing changes an actor's signs, starting at a moment.
func (a actor) wearing(from, to signs, start float32) actor {
	return func(t float32) pose {
		p := a(t)
		p.signs = from.toward(to, ease.Span(t, start, start+signTime))
		return p
	}
}

// flinch rocks a piece away from a blow and back.
func flinch(blow vec) func(*pose, float32) {
	return func(p *pose, done float32) { p.lean = p.lean.Add(blow.Mul(.2 * wave(done) * (1 - done))) }
}
