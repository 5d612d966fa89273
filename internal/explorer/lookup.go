package explorer

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Side says which colour a Filter's player must have.
type Side int

// The sides.
const (
	EitherSide Side = iota
	AsWhite
	AsBlack
)

// Filter chooses games by a player. The zero value takes them all.
type Filter struct {
	Player string // words of the name, in any letter case and with or without accents
	Side   Side
}

func (f Filter) matcher() func(*Game) bool {
	query := pgn.NewQuery(f.Player)
	return func(g *Game) bool {
		return (f.Side != AsBlack && query.MatchesText(g.White)) || (f.Side != AsWhite && query.MatchesText(g.Black))
	}
}

// Results counts games by their rules.Result.
type Results [rules.Draw + 1]int

// Total returns the number of games, undecided ones included.
func (r Results) Total() int {
	return r[rules.Undecided] + r[rules.WhiteWins] + r[rules.BlackWins] + r[rules.Draw]
}

// Move is a move that was played from a position. A game that played it there twice counts once.
type Move struct {
	Move    rules.Move
	SAN     string
	Results Results
}

// Visit is a game's first arrival at a position.
type Visit struct {
	*Game            // in the index, so it must not be changed
	Ply   int        // how many were played before it
	Next  rules.Move // zero if the game ends or passes there
}

// Report is how a position has gone.
type Report struct {
	Results Results // of all the games that reached it
	Moves   []Move  // the most played first
	Games   []Visit // in the order indexed
}

// Lookup reports on a position. Positions are the same if they would count as a repetition.
func (x *Index) Lookup(p *rules.Position, filter Filter) (Report, error) {
	position, err := board.ParseFEN(p.FEN())
	if err != nil {
		return Report{}, err
	}
	candidates := x.candidates(position.PawnKey)
	report := Report{Games: make([]Visit, 0, len(candidates))} // growing it would take several times the memory
	var played []board.Move                                    // by one game
	results := map[board.Move]Results{}
	matches := filter.matcher()
	for _, candidate := range candidates {
		g := &x.games[candidate.game()]
		if !matches(&g.Game) {
			continue
		}
		var ply int
		ply, played = g.movesFrom(&position, played[:0])
		if len(played) == 0 {
			continue
		}
		report.Results[g.Result]++
		report.Games = append(report.Games, Visit{&g.Game, ply, played[0].Rules()})
		for _, m := range played {
			counts := results[m]
			counts[g.Result]++
			results[m] = counts
		}
	}
	delete(results, 0)
	for m, counts := range results {
		report.Moves = append(report.Moves, Move{m.Rules(), p.SAN(m.Rules()), counts})
	}
	slices.SortFunc(report.Moves, func(a, b Move) int {
		return cmp.Or(b.Results.Total()-a.Results.Total(), cmp.Compare(a.SAN, b.SAN))
	})
	return report, nil
}

// movesFrom replays the game until it has left a position's pawn structure. It returns the ply at
// which it first met the position, and appends each different move that was played there. The end
// of the game counts as the zero move.
func (g *indexedGame) movesFrom(wanted *board.Position, played []board.Move) (firstPly int, moves []board.Move) {
	position := *cmp.Or(g.start, &usualStart)
	for ply := range len(g.moves) + 1 {
		var next board.Move
		if ply < len(g.moves) {
			next = g.moves[ply]
		}
		if position.Key == wanted.Key {
			if len(played) == 0 {
				firstPly = ply
			}
			if !slices.Contains(played, next) {
				played = append(played, next)
			}
		}
		if ply == len(g.moves) {
			break
		}
		hadPawns := position.PawnKey == wanted.PawnKey
		play(&position, next)
		if hadPawns && position.PawnKey != wanted.PawnKey {
			break
		}
	}
	return firstPly, played
}
