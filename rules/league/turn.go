package league

import "grandmastergrid/rules"

// startTurn applies Divine Right (L35).
func (r resolver) startTurn() {
	c := r.mover()
	if r.Sides[c].Charges > 0 && r.attackers() != 0 {
		r.Sides[c].Charges--
		r.Shielded = true
		r.emit(Event{Kind: Shielded, At: r.king(c), From: rules.NoSquare, Piece: r.Board[r.king(c)]})
	}
}

// endTurn takes the steps of L7 in their order.
func (r resolver) endTurn() {
	for sq := range (r.sides[r.mover()] &^ r.kinds[rules.King]).all {
		r.Status[sq].Stunned = false
		if r.zones.has(sq) {
			r.bite(sq)
		} else {
			r.Status[sq].Exposed = false
		}
	}
	r.Shielded = false
	if !r.turn.advanced {
		r.advance = advance{}
	}
	r.endBuffs()
	r.heal()
	r.spawn()
	if r.NextSword() == r.Turn {
		r.placeSword()
	}
	r.Quiet++
	if r.turn.progress {
		r.Quiet = 0
	}
	r.Turn++
	r.Phase = MainPhase
	r.turn = midTurn{}
}

// endBuffs ends those that last until this turn (L3).
func (r resolver) endBuffs() {
	for i := range r.Sides {
		side := &r.Sides[i]
		if side.ElderUntil == r.Turn {
			side.ElderUntil = 0
		}
		if side.BaronUntil == r.Turn {
			side.BaronUntil = 0
		}
	}
	for sq := range r.occupied().all {
		if int(r.Status[sq].HeraldUntil) == r.Turn {
			r.Status[sq].HeraldUntil = 0
		}
	}
}

// placeSword puts the sword on the free square of the middle ranks that the seed picks (L37).
func (r resolver) placeSword() {
	r.Sword = rules.NoSquare
	squares := r.empty() & middleRanks &^ r.zones
	if squares == 0 {
		return
	}
	for range mix(r.Seed+uint64(r.Turn)*0x9E3779B97F4A7C15) % uint64(squares.count()) {
		squares &= squares - 1
	}
	r.Sword = squares.first()
	r.emit(Event{Kind: SwordAppeared, At: r.Sword, From: rules.NoSquare})
}
