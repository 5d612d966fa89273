package rival

import (
	"fmt"
	"strings"
	"sync"

	"grandmastergrid/internal/engine/board"
)

// repertoire is a rival's openings by position, so that transpositions are found.
type repertoire struct {
	moves   map[uint64][]board.Move // a move is listed once for each line that plays it
	remarks map[uint64]string
	// habits is, for each side, the share of its lines in which each quiet move is among the first.
	habits [2]map[board.Move]float64
}

// repertoires is built on first use.
var repertoires = sync.OnceValue(func() map[*Rival]*repertoire {
	all := map[*Rival]*repertoire{}
	for _, r := range All {
		parsed, err := parseRepertoire(r)
		if err != nil {
			panic(err) // the lines are part of the program, and the tests parse them
		}
		all[r] = &parsed
	}
	return all
})

func (r *Rival) repertoire() *repertoire { return repertoires()[r] }

func parseRepertoire(r *Rival) (repertoire, error) {
	parsed := repertoire{moves: map[uint64][]board.Move{}, remarks: map[uint64]string{}}
	for side, lines := range [2][]string{r.white, r.black} {
		parsed.habits[side] = map[board.Move]float64{}
		for _, line := range lines {
			g, err := parseLine(line)
			if err != nil {
				return repertoire{}, fmt.Errorf("%s: %w", r.Name, err)
			}
			parsed.add(g, side, 1/float64(len(lines)))
		}
	}
	for line, remark := range r.openingRemarks {
		g, err := parseLine(line)
		if err != nil {
			return repertoire{}, fmt.Errorf("%s: %w", r.Name, err)
		}
		parsed.remarks[g.Position.Key] = remark
	}
	return parsed, nil
}

// add takes one side's moves from a line, which has that share of the side's lines.
func (r *repertoire) add(line *board.Game, side int, share float64) {
	positions := positionsOf(line)
	for ply := side; ply < len(line.Moves); ply += 2 {
		p := &positions[ply]
		m := line.Moves[ply]
		r.moves[p.Key] = append(r.moves[p.Key], m)
		if ply < 2*habitMoves && p.Victim(m) == 0 {
			r.habits[side][m] += share
		}
	}
}

func parseLine(line string) (*board.Game, error) {
	g := board.NewGame(board.Start())
	for san := range strings.FieldsSeq(line) {
		m, legal := g.Position.ParseSAN(san)
		if !legal {
			return nil, fmt.Errorf("%s is not legal in the line %q", san, line)
		}
		g.Play(m)
	}
	return g, nil
}

// choose picks one of the lines that pass through the position, and returns its move. It knows none
// in a position that has come again, so that a rival cannot be led round in a circle.
func (r *repertoire) choose(g *board.Game, seed uint64) (board.Move, bool) {
	moves := r.moves[g.Position.Key]
	if len(moves) == 0 || g.Occurrences() > 1 {
		return 0, false
	}
	return moves[board.Mix(board.Mix(seed)^g.Position.Key)%uint64(len(moves))], true
}
