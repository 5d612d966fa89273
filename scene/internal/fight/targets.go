package fight

import "grandmastergrid/scene/internal/geom"

// strikingPoint is the point of the fighter's weapon that lands in a strike.
func (f *fighter) strikingPoint(s *strike) geom.Vec {
	w := &weapons[f.piece.Kind]
	if s.thrust {
		return w.tip
	}
	return w.edge
}

// surface returns where the striking point is when the weapon first touches the defender's real, bent mesh.
func (b *battle) surface(s *strike, at float32) geom.Vec {
	const runUp = 2 // The rays start this far off, which is outside any piece.
	pose := b.defender.posed(b.defender.stanceAt(at), at)
	aim := b.defender.axis(pose, min(s.aim, .9))
	g := b.attacker.grip(s.contact, at)
	placed := geom.PlaceMesh(b.Instance(pose))
	if s.thrust {
		from := aim.Sub(g.Along.Mul(runUp))
		return from.Add(g.Along.Mul(min(placed.Hit(geom.Ray{From: from, Along: g.Along}), runUp)))
	}
	// A swung weapon can touch anywhere along its length, and its shaft lies behind its edge.
	const shaft = .04
	w := &weapons[b.attacker.piece.Kind]
	motion := g.Edge
	nearest := float32(runUp)
	for y := float32(.3); y < w.tip[1]; y += .05 {
		offset := (y - w.edge[1]) * w.size
		distance := placed.Hit(geom.Ray{From: aim.Add(g.Along.Mul(offset)).Sub(motion.Mul(runUp)), Along: motion})
		if geom.Abs(offset) > w.breadth {
			distance += (w.edge[0] - shaft) * w.size
		}
		nearest = min(nearest, distance)
	}
	return aim.Add(motion.Mul(nearest - runUp))
}

// emptyAir is where a dodged first blow goes. One from above hits the board in front of the defender.
func (b *battle) emptyAir() geom.Vec {
	air := b.answer.air
	air[1] *= b.defender.shape().Height
	if b.first.aim == 1 {
		air = geom.Vec{.55, .02, 0}
	}
	return b.victim.At.Add(b.defender.world(air))
}

// guardPoint is where a defender in a stance holds her blade against the first blow.
func (b *battle) guardPoint(s stance) geom.Vec {
	d := &b.defender
	pose := d.posed(s, firstBlowAt)
	if b.first.aim == 1 {
		return d.axis(pose, .86).Add(d.world(geom.Vec{.5, 0, .18}))
	}
	return d.axis(pose, .62).Add(d.world(geom.Vec{.44, 0, .18}))
}

// wardBubble returns the middle and the radius of the bubble around the defender at a time.
func (b *battle) wardBubble(t float32) (geom.Vec, float32) {
	height := b.defender.shape().Height
	return b.victim.At.Add(geom.Up.Mul(b.defender.stanceAt(t).up + height/2)), height/2 + .17
}

// wardPoint is where the first blow meets the bubble.
func (b *battle) wardPoint() geom.Vec {
	middle, radius := b.wardBubble(firstBlowAt)
	elevation := max(-b.first.contact.pitch, .1)
	if b.first.aim == 1 {
		elevation = 1
	}
	sin, cos := geom.SinCos(elevation)
	return middle.Add(b.defender.world(geom.Vec{cos, sin, 0}).Mul(radius))
}
