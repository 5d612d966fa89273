package variant

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// A League game is stored as a PGN game with no moves, so that it has the same tags and the same
// library. The comment holds its L58 record, and then each actor's clock in milliseconds.
const (
	variantTag = "GridVariant"
	clocksMark = "[%clocks"
)

// Of returns the variant of a stored game.
func Of(stored *pgn.Game) Name {
	if Name(stored.Tags.Get(variantTag)) == League {
		return League
	}
	return Standard
}

// Unbegun reports whether a stored game is at its variant's start, with no result.
func Unbegun(stored *pgn.Game) bool {
	g, err := FromPGN(stored)
	start := Chess(g.Start)
	return err == nil && len(g.Line) == 0 && g.Result == rules.Undecided && (start == nil || start.Setup() == rules.Start().Setup())
}

// Export writes a stored game for others: as PGN, or as a League record.
func Export(out io.Writer, stored *pgn.Game) error {
	if Of(stored) == Standard {
		return pgn.Write(out, stored)
	}
	g, err := FromPGN(stored)
	if err == nil {
		_, err = io.WriteString(out, g.leagueRecord().String())
	}
	return err
}

// ReadLeague reads a League record. One with any fault is refused whole.
func ReadLeague(in io.Reader) (*Game, error) {
	record, err := league.ReadRecord(in)
	if err != nil {
		return nil, err
	}
	return replay(record), nil
}

// replay takes a record whose actions are known to be legal.
func replay(record league.Record) *Game {
	g := &Game{Start: LeaguePosition{league.Start(record.Seed)}}
	for _, a := range record.Actions {
		step, _ := g.Last().Play(Action(a.String()))
		g.Line = append(g.Line, Ply{Step: step})
	}
	if g.Result = g.Last().Outcome().Result; record.Ending.Over() {
		g.Result = record.Ending.Result
	}
	return g
}

// leagueRecord writes a loss on time as a resignation, which is all that L58 has for it.
func (g *Game) leagueRecord() league.Record {
	record := league.Record{Seed: LeagueOf(g.Start).State().Seed}
	for i := range g.Line {
		a, _ := league.ParseAction(string(g.Line[i].Action))
		record.Actions = append(record.Actions, a)
	}
	switch {
	case g.Last().Outcome().Over() || g.Result == rules.Undecided:
	case g.Result == rules.Draw:
		record.Ending = rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}
	default:
		record.Ending = rules.Outcome{Result: g.Result, Reason: rules.Resignation}
	}
	return record
}

func (g *Game) wrapLeague() *pgn.Game {
	stored := &pgn.Game{Tags: slices.Clone(g.Tags), Comment: g.leagueRecord().String(), Result: g.Result}
	stored.Tags.Set(variantTag, string(League))
	if slices.ContainsFunc(g.Line, func(p Ply) bool { return p.HasClock }) {
		clocks := []string{clocksMark}
		for i := range g.Line {
			clocks = append(clocks, "-")
			if g.Line[i].HasClock {
				clocks[i+1] = strconv.FormatInt(g.Line[i].Clock.Milliseconds(), 10)
			}
		}
		stored.Comment += " " + strings.Join(clocks, " ") + "]"
	}
	return stored
}

func unwrapLeague(stored *pgn.Game) (*Game, error) {
	text, clocks, _ := strings.Cut(stored.Comment, clocksMark)
	words := strings.Fields(text)
	header := min(3, len(words)) // a comment does not keep its line breaks
	record, err := league.ReadRecord(strings.NewReader(strings.Join(words[:header], " ") + "\n" + strings.Join(words[header:], " ")))
	g := replay(record)
	g.Tags = stored.Tags
	for i, word := range strings.Fields(strings.TrimSuffix(strings.TrimSpace(clocks), "]")) {
		if ms, err := strconv.ParseUint(word, 10, 32); err == nil && i < len(g.Line) {
			g.Line[i].Clock, g.Line[i].HasClock = time.Duration(ms)*time.Millisecond, true
		}
	}
	if err != nil {
		return g, fmt.Errorf("its League record has a fault: %w", err)
	}
	return g, nil
}
