package rules

// SAN returns a legal move in Standard Algebraic Notation, such as "Nf3",
// "exd6" or "O-O#". The null move is "--", and an illegal move comes as UCI.
func (p *Position) SAN(m Move) string {
	if m == (Move{}) {
		return "--"
	}
	i := p.judge.index(m)
	if i < 0 {
		return m.String()
	}
	kind := p.setup.Board[m.From].Kind
	captures := p.Captured(m) != NoSquare
	text := make([]byte, 0, 8)
	switch {
	case kind == King && m.To == m.From+2:
		text = append(text, "O-O"...)
	case kind == King && m.To == m.From-2:
		text = append(text, "O-O-O"...)
	default:
		if kind != Pawn {
			text = append(text, upperLetters[kind])
			text = append(text, p.origin(m)...)
		} else if captures {
			text = append(text, m.From.String()[0])
		}
		if captures {
			text = append(text, 'x')
		}
		text = append(text, m.To.String()...)
		if m.Promotion != NoKind {
			text = append(text, '=', upperLetters[m.Promotion])
		}
	}
	if p.judge.mates(i) {
		text = append(text, '#')
	} else if p.judge.checks(i) {
		text = append(text, '+')
	}
	return string(text)
}

// origin returns as much of m.From as tells the piece from others of its kind
// that can move to the same square.
func (p *Position) origin(m Move) string {
	var rival, sameFile, sameRank bool
	for i := range p.judge.moves {
		other := p.judge.move(i)
		if other.To == m.To && other.From != m.From && p.setup.Board[other.From] == p.setup.Board[m.From] {
			rival = true
			sameFile = sameFile || other.From.File() == m.From.File()
			sameRank = sameRank || other.From.Rank() == m.From.Rank()
		}
	}
	switch {
	case !rival:
		return ""
	case !sameFile:
		return m.From.String()[:1]
	case !sameRank:
		return m.From.String()[1:]
	}
	return m.From.String()
}
