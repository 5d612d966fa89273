// Package fight stages a capture as a battle. Each pairing of attacker and defender is a row of data,
// composed from a small vocabulary of strikes, answers and defeats.
package fight

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// A battle's timetable, in seconds. A promotion or a check still fits between the landing and the end.
const (
	drawnAt     = .2 // the weapon starts to grow
	armedAt     = .4
	firstBlowAt = .66
	contactAt   = 1.1
	holdTime    = .07 // everything hangs on a blow for this long
	releaseAt   = contactAt + holdTime
	sheathedAt  = 1.66
	stepAt      = 1.5 // the attacker sets off for its square
	landingAt   = 1.72
	seatedAt    = 1.93 // the fallen piece is in its court
	length      = 2
)

// battle is one fight being written into an action's script.
type battle struct {
	*anim.Action
	pairing
	attacker, defender fighter
	from, to           anim.Pose // the attacker's
	victim             anim.Pose
	distance           float32 // between the two as they square up
}

// Stage writes the battle in which the piece that goes from one pose to another takes a victim. It returns
// the attacker's part, and when that lands.
func Stage(a *anim.Action, from, to, victim anim.Pose) (anim.Actor, float32) {
	const nearest = 1.3
	const farthest = 1.45
	b := &battle{Action: a, pairing: pairings[from.Piece.Kind][victim.Piece.Kind], from: from, to: to, victim: victim}
	b.distance = mgl32.Clamp(geom.Level(victim.At.Sub(from.At)).Len(), nearest, farthest)
	blow := geom.Heading(from.At, victim.At)
	post := victim.At.Sub(blow.Mul(b.distance))

	standing := b.makeRoom(post, blow)
	side := b.placeCamera(post, blow, standing)
	b.attacker = fighter{board: a.Board, piece: from.Piece, way: b.approach(post, blow, standing), forward: blow, side: side}
	b.defender = fighter{board: a.Board, piece: victim.Piece, forward: blow.Mul(-1), side: side}
	b.defender.way = anim.Blend(victim, facing(victim, b.defender.forward), .1, armedAt)

	b.attacker.add(drawnAt+.06, nil, guard)
	b.defend()
	b.attack()
	b.fall()
	if b.defeat.thrown { // A raised weapon would be in its way.
		b.arm(&b.attacker, stepAt-.12, stepAt+.02)
	} else {
		b.arm(&b.attacker, stepAt+.02, sheathedAt)
	}
	b.clearWay()
	a.Script.Fighters = [2]rules.Piece{from.Piece, victim.Piece}
	a.Script.Last(length)
	return b.attacker.pose, landingAt
}

// facing turns a piece towards a direction. Any but a knight looks the same from behind, and so takes the shorter turn.
func facing(p anim.Pose, way geom.Vec) anim.Pose {
	period := float32(math.Pi)
	if p.Piece.Kind == rules.Knight {
		period = fullTurn
	}
	p.Turn += geom.Wrap(geom.Bearing(way)-p.Turn, period)
	return p
}

// approach brings the attacker to its post in its own gait, and at the end hops it onto its square.
func (b *battle) approach(post, blow geom.Vec, standing *[64]anim.Pose) anim.Actor {
	ready := facing(b.to, blow)
	ready.At = post
	way := anim.Blend(b.from, ready, 0, armedAt)
	if geom.Level(post.Sub(b.from.At)).Len() > .4 {
		way, _ = b.Travel(b.from, ready, 0, standing) // Every gait lands by armedAt.
	}
	return way.Then(stepAt, anim.Blend(ready, b.to, stepAt, landingAt).With(stepAt, landingAt-stepAt, func(p *anim.Pose, done float32) {
		p.At[1] += .16 * ease.Arc(done)
		p.Bend = blow.Mul(-.3 * geom.Wave(done))
	}).With(landingAt, anim.SettleTime, func(p *anim.Pose, done float32) {
		p.Squash = .12 * anim.Settle(done*anim.SettleTime, 0)
	}))
}

// defend writes the defender's keys as far as the last blow.
func (b *battle) defend() {
	d := &b.defender
	answer := b.answer
	d.add(drawnAt, nil, stance{pitch: guard.pitch})
	if answer.meeting == countered {
		b.counter()
	} else {
		b.meet()
	}
	d.add(contactAt-.02, ease.Smooth, answer.open)
	d.hold(contactAt)
	struck := answer.open
	struck.glow = .14
	d.add(contactAt+.001, ease.Out, struck)
	d.hold(releaseAt)
	b.Script.Sound(firstBlowAt-.17, answer.sound, b.victim)
}

