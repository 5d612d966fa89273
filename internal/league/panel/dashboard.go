package panel

import (
	"fmt"
	"strconv"
	"strings"

	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// dashboard is what the panel shows of a position.
type dashboard struct {
	objectives []gauge    // the monsters, the sword and the rooks' range
	holdings   [2][]gauge // gold first
	summary    [2]string  // of the holdings, for the keyboard
	canBuy     bool
}

// gauge is a figure with its icon and its explanation. One that is not lit has nothing to show yet.
type gauge struct {
	id, caption, tip string
	lit              bool
	emblem           emblem
}

func newDashboard(position *league.Position) *dashboard {
	s := position.State()
	d := &dashboard{canBuy: cheapest(position) != rules.NoKind}
	d.objectives = []gauge{
		monsterGauge(&s, league.Dragon),
		monsterGauge(&s, league.Herald),
		monsterGauge(&s, league.Baron),
		swordGauge(&s),
		{id: "rook-range", caption: fmt.Sprint(s.RookRange(), " sq"), tip: sentences.RangeTip(&s), lit: true, emblem: emblem{piece: rules.Rook}},
	}
	for side := range rules.Color(2) {
		d.holdings[side] = holdings(&s, side)
		for _, g := range d.holdings[side] {
			if g.lit {
				d.summary[side] = words.Join(" ", d.summary[side], g.tip)
			}
		}
	}
	return d
}

// dueIn captions something that comes on a turn, or never if that is 0.
func dueIn(s *league.State, turn int) string {
	if turn == 0 {
		return "–"
	}
	return fmt.Sprint("in ", sentences.Left(s, turn))
}

func monsterGauge(s *league.State, kind league.MonsterKind) gauge {
	spawn := s.NextSpawn(kind)
	g := gauge{
		id: strings.ToLower(kind.String()), caption: dueIn(s, spawn), tip: sentences.MonsterTip(s, kind),
		lit: spawn > 0 && sentences.Left(s, spawn) <= 2, emblem: monsterEmblem(kind),
	}
	for _, monster := range s.Monsters {
		if monster.Kind == kind {
			g.caption = fmt.Sprint(monster.HP, " hp")
			g.lit = true
		}
	}
	return g
}

func swordGauge(s *league.State) gauge {
	g := gauge{id: "sword", caption: dueIn(s, s.NextSword()), tip: sentences.SwordTip(s), emblem: swordEmblem()}
	if s.Sword != rules.NoSquare {
		g.caption = s.Sword.String()
		g.lit = true
	}
	return g
}

func holdings(s *league.State, side rules.Color) []gauge {
	own := &s.Sides[side]
	turnsUntil := func(turn int) string { return strconv.Itoa(sentences.Left(s, turn)) + "t" }
	gold := gauge{caption: strconv.Itoa(own.Gold), tip: sentences.GoldTip(s, side), lit: true, emblem: goldEmblem}
	stacks := gauge{caption: strconv.Itoa(own.Stacks), tip: sentences.StacksTip(s, side), lit: own.Stacks > 0, emblem: monsterEmblem(league.Dragon)}
	if own.ElderUntil > 0 {
		stacks.caption = "Elder " + turnsUntil(own.ElderUntil)
	}
	all := []gauge{gold, stacks}
	if own.Charges > 0 {
		all = append(all, gauge{caption: strconv.Itoa(own.Charges), tip: sentences.ChargesTip(s, side), lit: true, emblem: swordEmblem()})
	}

	addBuff := func(kind league.MonsterKind, until int) {
		if until > 0 {
			all = append(all, gauge{caption: turnsUntil(until), tip: sentences.BuffTip(s, side, kind, until), lit: true, emblem: monsterEmblem(kind)})
		}
	}
	heraldUntil := 0
	for sq, status := range s.Status {
		if s.Board[sq].Color == side {
			heraldUntil = max(heraldUntil, int(status.HeraldUntil))
		}
	}
	addBuff(league.Herald, heraldUntil)
	addBuff(league.Baron, own.BaronUntil)

	// The lead is last, as a crowded card can best spare it: a pawn's own tip tells it too.
	lead := s.Lead(side)
	return append(all, gauge{caption: fmt.Sprint("+", lead), tip: sentences.LeadTip(s, side), lit: lead >= 2, emblem: emblem{piece: rules.Pawn}})
}
