package scene

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// script is an animation towards the scene's board. Its actors are pure functions of time and it
// holds no state of the game, so dropping it at any moment leaves the right picture.
type script struct {
	elapsed, length float32 // seconds; the length is 0 when nothing plays
	actors          []func(t float32) pose
	acted           draw.Squares // whose pieces an actor stands in for
	ripples         []ripple
	beats           []beat
}

// ripple is a ring that spreads over the board.
type ripple struct {
	at    vec
	start float32
	color draw.Color
}

const rippleTime = .3

// beat is a sound and when it is due.
type beat struct {
	time float32
	kind cue.Kind
	of   pose
}

func (p *script) left() float32 { return p.length - p.elapsed }

func (p *script) add(until float32, actor func(t float32) pose) {
	p.actors, p.length = append(p.actors, actor), max(p.length, until)
}

func (p *script) ripple(at vec, start float32, color draw.Color) {
	p.ripples, p.length = append(p.ripples, ripple{at, start, color}), max(p.length, start+rippleTime)
}

// playScript is the one door by which every script leaves: played out, skipped or replaced.
func (s *Scene) playScript(dt float32) {
	p := &s.script
	over := dt >= p.left()
	p.elapsed += dt
	waiting := p.beats[:0]
	for _, b := range p.beats {
		if b.time > p.elapsed && !over {
			waiting = append(waiting, b)
			continue
		}
		weight := float32(b.of.piece.Kind-rules.Pawn) / float32(rules.King-rules.Pawn)
		s.cues = append(s.cues, cue.Cue{Kind: b.kind, Weight: weight, Pan: max(-1, min(b.of.at.Dot(s.lens.right())/3.5, 1))})
	}
	if p.beats = waiting; over {
		*p = script{}
	}
}

// begin makes after the board, and returns how each piece stood until now.
func (s *Scene) begin(after rules.Board) (before [64]pose) {
	s.playScript(s.script.left())
	for sq := range rules.Square(64) {
		before[sq] = s.posed(sq, &s.eased)
	}
	s.board, s.marks = after, draw.NoHighlights()
	s.eased = easing{dots: 1, mood: s.eased.mood}
	return before
}

// Show changes to any position: pieces slide from the nearest square that one like them has left,
// and the rest come and go where they stand.
func (s *Scene) Show(after rules.Board) {
	const length = .2
	before := s.begin(after)
	var left draw.Squares
	for sq := range rules.Square(64) {
		if was := before[sq].piece; was.Kind != rules.NoKind && was != after[sq] {
			left.Add(sq)
		}
	}
	for sq := range rules.Square(64) {
		if after[sq].Kind == rules.NoKind || after[sq] == before[sq].piece {
			continue
		}
		to := standing(after[sq], sq)
		from := to
		from.size = 0
		if source := nearestLike(to, &before, left); source != rules.NoSquare {
			from, left = before[source], left&^(1<<source)
		}
		s.script.acted.Add(sq)
		s.script.add(length, blend(from, to, length))
	}
	for sq := range rules.Square(64) {
		if gone := before[sq]; left.Has(sq) {
			gone.size = 0
			s.script.add(length, blend(before[sq], gone, length))
		}
	}
	s.refresh()
}

func nearestLike(p pose, poses *[64]pose, among draw.Squares) rules.Square {
	nearest, least := rules.NoSquare, float32(miss)
	for sq := range rules.Square(64) {
		if d := poses[sq].at.Sub(p.at).Len(); among.Has(sq) && poses[sq].piece == p.piece && d < least {
			nearest, least = sq, d
		}
	}
	return nearest
}

// blend eases from one pose to another.
func blend(from, to pose, length float32) func(float32) pose {
	return func(t float32) pose {
		t = ease.Smooth(ease.Span(t, 0, length))
		p := to
		p.at, p.size = between(from.at, to.at, t), ease.Mix(from.size, to.size, t)
		p.turn = from.turn + wrap(to.turn-from.turn, 2*math.Pi)*t
		return p
	}
}
