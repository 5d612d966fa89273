package main

import (
	"cmp"
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// story is a position, a move in it, and what is shown of that.
type story struct {
	fen, move string
	league    string              // with no FEN, the actions of a game of League that lead to the position
	state     func() league.State // or the position itself
	quick     bool                // the move is not cinematic
	hotseat   bool                // the camera goes on to the other player
	undo      bool                // the strip shows the move being taken back
	outcome   rules.Outcome       // the strip shows this ending after the move, or else any that the rules give
}

const crowded = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

const leagueOpening = "e2e4 d6d5 e4d5 e7e6 d5e6 c7c6 P@e4 c6c5 b2b3 f7f6"

var stories = map[string]story{
	"crowd":         {fen: crowded, move: "Qxf6"},
	"crowd-bishop":  {fen: crowded, move: "Bxa6"},
	"crowd-knight":  {fen: crowded, move: "Nxd7"},
	"hotseat":       {fen: crowded, move: "dxe6", hotseat: true},
	"quick":         {fen: crowded, move: "Qxf6", quick: true},
	"quick-knight":  {fen: crowded, move: "Nxf7", quick: true},
	"undo":          {fen: crowded, move: "Nxf7", undo: true},
	"en-passant":    {fen: "4k3/8/8/3pP3/8/8/8/4K3 w - d6", move: "exd6"},
	"promotion":     {fen: "8/2P3k1/5pp1/8/8/6P1/5PK1/8 w - -", move: "c8=Q"},
	"mate":          {fen: "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq -", move: "Qxf7#"},
	"back-rank":     {fen: "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -", move: "Rd8#"},
	"smothered":     {fen: "6rk/6pp/8/6N1/8/8/8/6K1 w - -", move: "Nf7#"},
	"open-mate":     {fen: "8/3R4/Q7/4k3/8/2N1K3/1B6/5R2 w - -", move: "Na4#"},
	"ladder":        {fen: "4k3/R7/8/8/8/8/8/1R4K1 w - -", move: "Rb8#"},
	"stalemate":     {fen: "7k/p4K2/P7/8/8/8/8/1Q6 w - -", move: "Qg6"},
	"resignation":   {fen: crowded, move: "Qxf6", outcome: rules.Outcome{Result: rules.WhiteWins, Reason: rules.Resignation}},
	"flag":          {fen: crowded, move: "Qxf6", outcome: rules.Outcome{Result: rules.WhiteWins, Reason: rules.Timeout}},
	"league-hit":    {league: leagueOpening, move: "g2g3"},
	"league-bite":   {league: leagueOpening + " g2g3 h7h5", move: "g3g4"},
	"league-states": {state: everyState, move: "h2h3"},
	"league-elder":  {state: elderAndBaron, move: "a2a3"},
	"league-dragon": {state: lastBlows(league.Herald), move: "g2g3"},
	"league-herald": {state: lastBlows(league.Herald), move: "b1b4"},
	"league-baron":  {state: lastBlows(league.Baron), move: "b1b4"},
	"league-quick":  {state: lastBlows(league.Baron), move: "g2g3", quick: true},
	"league-spawn":  {league: strings.TrimSuffix(leagueOpening, " f7f6"), move: "f7f6"},
	"league-omen":   {state: beforeTheBaron, move: "e2e3"},
	"draw":          {fen: crowded, move: "a3", outcome: rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}},
}

// attackers places each kind of attacker where it can take on e5. A spare pawn keeps the game from ending.
var attackers = map[byte]story{
	'P': {fen: "7k/8/8/4?3/3P4/8/P7/K7 w - -", move: "d4e5"},
	'N': {fen: "7k/8/8/4?3/2N5/8/7P/1K6 w - -", move: "c4e5"},
	'B': {fen: "6k1/8/8/4?3/8/8/1B5P/1K6 w - -", move: "b2e5"},
	'R': {fen: "7k/8/8/1R2?3/8/8/7P/1K6 w - -", move: "b5e5"},
	'Q': {fen: "6k1/8/8/4?3/8/2Q5/7P/1K6 w - -", move: "c3e5"},
	'K': {fen: "7k/8/8/3K?3/8/8/7P/8 w - -", move: "d5e5"},
}

func storyNamed(name string) (story, error) {
	if s, ok := stories[name]; ok {
		return s, nil
	}
	if len(name) == 3 && name[1] == 'x' {
		if s, ok := attackers[name[0]]; ok {
			s.fen = strings.Replace(s.fen, "?", strings.ToLower(name[2:]), 1)
			return s, nil
		}
	}
	return story{}, fmt.Errorf("there is no scene %q; give a pairing such as NxB, or a name from -list", name)
}

// begin sets the story up, and starts the part that the strip shows at time zero.
func (s story) begin(c *clock) error {
	before, err := s.position()
	if err != nil {
		return err
	}
	action, err := before.Parse(s.move)
	if err != nil {
		return err
	}
	step, err := before.Play(action)
	if err != nil {
		return err
	}
	after := variant.Layout(step.After)
	for _, piece := range step.Taken() {
		after.Taken[piece.Color][piece.Kind]++
	}
	c.scene.Show(variant.Layout(before))
	c.settle()
	c.scene.Act(step, after, !s.quick)
	outcome := cmp.Or(s.outcome, step.After.Outcome())
	switch {
	case s.hotseat:
		c.scene.Swing(step.After.Turn())
	case s.undo:
		c.settle()
		c.scene.Show(variant.Layout(before))
	case outcome.Over():
		c.settle()
		c.scene.End(variant.Ended(after, step.After, outcome), endingOf(outcome))
	}
	return nil
}

func (s story) position() (variant.Position, error) {
	if s.state != nil {
		p, err := s.state().Position()
		return variant.LeaguePosition{Position: p}, err
	}
	if s.league == "" {
		p, err := rules.ParseFEN(s.fen)
		return variant.ChessPosition{Position: p}, err
	}
	var p variant.Position = variant.LeaguePosition{Position: league.Start(1)}
	for action := range strings.FieldsSeq(s.league) {
		step, err := p.Play(variant.Action(action))
		if err != nil {
			return nil, err
		}
		p = step.After
	}
	return p, nil
}

func endingOf(o rules.Outcome) draw.Ending {
	switch {
	case o.Result == rules.Draw:
		return draw.Truce
	case o.Reason == rules.Timeout:
		return draw.FlagFall
	}
	return draw.Victory
}