// counter has the defender strike first, through the air where the attacker was.
func (b *battle) counter() {
	a := &b.attacker
	d := &b.defender
	evasion := b.answer.evasion
	a.add(firstBlowAt-.15, ease.Smooth, guard.plus(evasion.wait, 1))
	a.add(firstBlowAt-.04, ease.Out, evasion.met.plus(stance{hand: guard.hand, pitch: .2, yaw: 1.2}, 1))
	a.hold(firstBlowAt + holdTime)
	b.Script.Sound(firstBlowAt-.1, evasion.sound, b.from)

	air := evasion.air
	air[1] *= a.shape().Height
	contact := b.swing(d, b.answer.strike, firstBlowAt, a.way(firstBlowAt).At.Add(a.world(air)))
	d.add(firstBlowAt+.16, ease.Out, contact.plus(b.answer.strike.through, .7))
	b.arm(d, contactAt-.1, releaseAt)
}

// meet writes how the defender awaits the first blow, and meets it.
func (b *battle) meet() {
	d := &b.defender
	answer := b.answer
	d.add(firstBlowAt-.15, ease.Smooth, answer.wait)
	met := answer.met
	if answer.meeting == parried {
		if b.first.aim == 1 {
			met.pitch = .75 // She holds the blade over her head against a blow from above.
		}
		met = d.reach(met, firstBlowAt, geom.Vec{0, .6, 0}, b.guardPoint(met), met.ahead, met.ahead)
		met.up = 0
		b.arm(d, contactAt-.02, releaseAt+.02)
	}
	if answer.meeting == warded {
		b.raiseWard()
	}
	d.add(firstBlowAt-.03, ease.Out, met)
	switch {
	case b.first == nil:
		d.hold(contactAt - .12)
	case met.up > .3 && answer.meeting == dodged: // It has jumped, and so falls and lands.
		d.hold(firstBlowAt + .08)
		d.add(contactAt-.17, accelerate, stance{squash: .05})
		d.add(contactAt-.11, ease.Out, stance{squash: .25})
	default:
		d.hold(firstBlowAt + holdTime + .05 + answer.lock)
	}
}

// attack writes the attacker's keys.
func (b *battle) attack() {
	a := &b.attacker
	if b.first != nil {
		b.firstBlow()
	}
	target := b.surface(b.last, contactAt)
	contact := b.swing(a, b.last, contactAt, target)
	a.hold(releaseAt)
	b.Script.Sound(contactAt, weapons[a.piece.Kind].sound, b.victim)
	if b.last.gentle {
		b.Impact(target, contactAt, .12, b.Theme.Crown)
	} else {
		b.Impact(target, contactAt, .25, b.Theme.Crown)
		b.Script.Shot.Shake = contactAt
	}

	rest := guard
	rest.turn = contact.turn
	rest.pitch += fullTurn * geom.Round(contact.pitch/fullTurn)
	after := contact.toward(rest, .6) // It draws back from a defender that is still in the way.
	curve := ease.Out
	if b.defeat.yields {
		after = b.followThrough(contact)
	}
	if b.defeat.thrown {
		curve = ease.Smooth // It must not overtake what it has thrown.
	}
	a.add(releaseAt+.13, curve, after)
	a.hold(releaseAt + .16)
	a.add(stepAt, ease.Smooth, rest.plus(salutes[a.piece.Kind], 1))
	a.add(landingAt-.04, ease.Smooth, rest)
	b.Script.Sound(drawnAt, cue.Ready, b.from)
}

// followThrough carries the last blow on. One from above comes right down, but stops on a flattened piece.
func (b *battle) followThrough(contact stance) stance {
	after := contact.plus(b.last.through, 1)
	if b.last.aim < 1 {
		return after
	}
	after.up = 0
	after.ahead -= .12
	low := b.victim.At.Add(geom.Up.Mul(.26 * b.defender.shape().Height))
	return b.attacker.reach(after, releaseAt, b.attacker.strikingPoint(b.last), low, after.ahead, after.ahead)
}

// firstBlow writes the blow that the defender answers.
func (b *battle) firstBlow() {
	a := &b.attacker
	meeting := b.answer.meeting
	var target geom.Vec
	switch meeting {
	case dodged:
		target = b.emptyAir()
	case borne:
		target = b.surface(b.first, firstBlowAt)
	case warded:
		target = b.wardPoint()
	case parried:
		g := b.defender.grip(b.defender.stanceAt(firstBlowAt), firstBlowAt)
		target = g.Point(geom.Vec{.06, .6, 0})
	}
	contact := b.swing(a, b.first, firstBlowAt, target)
	switch {
	case meeting != dodged:
		b.recoil(contact, target)
		b.Script.Sound(firstBlowAt, [...]cue.Kind{borne: cue.Brace, warded: cue.Ward, parried: cue.Parry}[meeting], b.victim)
	case b.first.aim == 1: // It hits the board.
		a.hold(firstBlowAt + holdTime)
		b.Ripple(target, firstBlowAt, mark.White)
		b.Script.Sound(firstBlowAt, cue.Brace, b.from)
	default:
		a.add(firstBlowAt+holdTime, ease.Out, contact.plus(b.first.through, .6))
	}
}

