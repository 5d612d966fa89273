package league

import "grandmastergrid/rules"

// damage returns what the mover's hits take from a monster (L42).
func (n *Node) damage() int { return 1 + min(1, n.Sides[n.mover()].Stacks/2) }

// slays reports whether the mover would slay a monster by landing on a square.
func (n *Node) slays(to rules.Square) bool {
	return n.zones.has(to) && n.zoneMonster(to).HP <= n.damage()
}

// hit has the piece that has landed on a square strike the monster guarding it, if one does (L42).
func (n *Node) hit(sq rules.Square) {
	monster := n.zoneMonster(sq)
	if monster == nil {
		return
	}
	kind := monster.Kind
	damage := min(n.damage(), monster.HP)
	monster.HP = monster.HP - damage
	monster.LastHit = n.Turn
	n.emit(Event{Kind: Hit, At: kind.Lair(), From: sq, Piece: n.Board[sq], Monster: kind, Amount: damage})
	if monster.HP > 0 {
		return
	}
	*monster = Monster{}
	n.updateZones()
	for freed := range kind.zone().all {
		n.Status[freed].Exposed = false
	}
	n.emit(Event{Kind: Slain, At: kind.Lair(), From: sq, Piece: n.Board[sq], Monster: kind})
	n.reward(kind, sq)
}

// reward gives the mover the buff or the stack that a slain monster brings (L45 to L48).
func (n *Node) reward(slain MonsterKind, slayer rules.Square) {
	switch side := &n.Sides[n.mover()]; {
	case slain == Herald:
		n.Status[slayer].HeraldUntil = int16(n.Turn + buffTurns)
	case slain == Baron:
		side.BaronUntil = n.Turn + buffTurns
	case side.Stacks < fullStacks:
		side.Stacks++
	default:
		side.ElderUntil = n.Turn + elderTurns
	}
}

// bite exposes a piece of the mover's that ends its turn in a zone, and destroys it the second time (L43).
func (n *Node) bite(sq rules.Square) {
	switch monster := n.zoneMonster(sq); {
	case monster == nil:
		n.Status[sq].Exposed = false
	case n.Status[sq].Exposed:
		n.destroy(sq, Bitten, monster.Kind)
	default:
		n.Status[sq].Exposed = true
		n.emit(Event{Kind: Exposed, At: sq, From: monster.Kind.Lair(), Piece: n.Board[sq], Monster: monster.Kind})
	}
}

func (n *Node) destroy(sq rules.Square, how EventKind, by MonsterKind) {
	piece, _ := n.remove(sq)
	n.turn.progress = true
	n.emit(Event{Kind: how, At: sq, From: by.Lair(), Piece: piece, Monster: by})
}

// heal restores the monsters that have not been hit for long enough (L44).
func (n *Node) heal() {
	for i := range n.Monsters {
		if m := &n.Monsters[i]; m.LastHit != 0 && n.Turn >= m.LastHit+healTurns {
			n.emit(Event{Kind: Healed, At: m.Kind.Lair(), From: rules.NoSquare, Monster: m.Kind, Amount: m.Kind.FullHP() - m.HP})
			m.HP = m.Kind.FullHP()
			m.LastHit = 0
		}
	}
}

// spawn brings the monsters that are due, which crush any piece but a king on their lair (L40, L41).
func (n *Node) spawn() {
	if n.Turn%5 != 0 { // Monsters are due only on multiples of 5.
		return
	}
	for _, kind := range [...]MonsterKind{Dragon, Baron, Herald} {
		if n.NextSpawn(kind) != n.Turn {
			continue
		}
		if (n.occupied() &^ n.kinds[rules.King]).has(kind.Lair()) {
			n.destroy(kind.Lair(), Crushed, kind)
		}
		n.Monsters[kind.slot()] = Monster{Kind: kind, HP: kind.FullHP()}
		n.updateZones()
		n.emit(Event{Kind: Spawned, At: kind.Lair(), From: rules.NoSquare, Monster: kind})
	}
}
