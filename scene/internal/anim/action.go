package anim

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// SignTime is how long a piece's signs take to change.
const SignTime = .16

// Action writes the script of one action from its effects.
type Action struct {
	*Board
	Before    *Before
	Parts     [64]Part // of the pieces, by where the effects so far have left them
	Cinematic bool     // the camera may move
	Landing   float32  // when the action itself takes effect
	Next      float32  // when there is room for the next thing that needs the eye

	pace   float32 // the share of their usual time that a promotion and a check may take
	seated bool    // the courts have made room for their newcomer
}

// Part is what one piece does in an action.
type Part struct {
	Actor
	Busy       float32 // until when it moves, or 0
	SignChange float32 // when its signs change
	oldSigns   Signs
}

// NewAction starts an action that leads from before to the board's layout.
func NewAction(b *Board, before *Before, cinematic bool) *Action {
	a := &Action{Board: b, Before: before, pace: 1}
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
	const dropTime = .07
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
		a.seated = true
		a.Parts[victim.At] = Part{}
		if a.Cinematic && !dropped {
			mover, landing = a.battle(rules.Move{From: e.From, To: e.At}, victim.At, a.Before.Layout.Taken, &a.Before.Poses)
			a.pace = .7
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

// knockOff tosses a captured piece to its court as the mover reaches it. One that a knight comes
// down on has no way out upwards, so it is stamped flat and grows again there.
func (a *Action) knockOff(victim Pose, mover Actor, landing float32) {
	const length = .45
	struck := landing * .35
	for struck < landing*.7 && geom.Level(mover(struck).At.Sub(victim.At)).Len() > 1.05 {
		struck += .005
	}
	place := a.Reseat(a.Before.Layout.Taken, victim.Piece, struck, length)
	a.Ripple(victim.At, min(landing, length-rippleTime), a.Theme.Highlight)
	if mover(0).Piece.Kind != rules.Knight {
		a.Script.Add(length, Banish(victim, place, struck, length))
		return
	}
	a.Script.Add(length, Blend(place.Shrunk(), place, struck, length))
	a.Script.Add(landing, Still(victim).With(struck, landing-struck, func(p *Pose, done float32) {
		p.Size = 1 - ease.Out(done)
		p.Squash = .8 * ease.Out(done)
	}))
}

// promote spins the pawn away in a glow, out of which its new self grows.
func (a *Action) promote(e variant.Effect) {
	start := a.Next
	length := .42 * a.pace
	change := start + length/3
	crowned := Standing(e.Piece, e.At)
	a.Script.Sound(start, cue.Promote, crowned)
	a.Ripple(crowned.At, change, a.Theme.Highlight)
	a.Sparkle(crowned.At, start, length, a.Theme.Highlight)
	a.Direct(e.At, start, change-start, func(p *Pose, done float32) {
		p.Size = 1 - .35*done
		p.Squash = -.45 * done
		p.Glow = done
	})
	a.Direct(e.At, change, start+length-change, func(p *Pose, done float32) {
		*p = crowned
		p.Size = ease.Mix(.55, 1, ease.Back(done))
		p.Glow = 1 - done
		p.Turn -= 2 * math.Pi * (1 - ease.Out(done))
		p.At[1] = .3 * ease.Arc(done)
	})
	a.Next += .1 * a.pace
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
	a.Ripple(at, hit, a.Theme.Check)
	a.Direct(king.At, hit, .22*a.pace, Flinch(geom.Heading(geom.Center(king.From), at)))
}

// castParts puts in the script every piece that has moved or changed.
func (a *Action) castParts() {
	a.Seat(rules.Piece{}, a.Landing, a.Landing+SettleTime)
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

// Seat makes room in the courts, once, and returns the place there of a piece that leaves the board.
// Its size is 0 if it has none.
func (a *Action) Seat(piece rules.Piece, start, end float32) Pose {
	if a.seated {
		return Pose{}
	}
	a.seated = true
	return a.Reseat(a.Before.Layout.Taken, piece, start, end)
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
	return func(p *Pose, done float32) { p.Lean = p.Lean.Add(blow.Mul(.2 * geom.Wave(done) * (1 - done))) }
}
