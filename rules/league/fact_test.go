package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

// fact answers a scenario's question. A square gives its piece as FEN would, with its whole status;
// what both sides have is given as White's:Black's; and "-" is nothing.
func fact(t *testing.T, p *Position, key string) string {
	s := p.State()
	if sq := square(key); sq != rules.NoSquare {
		return describe(s.Board[sq], s.Status[sq])
	}
	both := func(of func(rules.Color) int) string { return fmt.Sprintf("%d:%d", of(rules.White), of(rules.Black)) }
	monster := func(k MonsterKind) string {
		if m := s.Monsters[k.slot()]; m.Kind == k {
			return fmt.Sprint(m.HP)
		}
		return "-"
	}
	var actions, events, attackers []string
	for _, a := range p.Actions() {
		actions = append(actions, a.String())
	}
	slices.Sort(actions)
	for _, e := range p.Events() {
		events = append(events, eventNames[e.Kind]+":"+e.At.String())
	}
	for _, sq := range p.Attackers() {
		attackers = append(attackers, sq.String())
	}
	answer, known := map[string]string{
		"T":         fmt.Sprint(s.Turn),
		"quiet":     fmt.Sprint(s.Quiet),
		"phase":     [...]string{"main", "surrender", "execution", "extra"}[s.Phase],
		"mover":     p.Turn().String(),
		"actor":     p.Actor().String(),
		"check":     fmt.Sprint(p.InCheck()),
		"shielded":  fmt.Sprint(s.Shielded),
		"attackers": strings.Join(attackers, ","),
		"actions":   strings.Join(actions, ","),
		"count":     fmt.Sprint(len(actions)),
		"events":    strings.Join(events, ","),
		"end":       p.Outcome().Reason.String(),
		"result":    p.Outcome().Result.String(),
		"range":     fmt.Sprint(s.RookRange()),
		"sword":     s.Sword.String(),
		"dragon":    monster(Dragon),
		"herald":    monster(Herald),
		"baron-hp":  monster(Baron),
		"spawns":    fmt.Sprintf("%d,%d,%d,%d", s.NextSpawn(Dragon), s.NextSpawn(Herald), s.NextSpawn(Baron), s.NextSword()),
		"lead":      both(s.Lead),
		"gold":      both(func(c rules.Color) int { return s.Sides[c].Gold }),
		"charges":   both(func(c rules.Color) int { return s.Sides[c].Charges }),
		"stacks":    both(func(c rules.Color) int { return s.Sides[c].Stacks }),
		"elder":     both(func(c rules.Color) int { return s.Sides[c].ElderUntil }),
		"baron":     both(func(c rules.Color) int { return s.Sides[c].BaronUntil }),
		"rights":    both(func(c rules.Color) int { return int(bit(s.Sides[c].Castling[0]) + bit(s.Sides[c].Castling[1])) }),
	}[key]
	if !known {
		t.Fatalf("there is no fact %q", key)
	}
	return answer
}

var eventNames = strings.Fields(`moved captured promoted bought paid took energised hit slain stunned marked spared
	exposed bitten healed crushed spawned sword shielded`)

func describe(piece rules.Piece, s Status) string {
	var parts []string
	add := func(has bool, format string, args ...any) {
		if has {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(s.Energy > 0, "e%d", s.Energy)
	add(s.Marks > 0, "m%d", s.Marks)
	add(s.Stunned, "stunned")
	add(s.Exposed, "exposed")
	add(s.HeraldUntil > 0, "h%d", s.HeraldUntil)
	letter := string([]string{"-PNBRQK", "-pnbrqk"}[piece.Color][piece.Kind])
	if parts == nil {
		return letter
	}
	return letter + "{" + strings.Join(parts, ",") + "}"
}
