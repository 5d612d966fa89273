package fight

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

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
