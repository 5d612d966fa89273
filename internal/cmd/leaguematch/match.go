package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

type match struct {
	players [2]player
	games   int
	time    time.Duration
	nodes   int
	seed    uint64
	folder  string
	log     io.Writer // gets a line for every game
}

type player struct {
	level   engine.Level
	weights *eval.Weights // nil for the fitted ones
	stacks  int           // at the start
	plain   bool          // it takes no bounties
	wins    int
	events  map[league.EventKind]int
	slowest time.Duration
}

func (p *player) loadWeights(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	p.weights, err = eval.Parse(text)
	return err
}

func (m *match) run(ctx context.Context, out io.Writer) error {
	first := &m.players[0]
	second := &m.players[1]
	if first.stacks != 0 && m.folder != "" {
		return errors.New("a game that starts with Dragon stacks cannot be saved, since a record starts without")
	}
	first.events = map[league.EventKind]int{}
	second.events = map[league.EventKind]int{}
	reasons := map[string]int{}
	turns := 0
	for game := range m.games {
		seats := [2]*player{&m.players[game%2], &m.players[1-game%2]}
		record := league.Record{Seed: m.seed + uint64(game/2)}
		end, err := m.play(ctx, &record, seats, m.seed<<16+uint64(game))
		if err == nil && m.folder != "" {
			err = os.WriteFile(filepath.Join(m.folder, fmt.Sprintf("%03d.league", game+1)), []byte(record.String()), 0o644)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", game+1, err)
		}
		outcome := end.Outcome()
		played := end.State().Turn - 1
		if winner, won := outcome.Result.Winner(); won {
			seats[winner].wins++
		}
		reasons[outcome.Reason.String()]++
		turns += played
		fmt.Fprintf(m.log, "%d. %v - %v: %v, %v after %d turns\n", game+1, seats[0].level, seats[1].level, outcome.Result, outcome.Reason, played)
	}

	draws := m.games - first.wins - second.wins
	fmt.Fprintf(out, "%v against %v: won %d, drew %d, lost %d: %.1f%%\n",
		first.level, second.level, first.wins, draws, second.wins, float64(100*first.wins+50*draws)/float64(m.games))
	fmt.Fprintf(out, "%d turns a game; endings: %v\n", turns/m.games, reasons)
	for _, p := range m.players {
		fmt.Fprintf(out, "%v: %d purchases, %d hits, %d monsters slain, %d swords, %d pieces bitten; slowest action %v\n", p.level,
			p.events[league.Bought], p.events[league.Hit], p.events[league.Slain], p.events[league.SwordTaken], p.events[league.Bitten],
			p.slowest.Round(time.Millisecond))
	}
	return nil
}

// play plays a game to its end by the rules, with no adjudication. The seats are by colour.
func (m *match) play(ctx context.Context, record *league.Record, seats [2]*player, engineSeed uint64) (*league.Position, error) {
	start := league.Start(record.Seed).State()
	for color, seat := range seats {
		start.Sides[color].Stacks = seat.stacks
	}
	p, err := start.Position()
	if err != nil {
		return nil, err
	}
	for p.Outcome() == (rules.Outcome{}) {
		actor := seats[p.Actor()]
		began := time.Now()
		limits := engine.Limits{Level: actor.level, Time: m.time, Nodes: m.nodes, Weights: actor.weights, Hunt: !actor.plain, Seed: engineSeed}
		choice, err := engine.Choose(ctx, p, limits)
		actor.slowest = max(actor.slowest, time.Since(began))
		if err == nil {
			p, err = p.Play(choice.Action)
		}
		if err != nil {
			return nil, err
		}
		record.Actions = append(record.Actions, choice.Action)
		for _, e := range p.Events() {
			if e.Piece.Kind != rules.NoKind {
				seats[e.Piece.Color].events[e.Kind]++
			}
		}
	}
	return p, nil
}
