package game

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// A League game is stored as a PGN game with no moves, so that it has the same tags and the same
// library. The comment holds its L58 record, and then each actor's clock in milliseconds.
const (
	variantTag = "GridVariant"
	clocksMark = "[%clocks"
	noClock    = "-"
)

// VariantOf returns the variant of the stored game that has these tags.
func VariantOf(tags pgn.Tags) variant.Name {
	if variant.Name(tags.Get(variantTag)) == variant.League {
		return variant.League
	}
	return variant.Standard
}

// ReadLeague reads a League record. One with any fault is refused whole.
func ReadLeague(in io.Reader) (*Game, error) {
	record, err := league.ReadRecord(in)
	if err != nil {
		return nil, err
	}
	return replay(record)
}

// replay also returns the actions before one that it cannot play.
func replay(record league.Record) (*Game, error) {
	g := New(variant.LeaguePosition{Position: league.Start(record.Seed)})
	last := g.root
	for _, action := range record.Actions {
		step, err := last.After.Play(variant.Action(action.String()))
		if err != nil {
			return g, err
		}
		last = last.adopt(&Node{Step: step})
	}
	g.Result = last.After.Outcome().Result
	if record.Ending.Over() {
		g.Result = record.Ending.Result
	}
	if record.Ending.Reason == rules.Timeout {
		g.Tags.Set("Termination", TimeForfeit)
	}
	return g, nil
}

// leagueRecord writes every draw that the rules did not make as agreed, which is all that L58 has for it.
func (g *Game) leagueRecord() league.Record {
	record := league.Record{Seed: g.root.After.(variant.LeaguePosition).State().Seed}
	for _, n := range g.MainLine() {
		action, err := league.ParseAction(string(n.Action))
		if err != nil {
			panic(fmt.Errorf("an action that was played cannot be read: %w", err))
		}
		record.Actions = append(record.Actions, action)
	}
	if g.Result == rules.Undecided || g.End().After.Outcome().Over() {
		return record
	}
	record.Ending = rules.Outcome{Result: g.Result, Reason: rules.Resignation}
	switch {
	case g.Result == rules.Draw:
		record.Ending.Reason = rules.Agreement
	case g.OutOfTime():
		record.Ending.Reason = rules.Timeout
	}
	return record
}

func (g *Game) wrapLeague() *pgn.Game {
	record := g.leagueRecord()
	// Here the Termination tag tells a loss on time, so the record keeps to the version that every release reads.
	if record.Ending.Reason == rules.Timeout {
		record.Ending.Reason = rules.Resignation
	}
	stored := &pgn.Game{Tags: slices.Clone(g.Tags), Comment: record.String(), Result: g.Result, Notes: slices.Clone(g.Notes)}
	stored.Tags.Set(variantTag, string(variant.League))
	line := g.MainLine()
	if !slices.ContainsFunc(line, func(n *Node) bool { return n.HasClock }) {
		return stored
	}
	words := []string{clocksMark}
	for _, n := range line {
		word := noClock
		if n.HasClock {
			word = strconv.FormatInt(n.Clock.Milliseconds(), 10)
		}
		words = append(words, word)
	}
	stored.Comment += " " + strings.Join(words, " ") + "]"
	return stored
}

func unwrapLeague(stored *pgn.Game) (*Game, error) {
	text, clocks, _ := strings.Cut(stored.Comment, clocksMark)
	// A comment does not keep its line breaks, and the record's first three words need theirs.
	words := strings.Fields(text)
	header := min(3, len(words))
	text = strings.Join(words[:header], " ") + "\n" + strings.Join(words[header:], " ")

	record, readErr := league.ReadRecord(strings.NewReader(text))
	g, playErr := replay(record)
	g.Tags = slices.Clone(stored.Tags)
	g.Notes = slices.Clone(stored.Notes)
	setClocks(g.MainLine(), strings.Fields(strings.TrimSuffix(strings.TrimSpace(clocks), "]")))
	if err := cmp.Or(readErr, playErr); err != nil {
		return g, fmt.Errorf("its League record has a fault: %w", err)
	}
	return g, nil
}

// setClocks leaves an action without a clock if its word is not a number.
func setClocks(line []*Node, words []string) {
	for i, word := range words[:min(len(words), len(line))] {
		if ms, err := strconv.ParseUint(word, 10, 32); err == nil {
			line[i].Clock = time.Duration(ms) * time.Millisecond
			line[i].HasClock = true
		}
	}
}
