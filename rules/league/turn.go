package league

import "grandmastergrid/rules"

// startTurn applies Divine Right (L35).
func (n *Node) startTurn() {
	c := n.mover()
	if n.Sides[c].Charges > 0 && n.attackers() != 0 {
		n.Sides[c].Charges--
		n.Shielded = true
		n.emit(Event{Kind: Shielded, At: n.king(c), From: rules.NoSquare, Piece: n.Board[n.king(c)]})
	}
}

// endTurn takes the steps of L7 in their order.
func (n *Node) endTurn() {
	for sq := range (n.sides[n.mover()] &^ n.kinds[rules.King]).all {
		n.bite(sq)
		n.Status[sq].Stunned = false
	}
	n.Shielded = false
	if !n.turn.advanced {
		n.advance = advance{}
	}
	n.endBuffs()
	n.heal()
	n.spawn()
	if n.NextSword() == n.Turn {
		n.placeSword()
	}
	n.Quiet++
	if n.turn.progress {
		n.Quiet = 0
	}
	n.Turn++
	n.Phase = MainPhase
	n.turn = midTurn{}
}

// endBuffs ends those that last until this turn (L3).
func (n *Node) endBuffs() {
	for i := range n.Sides {
		side := &n.Sides[i]
		if side.ElderUntil == n.Turn {
			side.ElderUntil = 0
		}
		if side.BaronUntil == n.Turn {
			side.BaronUntil = 0
		}
	}
	for sq := range n.occupied().all {
		if int(n.Status[sq].HeraldUntil) == n.Turn {
			n.Status[sq].HeraldUntil = 0
		}
	}
}

// placeSword puts the sword on the free square of the middle ranks that the seed picks (L37).
func (n *Node) placeSword() {
	n.Sword = rules.NoSquare
	squares := n.empty() & middleRanks &^ n.zones
	if squares == 0 {
		return
	}
	for range mix(n.Seed+uint64(n.Turn)*0x9E3779B97F4A7C15) % uint64(squares.count()) {
		squares &= squares - 1
	}
	n.Sword = squares.first()
	n.emit(Event{Kind: SwordAppeared, At: n.Sword, From: rules.NoSquare})
}
