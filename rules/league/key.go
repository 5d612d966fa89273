package league

// Key returns a hash of all that counts for a repetition (L54), and of the turn's progress so far.
// It may differ between releases.
func (n *Node) Key() uint64 {
	left := func(until int) uint64 { return uint64(max(0, until-n.Turn+1)) }
	key := mix(uint64(n.mover()) | uint64(n.Phase)<<1 | bit(n.Shielded)<<3 | uint64(uint8(n.Sword))<<8 | uint64(n.turn.moved)<<16)
	key = mix(key ^ uint64(n.advance.passed))
	if n.Phase != MainPhase {
		key = mix(mix(key^uint64(n.turn.credited)) ^ uint64(n.turn.candidates))
	}
	for i := range n.Sides {
		side := &n.Sides[i]
		monster := &n.Monsters[i]
		key = mix(key ^ (uint64(side.Gold)<<48 | uint64(side.Charges)<<32 | uint64(side.Stacks)<<28 |
			left(side.ElderUntil)<<20 | left(side.BaronUntil)<<12 | uint64(monster.HP)<<4 | uint64(monster.Kind)<<2 |
			bit(side.Castling[0])<<1 | bit(side.Castling[1])))
	}
	for sq := range n.occupied().all {
		piece := n.Board[sq]
		status := &n.Status[sq]
		key += mix(uint64(sq) | uint64(piece.Kind)<<6 | uint64(piece.Color)<<9 | bit(status.Stunned)<<10 |
			bit(status.Exposed)<<11 | uint64(status.Marks)<<12 | uint64(status.Energy)<<16 | left(int(status.HeraldUntil))<<24)
	}
	return key
}

// mix is the scrambler of L37.
func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
