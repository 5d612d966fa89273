package league

import "grandmastergrid/rules"

// hit has the piece that has landed on a square strike the monster guarding it, if one does (L42).
func (r resolver) hit(sq rules.Square) {
	monster := r.zoneMonster(sq)
	if monster == nil {
		return
	}
	kind := monster.Kind
	damage := min(r.damage(), monster.HP)
	monster.HP -= damage
	monster.LastHit = r.Turn
	r.emit(Event{Kind: Hit, At: kind.Lair(), From: sq, Piece: r.Board[sq], Monster: kind, Amount: damage})
	if monster.HP > 0 {
		return
	}
	*monster = Monster{}
	r.updateZones()
	for freed := range kind.zone().all {
		r.Status[freed].Exposed = false
	}
	r.emit(Event{Kind: Slain, At: kind.Lair(), From: sq, Piece: r.Board[sq], Monster: kind})
	r.reward(kind, sq)
}

// reward gives the mover the buff or the stack that a slain monster brings (L45 to L48).
func (r resolver) reward(slain MonsterKind, slayer rules.Square) {
	switch side := &r.Sides[r.mover()]; {
	case slain == Herald:
		r.Status[slayer].HeraldUntil = int16(r.Turn + buffTurns)
	case slain == Baron:
		side.BaronUntil = r.Turn + buffTurns
	case side.Stacks < fullStacks:
		side.Stacks++
	default:
		side.ElderUntil = r.Turn + elderTurns
	}
}

// bite exposes a piece of the mover's that ends its turn in a zone, and destroys it the second time (L43).
func (r resolver) bite(sq rules.Square) {
	monster := r.zoneMonster(sq)
	if r.Status[sq].Exposed {
		r.destroy(sq, Bitten, monster.Kind)
		return
	}
	r.Status[sq].Exposed = true
	r.emit(Event{Kind: Exposed, At: sq, From: monster.Kind.Lair(), Piece: r.Board[sq], Monster: monster.Kind})
}

func (r resolver) destroy(sq rules.Square, how EventKind, by MonsterKind) {
	piece, _ := r.remove(sq)
	r.turn.progress = true
	r.emit(Event{Kind: how, At: sq, From: by.Lair(), Piece: piece, Monster: by})
}

// heal restores the monsters that have not been hit for long enough (L44).
func (r resolver) heal() {
	for i := range r.Monsters {
		if m := &r.Monsters[i]; m.LastHit != 0 && r.Turn >= m.LastHit+healTurns {
			r.emit(Event{Kind: Healed, At: m.Kind.Lair(), From: rules.NoSquare, Monster: m.Kind, Amount: m.Kind.FullHP() - m.HP})
			m.HP = m.Kind.FullHP()
			m.LastHit = 0
		}
	}
}

// spawn brings the monsters that are due, which crush any piece but a king on their lair (L40, L41).
func (r resolver) spawn() {
	if r.Turn%5 != 0 { // Monsters are due only on multiples of 5.
		return
	}
	for _, kind := range [...]MonsterKind{Dragon, Baron, Herald} {
		if r.NextSpawn(kind) != r.Turn {
			continue
		}
		if (r.occupied() &^ r.kinds[rules.King]).has(kind.Lair()) {
			r.destroy(kind.Lair(), Crushed, kind)
		}
		r.Monsters[kind.slot()] = Monster{Kind: kind, HP: kind.FullHP()}
		r.updateZones()
		r.emit(Event{Kind: Spawned, At: kind.Lair(), From: rules.NoSquare, Monster: kind})
	}
}
