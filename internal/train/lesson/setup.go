package lesson

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

func chessPosition(fen string) (variant.Position, error) {
	position, err := rules.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	return variant.ChessPosition{Position: position}, nil
}

// readPlacement reads the first field of a FEN. Unlike the rules, it asks for no kings.
func readPlacement(text string) (board rules.Board, err error) {
	for row, pieces := range strings.Split(text, "/") {
		file := 0
		for _, letter := range pieces {
			if letter >= '1' && letter <= '8' {
				file += int(letter - '0')
				continue
			}
			sq := rules.SquareAt(file, 7-row)
			index := strings.IndexRune("PNBRQKpnbrqk", letter)
			if sq == rules.NoSquare || index < 0 {
				return board, fmt.Errorf("%q is not a placement of pieces", text)
			}
			board[sq] = rules.Piece{Color: rules.Color(index / 6), Kind: rules.Pawn + rules.Kind(index%6)}
			file++
		}
	}
	if board.Placement() != text {
		return board, fmt.Errorf("%q does not have eight ranks of eight squares", text)
	}
	return board, nil
}

func readSquare(name string) (rules.Square, error) {
	sq, ok := rules.ParseSquare(name)
	if !ok {
		return sq, fmt.Errorf("%q is not a square", name)
	}
	return sq, nil
}

func readSquares(names []string) (squares draw.Squares, err error) {
	for _, name := range names {
		sq, err := readSquare(name)
		if err != nil {
			return 0, err
		}
		squares.Add(sq)
	}
	return squares, nil
}

// leagueSetup is what a position of League has beyond its pieces. Gold and stacks are White's.
type leagueSetup struct {
	Turn, Gold, Stacks    int
	Dragon, Herald, Baron int // hit points
	Sword                 string
	Status                map[string]league.Status // by square
}

func (l *leagueSetup) position(placement string) (variant.Position, error) {
	board, err := readPlacement(placement)
	if err != nil {
		return nil, err
	}
	state := league.State{Turn: l.Turn, Board: board, Sword: rules.NoSquare}
	state.Sides[rules.White] = league.Side{Gold: l.Gold, Stacks: l.Stacks}
	if l.Sword != "" {
		state.Sword, err = readSquare(l.Sword)
		if err != nil {
			return nil, err
		}
	}
	for name, status := range l.Status {
		sq, err := readSquare(name)
		if err != nil {
			return nil, err
		}
		state.Status[sq] = status
	}
	place := func(lair int, kind league.MonsterKind, hp int) {
		if hp > 0 {
			state.Monsters[lair] = league.Monster{Kind: kind, HP: hp, LastHit: l.Turn - 1}
		}
	}
	place(0, league.Dragon, l.Dragon)
	place(1, league.Herald, l.Herald)
	place(1, league.Baron, l.Baron)

	position, err := state.Position()
	if err != nil {
		return nil, err
	}
	return variant.LeaguePosition{Position: position}, nil
}

// events names those of League's events that a task can ask for.
var events = map[string]league.EventKind{
	"captured": league.Captured, "bought": league.Bought, "paid": league.Paid, "sword": league.SwordTaken,
	"hit": league.Hit, "slain": league.Slain, "stunned": league.Stunned, "bitten": league.Bitten,
}

// causes reports whether a step has a named event among its effects.
func causes(step variant.Step, event string) bool {
	kind, known := events[event]
	for _, effect := range step.Effects {
		if known && effect.Event.Kind == kind {
			return true
		}
	}
	return false
}