// recoil holds a first blow that has been stopped, and then throws the attacker back from it.
func (b *battle) recoil(contact stance, target geom.Vec) {
	const sparksEvery = .08
	a := &b.attacker
	parted := firstBlowAt + holdTime - .02 + b.answer.lock
	a.hold(parted)
	for t := float32(firstBlowAt); t < parted; t += sparksEvery {
		b.Impact(target, t, .2, mark.White)
	}
	if b.answer.repels {
		a.add(parted+.1, ease.Out, reeling)
		a.hold(parted + .15)
		b.circleStars(a, parted, contactAt-.08)
		return
	}
	a.add(parted+.05, ease.Out, contact.plus(jarred, 1))
}

// swing adds the wind-up and the contact of a strike that lands on a target at a time, and returns the contact.
func (b *battle) swing(a *fighter, s *strike, at float32, target geom.Vec) stance {
	start := a.keys[len(a.keys)-1]
	// Whole turns that have been made stay made, or the fighter would unwind.
	turned := stance{turn: fullTurn * geom.Round(start.stance.turn/fullTurn), pitch: fullTurn * (geom.Round(start.stance.pitch/fullTurn) - s.twirls)}

	const nearestBody = 1.02
	contact := a.reach(s.contact, at, a.strikingPoint(s), target, -.12, b.distance-nearestBody)
	windUp := s.windUp.plus(turned, 1)
	windUp.up = max(windUp.up, min(contact.up+.2, 2*contact.up))
	contact = contact.plus(turned, 1)
	contact.turn -= fullTurn * s.spins

	top := at - s.time
	if top-start.time > .4 { // A long wind-up gathers itself first, and quivers at the top.
		a.add(start.time+.2, ease.Smooth, guard.plus(stance{squash: .2, bend: .25}, 1))
		quivering := windUp
		quivering.tremble = .4
		quivering.up = 0
		a.add(top-.18, ease.Smooth, start.stance.toward(quivering, .9))
	}
	a.add(top, ease.Smooth, windUp)
	if s.gentle {
		a.add(at, ease.Out, contact)
	} else {
		a.add(at, accelerate, contact)
		b.trail(a, top, at+holdTime+.1)
	}
	b.Script.Sound(top, cue.Swing, b.from)
	return contact
}

// fall writes the defeat, and the way to the court. A defender with no room to fall in is launched.
func (b *battle) fall() {
	d := &b.defender
	others := append(b.Others(), b.attacker.pose)
	seat := b.Seat(b.victim.Piece, releaseAt, stepAt)
	if b.defeat.collapse != anim.Whole {
		built := b.Break(&anim.Rubble{
			Victim: d.pose(releaseAt), Seat: seat, Blow: b.attacker.forward, Collapse: b.defeat.collapse, Others: others,
			Start: releaseAt, Leave: stepAt + .02, End: length,
		})
		b.Script.Add(length, anim.Actor(d.pose).Then(releaseAt, built))
		b.Script.Sound(releaseAt, b.defeat.sound, b.victim)
		return
	}
	struck := len(d.keys)
	leaving := b.goDown()
	if b.Collisions(d.pose, releaseAt, leaving, b.Others()) > 0 {
		d.keys = d.keys[:struck]
		b.defeat = launched
		leaving = b.goDown()
	}
	b.Script.Sound(releaseAt+b.defeat.heard, b.defeat.sound, b.victim)
	if b.defeat.dazed {
		b.circleStars(d, releaseAt+.03, leaving+.05)
	}
	manner := b.defeat.flight
	manner.Flip = b.attacker.forward.Mul(b.defeat.flips)
	manner.Wait = max(manner.Wait, .15) // The camera draws back meanwhile, and so sees the whole way.
	flight := b.Dismiss(d.pose(leaving), seat, leaving, seatedAt, manner, others)
	part := anim.Actor(d.pose).Then(leaving, flight)
	b.Script.Add(length, part)
	if b.defeat == ascends {
		b.raiseHalo(part)
	}
}

// goDown adds the keys of the defeat, and returns the time of the last.
func (b *battle) goDown() float32 {
	d := &b.defender
	open := b.answer.open
	for _, k := range b.defeat.keys {
		k.stance.hand = open.hand
		k.stance.pitch = open.pitch
		d.add(releaseAt+k.time, k.curve, k.stance)
	}
	return d.keys[len(d.keys)-1].time
}
