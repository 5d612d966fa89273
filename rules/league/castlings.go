package league

import "grandmastergrid/rules"

// Castlings returns those that a side still has the right to, whether or not they are legal now (L17).
func (p *Position) Castlings(side rules.Color) []rules.Castling {
	var castlings []rules.Castling
	for i, wing := range wings {
		if p.node.Sides[side].Castling[i] {
			castlings = append(castlings, rules.Castling{
				King: rules.Move{From: kingHome(side), To: home(side, wing.king)},
				Rook: rules.Move{From: home(side, wing.corner), To: home(side, wing.rook)},
			})
		}
	}
	return castlings
}
