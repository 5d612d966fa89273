package league

import "grandmastergrid/rules"

// hit has the piece that has landed on a square strike the monster guarding it, if one does (L42).
func (n *Node) hit(sq rules.Square) {
	monster := n.guard(sq)
	if monster == nil {
		return
	}
	kind, damage := monster.Kind, min(n.damage(), monster.HP)
	monster.HP, monster.LastHit = monster.HP-damage, n.Turn
	n.tell(Event{Kind: Hit, At: kind.Lair(), From: sq, Piece: n.Board[sq], Monster: kind, Amount: damage})
	if monster.HP > 0 {
		return
	}
	*monster = Monster{}
	n.mapMonsters()
	for freed := range kind.zone().all {
		n.Status[freed].Exposed = false
	}
	n.tell(Event{Kind: Slain, At: kind.Lair(), From: sq, Piece: n.Board[sq], Monster: kind})
	n.reward(kind, sq)
}

// reward follows L45 to L48.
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

// bite is L43 for one of the mover's pieces.
func (n *Node) bite(sq rules.Square) {
	switch monster := n.guard(sq); {
	case monster == nil:
		n.Status[sq].Exposed = false
	case n.Status[sq].Exposed:
		n.destroy(sq, Bitten, monster.Kind)
	default:
		n.Status[sq].Exposed = true
		n.tell(Event{Kind: Exposed, At: sq, From: monster.Kind.Lair(), Piece: n.Board[sq], Monster: monster.Kind})
	}
}

func (n *Node) destroy(sq rules.Square, how EventKind, by MonsterKind) {
	piece, _ := n.lift(sq)
	n.turn.progress = true
	n.tell(Event{Kind: how, At: sq, From: by.Lair(), Piece: piece, Monster: by})
}

// heal is L44.
func (n *Node) heal() {
	for i := range n.Monsters {
		if m := &n.Monsters[i]; m.LastHit != 0 && n.Turn >= m.LastHit+healTurns {
			n.tell(Event{Kind: Healed, At: m.Kind.Lair(), From: rules.NoSquare, Monster: m.Kind, Amount: m.Kind.FullHP() - m.HP})
			m.HP, m.LastHit = m.Kind.FullHP(), 0
		}
	}
}

// spawn is L40 and L41.
func (n *Node) spawn() {
	if n.Turn%5 != 0 { // Every period is a multiple of it.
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
		n.mapMonsters()
		n.tell(Event{Kind: Spawned, At: kind.Lair(), From: rules.NoSquare, Monster: kind})
	}
}
