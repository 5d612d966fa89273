package scene

import (
	"math"
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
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

// begin makes after the layout, and returns how each piece on the board stood until now.
func (s *Scene) begin(after draw.Layout) (before [64]pose) {
	s.dropScript()
	s.lens = s.newLens(0)
	for sq := range rules.Square(64) {
		before[sq] = s.posed(sq, &s.eased)
	}
	s.layout, s.marks = after, draw.NoHighlights()
	if s.state = (league.State{Sword: rules.NoSquare}); after.League != nil {
		s.state = after.League.State()
	}
	s.figures = figuresOf(&s.state)
	s.marks.Mood, s.marks.Lamp = s.wanted.mood, s.wanted.lamp
	s.eased = easing{dots: 1, shelves: s.eased.shelves, shops: s.eased.shops, mood: s.eased.mood, lamp: s.eased.lamp}
	for side, fallen := range after.Fallen {
		if king := after.Board.King(rules.Color(side)); fallen && king != rules.NoSquare {
			s.falls[side] = s.findFall(king, king, vec{1, 0, 0})
		}
	}
	return before
}

// Layout returns what is shown, or will be once the script has played.
func (s *Scene) Layout() draw.Layout { return s.layout }

// Show changes to any layout: pieces slide from the nearest square that one like them has left, and
// the rest come and go where they stand.
func (s *Scene) Show(after draw.Layout) {
	const length = .2
	was, stood := s.layout, s.figures
	before := s.begin(after)
	s.shift(&stood, 0, length)
	s.reseat(was.Taken, rules.Piece{}, 0, length)
	var left draw.Squares
	for sq := range rules.Square(64) {
		if was.Board[sq].Kind != rules.NoKind && was.Board[sq] != after.Board[sq] {
			left.Add(sq)
		}
	}
	for sq := range rules.Square(64) {
		from, to := before[sq], s.resting(sq)
		if to.piece.Kind == rules.NoKind || from.piece == to.piece && from.lean == to.lean && from.signs == to.signs {
			continue
		}
		if from.piece != to.piece {
			from = to.shrunk()
			if source := nearestLike(to, &before, left); source != rules.NoSquare {
				from, left = before[source], left&^(1<<source)
			}
		}
		s.script.cast(sq, length, blend(from, to, 0, length))
	}
	for sq := range rules.Square(64) {
		if left.Has(sq) {
			s.script.add(length, blend(before[sq], before[sq].shrunk(), 0, length))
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

func (p pose) toward(to pose, t float32) pose {
	to.at, to.lean, to.size = between(p.at, to.at, t), between(p.lean, to.lean, t), ease.Mix(p.size, to.size, t)
	to.turn, to.signs = p.turn+wrap(to.turn-p.turn, 2*math.Pi)*t, p.signs.toward(to.signs, t)
	return to
}

func (p pose) shrunk() pose {
	p.size = 0
	return p
}
