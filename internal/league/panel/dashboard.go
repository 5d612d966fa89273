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
	objectives []gauge // at most four
	gold       [2]gauge
	powers     [2][]gauge // only those that a side has
	summary    [2]string  // of the gold and the powers, for the keyboard
	canBuy     bool
}

// gauge is a figure with its emblem and its explanation.
type gauge struct {
	id, tip     string
	thing       sentences.Thing
	long, short string  // its caption, and what stands for that where room is short
	share       float32 // of its hit points or its time that is left, shown as a ring; or 0
	waiting     bool    // it has yet to come
	foretold    bool    // and that is soon
}

func newDashboard(position *league.Position) *dashboard {
	s := position.State()
	d := &dashboard{objectives: objectives(&s), canBuy: cheapest(position) != rules.NoKind}
	for side := range rules.Color(2) {
		gold := strconv.Itoa(s.Sides[side].Gold)
		d.gold[side] = gauge{long: gold + " gold", short: gold, tip: sentences.GoldTip(&s, side)}
		d.powers[side] = powers(&s, side)
		d.summary[side] = d.gold[side].tip
		for _, g := range d.powers[side] {
			d.summary[side] = words.Join(" ", d.summary[side], g.tip)
		}
	}
	return d
}

// objectives leaves out what no longer matters, or not yet. Once the rooks have their full range, the
// Baron is near, and takes their place.
func objectives(s *league.State) []gauge {
	all := []gauge{monsterGauge(s, league.Dragon)}
	if sentences.HitPoints(s, league.Herald) > 0 || s.NextSpawn(league.Herald) > 0 {
		all = append(all, monsterGauge(s, league.Herald))
	}
	if s.RookRange() == sentences.FullRange {
		return append(all, monsterGauge(s, league.Baron), swordGauge(s))
	}
	squares := fmt.Sprint(s.RookRange(), " squares")
	rooks := gauge{id: "rook-range", thing: sentences.Thing{Piece: rules.Rook}, long: "up to " + squares, short: squares, tip: sentences.RangeTip(s)}
	return append(all, swordGauge(s), rooks)
}

// await makes a gauge count down to the end of a turn.
func (g *gauge) await(s *league.State, turn int) {
	g.short = sentences.TurnsLeft(s, turn)
	g.long = "in " + g.short
	g.waiting = true
}

func monsterGauge(s *league.State, kind league.MonsterKind) gauge {
	g := gauge{id: strings.ToLower(kind.String()), thing: sentences.Thing{Monster: kind}, tip: sentences.MonsterTip(s, kind)}
	hp := sentences.HitPoints(s, kind)
	if hp == 0 {
		g.await(s, s.NextSpawn(kind))
		g.foretold = sentences.Foretold(s, kind)
		return g
	}
	g.short = fmt.Sprint(hp, " of ", kind.FullHP())
	g.long = g.short + " hit points"
	g.share = float32(hp) / float32(kind.FullHP())
	return g
}

func swordGauge(s *league.State) gauge {
	g := gauge{id: "sword", thing: sentences.Thing{Sword: true}, tip: sentences.SwordTip(s)}
	if s.Sword == rules.NoSquare {
		g.await(s, s.NextSword())
		return g
	}
	g.short = "on " + s.Sword.String()
	g.long = g.short
	return g
}

// powers lists the timed ones first.
func powers(s *league.State, side rules.Color) (all []gauge) {
	own := &s.Sides[side]
	timed := func(kind league.MonsterKind, until, lasts int, tip string) {
		left := sentences.Left(s, until)
		all = append(all, gauge{
			thing: sentences.Thing{Monster: kind}, long: sentences.TurnsLeft(s, until), short: strconv.Itoa(left),
			share: float32(left) / float32(lasts), tip: tip,
		})
	}
	counted := func(thing sentences.Thing, n int, long, tip string) {
		all = append(all, gauge{thing: thing, long: long, short: strconv.Itoa(n), tip: tip})
	}
	if own.BaronUntil > 0 {
		timed(league.Baron, own.BaronUntil, sentences.BuffTurns, sentences.BuffTip(s, side, league.Baron, own.BaronUntil))
	}
	if until := sentences.HeraldUntil(s, side); until > 0 {
		timed(league.Herald, until, sentences.BuffTurns, sentences.BuffTip(s, side, league.Herald, until))
	}
	switch {
	case own.ElderUntil > 0: // which goes with all four stacks
		timed(league.Dragon, own.ElderUntil, sentences.ElderTurns, sentences.StacksTip(s, side))
	case own.Stacks > 0:
		counted(sentences.Thing{Monster: league.Dragon}, own.Stacks, sentences.Count(own.Stacks, "stack"), sentences.StacksTip(s, side))
	}
	if own.Charges > 0 {
		counted(sentences.Thing{Sword: true}, own.Charges, sentences.Count(own.Charges, "charge"), sentences.ChargesTip(s, side))
	}
	if lead := s.Lead(side); lead >= 2 {
		counted(sentences.Thing{Piece: rules.Pawn}, lead, fmt.Sprint("lead ", lead), sentences.LeadTip(s, side))
	}
	return all
}
