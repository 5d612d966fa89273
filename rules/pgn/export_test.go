package pgn

func (e Entry) Plies() int { return e.plies }
