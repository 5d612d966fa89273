package board

var worth = [8]int{Pawn: 100, Knight: 320, Bishop: 320, Rook: 500, Queen: 950}

// Worth returns the kind's nominal value in centipawns; the king's is zero.
func (k Kind) Worth() int { return worth[k&7] }

// Gains reports whether m wins at least threshold centipawns once both sides
// have made every capture on its square that pays (static exchange evaluation).
func (p *Position) Gains(m Move, threshold int) bool {
	to := m.To()
	standing := p.At(m.From()).Kind()
	balance := p.Victim(m).Worth() - threshold
	if k := m.Promotion(); k != 0 {
		standing = k
		balance += k.Worth() - Pawn.Worth()
	}
	if balance < 0 {
		return false
	}
	balance -= standing.Worth()
	if balance >= 0 {
		return true
	}
	occupied := p.Occupied() &^ m.From().Bit() &^ to.Bit()
	if m&special == enPassant {
		occupied ^= (to ^ 8).Bit()
	}
	attackers := p.attackers(to, occupied)
	// side is to capture next, and loses the exchange if it does not.
	side := p.Turn.Other()
	for {
		attackers &= occupied
		own := attackers & p.Side(side)
		if own == 0 {
			break
		}
		kind := Pawn
		for own&p.Kinds(kind) == 0 {
			kind++
		}
		if kind == King && attackers != own {
			break
		}
		side = side.Other()
		balance = -balance - 1 - kind.Worth()
		if balance >= 0 {
			break
		}
		occupied ^= (own & p.Kinds(kind)).First().Bit()
		attackers |= BishopAttacks(to, occupied)&(p.kinds[Bishop]|p.kinds[Queen]) |
			RookAttacks(to, occupied)&(p.kinds[Rook]|p.kinds[Queen])
	}
	return side != p.Turn
}
