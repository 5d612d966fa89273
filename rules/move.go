package rules

// Move takes a piece from one square to another. Castling is the king's move
// of two squares. The zero Move is the null move, which is never legal.
type Move struct {
	From, To  Square
	Promotion Kind
}

// String returns the move as UCI writes it: "g1f3", "e7e8q" or "0000".
func (m Move) String() string {
	if m == (Move{}) {
		return "0000"
	}
	text := m.From.String() + m.To.String()
	if m.Promotion != NoKind && m.Promotion <= King {
		text += string(lowerLetters[m.Promotion])
	}
	return text
}
