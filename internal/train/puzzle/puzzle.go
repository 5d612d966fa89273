// Package puzzle holds chess puzzles: the built-in set, and lichess's CSV format.
package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// Puzzle follows lichess's convention: the first move is the opponent's, the solver finds the second,
// and so on by turns. The last move is the solver's. Copies share their slices, so leave those unchanged.
type Puzzle struct {
	ID     string
	FEN    string // before the opponent's first move
	Moves  []rules.Move
	Rating int
	Themes []string // by lichess's names, such as "fork" or "mateIn2"
}

// Start returns the position before the opponent's first move. It cannot fail for a puzzle that came
// from a Reader or a Collection.
func (p Puzzle) Start() (*rules.Position, error) { return rules.ParseFEN(p.FEN) }

// Has reports whether the puzzle has a theme. Every puzzle has the empty one.
func (p Puzzle) Has(theme string) bool { return theme == "" || slices.Contains(p.Themes, theme) }

// Game returns the game after the opponent's first move and the solution from there, as the engine
// and motif.Find take them. It fails unless every move is legal.
func (p Puzzle) Game() (g *board.Game, solution []board.Move, err error) {
	if len(p.Moves) == 0 {
		return nil, nil, errors.New("it has no moves")
	}
	if len(p.Moves)%2 == 1 {
		return nil, nil, errors.New("the moves must begin with the opponent's and end with the solver's")
	}
	start, err := board.ParseFEN(p.FEN)
	if err != nil {
		return nil, nil, err
	}
	line := make([]board.Move, len(p.Moves))
	position := start
	for i, m := range p.Moves {
		legal, ok := legalMove(&position, m)
		if !ok {
			return nil, nil, fmt.Errorf("the move %v is not legal", m)
		}
		line[i] = legal
		position.Play(legal)
	}
	g = board.NewGame(start)
	g.Play(line[0])
	return g, line[1:], nil
}

func legalMove(p *board.Position, want rules.Move) (board.Move, bool) {
	var moves board.List
	p.Noisy(&moves)
	p.Quiet(&moves)
	for _, m := range moves.Moves[:moves.Len] {
		if m.Rules() == want {
			return m, p.KeepsKingSafe(m)
		}
	}
	return 0, false
}

// ParseMoves reads moves as UCI writes them, with spaces between. It does not check that they are legal.
func ParseMoves(text string) ([]rules.Move, error) {
	words := strings.Fields(strings.ToLower(text))
	moves := make([]rules.Move, len(words))
	for i, word := range words {
		m, ok := parseMove(word)
		if !ok {
			return nil, fmt.Errorf("%.12q is not a move such as e2e4", word)
		}
		moves[i] = m
	}
	return moves, nil
}

var promotions = map[string]rules.Kind{"": rules.NoKind, "n": rules.Knight, "b": rules.Bishop, "r": rules.Rook, "q": rules.Queen}

func parseMove(word string) (rules.Move, bool) {
	if len(word) < 4 {
		return rules.Move{}, false
	}
	from, fromOK := rules.ParseSquare(word[:2])
	to, toOK := rules.ParseSquare(word[2:4])
	promotion, promotionOK := promotions[word[4:]]
	return rules.Move{From: from, To: to, Promotion: promotion}, fromOK && toOK && promotionOK
}

// MovesText returns the moves as ParseMoves reads them.
func (p Puzzle) MovesText() string {
	words := make([]string, len(p.Moves))
	for i, m := range p.Moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
