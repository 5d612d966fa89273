package anim

import (
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// SignTime is how long a piece's signs take to change.
const SignTime = .16

// dropTime is how long a dragged piece takes to settle on its square.
const dropTime = .07

// Action writes the script of one action from its effects.
type Action struct {
	*Board
	Before    *Before
	Parts     [64]Part // of the pieces, by where the effects so far have left them
	Cinematic bool     // the camera may move
	Landing   float32  // when the action itself takes effect
	Next      float32  // when there is room for the next thing that needs the eye

	battle  Battle
	pace    float32 // the share of their usual time that a promotion and a check may take
	seats   []Pose  // in the courts, for the pieces that this action takes
	shifted bool    // the courts have made room for those
}

// Battle stages a cinematic capture by the piece that goes from one pose to another. It returns that
// piece's part, and when it lands.
type Battle func(a *Action, from, to, victim Pose) (Actor, float32)

// Part is what one piece does in an action.
type Part struct {
	Actor
	Busy       float32 // until when it moves, or 0
	SignChange float32 // when its signs change
	oldSigns   Signs
}

// NewAction starts an action that leads from before to the board's layout.
func NewAction(b *Board, before *Before, cinematic bool, battle Battle) *Action {
	a := &Action{Board: b, Before: before, battle: battle, pace: 1}
	a.Cinematic = cinematic && b.Camera.Flat() == 0 && b.Marks.Selected == rules.NoSquare
	for sq, p := range before.Poses {
		a.Parts[sq] = Part{Actor: Still(p), oldSigns: p.Signs}
	}
	return a
}

// Follow writes the whole script. It stages the effects that chess has, and passes any other to special.
func (a *Action) Follow(effects variant.Effects, special func(variant.Effect)) {
	a.move(effects)
	for _, e := range effects {
		if e.Kind == variant.Promoted {
			a.promote(e)
		} else if special != nil {
			special(e)
		}
	}
	a.check(effects)
	a.castParts()
}

// move stages the action's move, with the capture that it makes by landing or the rook that it castles with.
func (a *Action) move(effects variant.Effects) {
	e, ok := effects.First(variant.Moved)
	if !ok {
		return
	}
	from := a.Before.Poses[e.From]
	to := Standing(e.Piece, e.At)
	dropped := a.Before.InHand == e.From
	mover, landing := a.Travel(from, to, 0, &a.Before.Poses)
	if dropped {
		mover = Blend(from, to, 0, dropTime)
		landing = dropTime
	}
	sound := cue.Move
	if victim, ok := effects.First(variant.Captured); ok && !victim.Remote() {
		a.Parts[e.From] = Part{}
		a.Parts[victim.At] = Part{}
		if a.Cinematic && !dropped {
			standing := Standing(victim.Piece, victim.At)
			standing.Signs = a.Before.Poses[victim.At].Signs
			mover, landing = a.battle(a, from, to, standing)
			a.pace = .5
		} else {
			sound = cue.Capture
			a.knockOff(a.Before.Poses[victim.At], mover, landing)
		}
	}
	if castling, ok := effects.Castling(); ok {
		sound = cue.Castle
		rook, rookLanding := castle(a.Before.Poses[castling.Rook.From], castling.Rook.To, landing)
		a.carry(castling.Rook.From, castling.Rook.To, rook, rookLanding)
	}
	a.carry(e.From, e.At, mover, landing)
	a.Script.Sound(landing, sound, to)
	a.Landing = landing
	a.Next = landing
}

// carry moves a piece's part to the square that it lands on.
func (a *Action) carry(from, to rules.Square, way Actor, landing float32) {
	a.Parts[from] = Part{}
	a.Parts[to] = Part{Actor: way, Busy: landing + SettleTime, oldSigns: a.Before.Poses[from].Signs}
}

// knockOff tosses a captured piece to its court. It leaves as the mover reaches it, or sooner if that is
// the only way to keep clear, as from under a knight.
func (a *Action) knockOff(victim Pose, mover Actor, landing float32) {
	const length = .45
	const near = 1.05
	struck := float32(0)
	for struck < landing*.6 && geom.Level(mover(struck).At.Sub(victim.At)).Len() > near {
		struck += .005
	}
	seat := a.Seat(victim.Piece, 0, length)
	others := a.Others()
	if landing > dropTime { // A piece that was dropped on its victim is in it from the start.
		others = append(others, mover)
	}
	manner := Flight{Height: 1.1}
	if _, ok := a.Fly(victim, seat, struck, length, manner, others); !ok {
		struck /= 3
	}
	flight := a.Dismiss(victim, seat, struck, length, manner, others)
	a.Script.Add(length, flight.Then(length, Still(seat)))
	a.Ripple(victim.At, min(landing, length-rippleTime), a.Theme.Highlight)
}

// Others returns the parts of the pieces that are still on the board, as they have been written so far,
// and its Bulks.
func (a *Action) Others() []Actor {
	others := slices.Clone(a.Bulks)
	for _, part := range a.Parts {
		if part.Actor != nil && part.Actor(0).Piece.Kind != rules.NoKind {
			others = append(others, part.Actor)
		}
	}
	return others
}

// check sends a pulse from each attacker to a checked king, who flinches.
func (a *Action) check(effects variant.Effects) {
	king, ok := effects.First(variant.Checked)
	if !ok {
		return
	}
	hit := a.Next + .18*a.pace
	at := geom.Center(king.At)
	for _, e := range effects {
		if e.Kind == variant.Checked {
			a.Streak(geom.Center(e.From), at, a.Next, hit-a.Next, a.Theme.Check)
		}
	}
	a.Script.Sound(hit, cue.Check, a.Resting(king.At))
	a.Ripple(at, min(hit, a.Next+.4*a.pace-rippleTime), a.Theme.Check)
	a.Direct(king.At, hit, .22*a.pace, Flinch(geom.Heading(geom.Center(king.From), at)))
}

// castParts puts in the script every piece that has moved or changed.
func (a *Action) castParts() {
	a.shift(a.Landing, a.Landing+SettleTime)
	for _, seat := range a.seats {
		a.Script.Add(a.Landing+SettleTime, FadeIn(seat, a.Landing, a.Landing+SettleTime))
	}
	a.Each(func(sq rules.Square, rest Pose) {
		part := a.Parts[sq]
		change := max(part.SignChange, a.Landing+SettleTime-SignTime)
		if part.oldSigns != rest.Signs {
			part.Busy = max(part.Busy, change+SignTime)
		}
		if part.Busy > 0 {
			a.Script.Cast(sq, part.Busy, part.withSigns(part.oldSigns, rest.Signs, change))
		}
	})
}

// Direct changes what the piece on a square does from a moment on. The change is told how far along it is.
func (a *Action) Direct(sq rules.Square, start, length float32, change func(p *Pose, done float32)) {
	part := &a.Parts[sq]
	part.Actor = part.With(start, length, change)
	part.Busy = max(part.Busy, start+length)
}

// Exit takes the piece on a square out of the action, by a last actor that starts from its pose then.
// It returns that pose.
func (a *Action) Exit(sq rules.Square, start, end float32, last func(Pose) Actor) Pose {
	part := a.Parts[sq]
	way := part.withSigns(part.oldSigns, part.oldSigns, 0)
	a.Parts[sq].Actor = nil
	a.Script.Add(end, way.Then(start, last(way(start))))
	return way(start)
}

// Seat returns the place in its court of a piece that leaves the board. Its size is 0 if it has none.
// The first call has the courts make room, between two times.
func (a *Action) Seat(piece rules.Piece, start, end float32) Pose {
	a.shift(start, end)
	i := slices.IndexFunc(a.seats, func(seat Pose) bool { return seat.Piece == piece })
	if i < 0 {
		return Pose{Piece: piece}
	}
	seat := a.seats[i]
	a.seats = slices.Delete(a.seats, i, i+1)
	return seat
}

func (a *Action) shift(start, end float32) {
	if !a.shifted {
		a.shifted = true
		a.seats, _ = a.shiftCourts(a.Before.Layout.Taken, start, end) // No action takes a piece out of a court.
	}
}

// withSigns changes an actor's signs, starting at a moment.
func (a Actor) withSigns(from, to Signs, start float32) Actor {
	return func(t float32) Pose {
		p := a(t)
		p.Signs = from.toward(to, ease.Span(t, start, start+SignTime))
		return p
	}
}

// Flinch rocks a piece away from a blow and back.
func Flinch(blow geom.Vec) func(*Pose, float32) {
	return func(p *Pose, done float32) { p.Bend = p.Bend.Add(blow.Mul(.55 * geom.Wave(done) * (1 - done))) }
}
