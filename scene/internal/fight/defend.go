package fight

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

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
