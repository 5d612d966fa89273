package main

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// leagueState sets the pieces of a FEN up for White's move in a turn of League.
func leagueState(turn int, placement string) league.State {
	p, err := rules.ParseFEN(placement + " w - -")
	if err != nil {
		panic(err)
	}
	return league.State{Seed: 1, Turn: turn, Board: p.Board(), Sword: rules.NoSquare}
}

// at returns a square from its name.
func at(name string) rules.Square { return rules.SquareAt(int(name[0]-'a'), int(name[1]-'1')) }

// everyState has pieces of both colours in each state, and some in several.
func everyState() league.State {
	s := leagueState(41, "r1b1k2r/pp3ppp/2n1qb2/3p2n1/1N1P4/2BQ1B2/PP2N1PP/R3K2R")
	s.Sword = at("e5")
	s.Monsters = [2]league.Monster{{Kind: league.Dragon, HP: 3, LastHit: 40}, {Kind: league.Baron, HP: 7, LastHit: 39}}
	s.Sides = [2]league.Side{{Gold: 6, Charges: 2, Stacks: 1}, {Charges: 1, Stacks: 3}}
	for name, status := range map[string]league.Status{
		"c3": {Energy: 100}, "f3": {Energy: 35, Marks: 1}, "c8": {Energy: 70}, "f6": {Energy: 100, Marks: 2},
		"g5": {Exposed: true, Marks: 1}, "c6": {Stunned: true, HeraldUntil: 46}, "e6": {Marks: 2},
		"d3": {Marks: 2}, "e2": {Stunned: true}, "b4": {HeraldUntil: 44, Exposed: true}, "h1": {HeraldUntil: 44},
	} {
		s.Status[at(name)] = status
	}
	return s
}

// elderAndBaron gives one side each of the two great buffs, just before two monsters come. White is in
// check, and so shielded.
func elderAndBaron() league.State {
	s := leagueState(59, "r3k3/pp3pp1/2n1q3/3p4/3P3b/2B1P3/PP2N1P1/R2QK2R")
	s.Sides = [2]league.Side{{BaronUntil: 62, Charges: 4}, {Stacks: 4, ElderUntil: 62, Gold: 3}}
	return s
}

// lastBlows has the Dragon and another monster on their last hit points.
func lastBlows(other league.MonsterKind) func() league.State {
	return func() league.State {
		s := leagueState(43, "r1b1k2r/p1p2ppp/2n5/3p4/3P4/2N2B2/P1P1PPPP/1R1QK2R")
		s.Monsters = [2]league.Monster{{Kind: league.Dragon, HP: 1, LastHit: 41}, {Kind: other, HP: 1, LastHit: 41}}
		return s
	}
}

// beforeTheBaron is the turn at whose end the Baron drives the Herald out.
func beforeTheBaron() league.State {
	s := lastBlows(league.Herald)()
	s.Turn = 35
	s.Monsters = [2]league.Monster{{Kind: league.Dragon, HP: 5}, {Kind: league.Herald, HP: 5}}
	return s
}
