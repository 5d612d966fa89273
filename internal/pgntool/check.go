package pgntool

import (
	"bytes"
	"fmt"
	"io"

	"grandmastergrid/internal/engine/replay"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/league"
)

// checkRow has a game's number, plies, result, last state and last position.
const checkRow = "%d\t%d\t%v\t%v\t%s\n"

// Check prints a tab-separated line for each game: its number, its plies, the
// result that the file states, what the rules say of the last position, and
// that position's FEN.
//
// A game that cannot be read, and any text that is skipped, is reported on
// stderr, and the other games are still printed. The error is one sentence for
// the caller to print before it exits with status 1.
func Check(text io.Reader, stdout, stderr io.Writer) error {
	in := newInput(text)
	if in.format != gamefile.LeagueRecord {
		return run(in, stdout, stderr, checkEntry)
	}
	g, err := game.ReadLeague(in.text)
	if err != nil {
		return fmt.Errorf("game 1 cannot be read: %w", err)
	}
	return checkLeague(stdout, 1, g)
}

// checkEntry replays a game of chess on the engine's board, and leaves a
// position or a stored game of League to the rules.
func checkEntry(out *bytes.Buffer, e entry) (notes []string, err error) {
	if e.record == nil || game.VariantOf(e.record.Tags) == variant.League {
		return checkByRules(out, e)
	}
	line, err := replay.Record(e.record)
	if line == nil {
		return nil, fmt.Errorf("game %d: %w", e.number, err)
	}
	if err == nil {
		fmt.Fprintf(out, checkRow, e.number, len(line.Moves), e.record.Result, line.Reason(), line.FEN())
	}
	return line.Notes, err
}

func checkByRules(out *bytes.Buffer, e entry) (notes []string, err error) {
	stored, err := e.game()
	if err != nil {
		return stored.Notes, err
	}
	if game.VariantOf(stored.Tags) != variant.League {
		last := stored.Last()
		fmt.Fprintf(out, checkRow, e.number, len(stored.Moves), stored.Result, last.Outcome().Reason, last.FEN())
		return stored.Notes, nil
	}
	g, err := game.FromPGN(stored)
	if err != nil {
		return stored.Notes, fmt.Errorf("game %d: %w", e.number, err)
	}
	return stored.Notes, checkLeague(out, e.number, g)
}

// checkLeague counts turns, an unfinished one too, and gives the result by rule.
func checkLeague(out io.Writer, number int, g *game.Game) error {
	last := g.End().After
	state := variant.LeagueOf(last).State()
	if state.Phase == league.MainPhase {
		state.Turn--
	}
	_, err := fmt.Fprintf(out, checkRow, number, state.Turn, g.Result, last.Outcome().Reason, state.Board.Placement())
	return err
}
