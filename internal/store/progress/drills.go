package progress

import "slices"

// Drills is how far a player has come with the drills.
type Drills struct {
	Endgames map[string]Endgame `json:"endgames,omitempty"` // by the drill's ID
	Squares  map[string]int     `json:"squares,omitempty"`  // the best score in each form of the squares drill
}

// Endgame is how a player stands with one endgame drill.
type Endgame struct {
	Stars   int `json:"stars,omitempty"`
	Done    int `json:"done,omitempty"`
	Unaided int `json:"unaided,omitempty"` // how many of those took no hint or undo
	// Extra is the fewest moves beyond the best possible that an unaided win has taken.
	Extra int `json:"extra,omitempty"`

	Unfinished UnfinishedDrill `json:"unfinished,omitzero"`
}

// UnfinishedDrill is an attempt to be taken up again. It has a move or a hint, unless it is the zero value.
type UnfinishedDrill struct {
	Seed  uint64   `json:"seed,string"`
	Moves []string `json:"moves,omitempty"` // the player's, as UCI writes them
	Helps int      `json:"helps,omitempty"`
}

// IsZero reports whether there is nothing to take up.
func (u UnfinishedDrill) IsZero() bool { return len(u.Moves) == 0 && u.Helps == 0 }

// Keep remembers an unfinished attempt, in place of the drill's last one.
func (d *Drills) Keep(id string, attempt UnfinishedDrill) {
	e := d.Endgames[id]
	e.Unfinished = attempt
	e.Unfinished.Moves = slices.Clone(attempt.Moves)
	d.set(id, e)
}

// Finish counts a finished attempt.
func (d *Drills) Finish(id string, stars, extraMoves int, unaided bool) {
	e := d.Endgames[id]
	e.Unfinished = UnfinishedDrill{}
	e.Stars = max(e.Stars, stars)
	e.Done++
	if unaided {
		if e.Unaided == 0 || extraMoves < e.Extra {
			e.Extra = extraMoves
		}
		e.Unaided++
	}
	d.set(id, e)
}

func (d *Drills) set(id string, e Endgame) {
	if d.Endgames == nil {
		d.Endgames = map[string]Endgame{}
	}
	d.Endgames[id] = e
}

// Score keeps a score in a form of the squares drill, if it is the best.
func (d *Drills) Score(form string, score int) {
	if d.Squares == nil {
		d.Squares = map[string]int{}
	}
	d.Squares[form] = max(d.Squares[form], score)
}
