// Package fight stages a capture as a battle. Each pairing of attacker and defender is a row of data,
// composed from a small vocabulary of strikes, answers and defeats.
package fight

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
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
