package replay

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules/pgn"
)

// branch is the end of a line that is being played.
type branch struct {
	before, after board.Position // its last move
	hasMove       bool
}

// playOutline reports false at the first thing that is not plainly legal. It
// plays the variations too, since a bad one would give the game a note.
func playOutline(r *pgn.Record) (*MainLine, bool) {
	outline, ok := r.Outline()
	if !ok {
		return nil, false
	}
	line, err := begin(outline.Start, r.Plies)
	if err != nil {
		return nil, false
	}
	line.Notes = outline.Notes
	current := branch{after: line.Start}
	var parents []branch
	for word := range outline.Words {
		switch {
		case word == "(" && current.hasMove:
			parents = append(parents, current)
			current = branch{after: current.before}
		case word == ")" && len(parents) > 0:
			current = parents[len(parents)-1]
			parents = parents[:len(parents)-1]
		default:
			m, ok := current.play(word)
			if !ok {
				return nil, false
			}
			if len(parents) == 0 {
				line.Moves = append(line.Moves, m)
				line.Keys = append(line.Keys, current.before.Key)
			}
		}
	}
	line.Position = current.after
	return line, len(parents) == 0
}

func (b *branch) play(word string) (board.Move, bool) {
	b.before = b.after
	b.hasMove = true
	if (word == "--" || word == "Z0") && b.after.Checkers == 0 {
		b.after.Pass()
		return 0, true
	}
	m, ok := b.after.ParseSAN(word)
	if !ok {
		m, ok = b.after.ParseMove(word)
	}
	if ok {
		b.after.Play(m)
	}
	return m, ok
}
