package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// ornaments are what people write in a move, or leave out, without changing its meaning.
var ornaments = strings.NewReplacer("x", "", "+", "", "#", "", "=", "", "-", "", "0", "O")

// Parse reads an action as L57 spells it, or a move as a chess player would write it.
func (p LeaguePosition) Parse(text string) (Action, error) {
	bare := ornaments.Replace(text)
	found := p.spelled(func(s string) bool { return s == text || s == bare })
	if len(found) == 0 { // Case is ignored only now, since bc3 and Bc3 may both be legal.
		found = p.spelled(func(s string) bool { return strings.EqualFold(s, bare) })
	}
	switch len(found) {
	case 0:
		return "", p.refusal(text)
	case 1:
		return found[0], nil
	}
	m := found[0].Move()
	for _, other := range found[1:] {
		if other.Move().From != m.From {
			return "", fmt.Errorf("more than one piece can go there; name the square that it leaves, as in %.4s", found[0])
		}
		if other.Move() != m {
			m.Promotion = rules.NoKind
		}
	}
	return Action(m.String()), nil
}

// spelled returns the legal actions that have a matching spelling.
func (p LeaguePosition) spelled(matches func(string) bool) []Action {
	return slices.DeleteFunc(p.Actions(), func(a Action) bool { return !slices.ContainsFunc(p.Spellings(a), matches) })
}

// Spellings returns the ways to write an action, all but the first without ornaments.
func (p LeaguePosition) Spellings(a Action) []string {
	all := []string{string(a)}
	m := a.Move()
	if m.From == m.To {
		return all
	}
	piece := p.Board()[m.From]
	for _, castling := range p.Castlings(piece.Color) {
		switch {
		case castling.King != m:
		case Kingside(castling):
			all = append(all, "OO")
		default:
			all = append(all, "OOO")
		}
	}
	from := m.From.String()
	letter := " PNBRQK"[piece.Kind : piece.Kind+1]
	heads := []string{from, letter, letter + from[:1], letter + from[1:], letter + from}
	switch {
	case piece.Kind == rules.Pawn && m.From.File() == m.To.File():
		heads = append(heads, "")
	case piece.Kind == rules.Pawn:
		heads = append(heads, from[:1])
	}
	rest := ornaments.Replace(string(a[4:]))
	promotion, _, _ := strings.Cut(rest, "*")
	for _, head := range heads {
		move := head + m.To.String()
		all = append(all, move, move+promotion, move+rest)
	}
	return all
}

// refusal says why text names no legal action, in the rules' own words where they have any.
func (p LeaguePosition) refusal(text string) error {
	if _, err := league.ParseAction(text); err == nil {
		_, err = p.Play(Action(text))
		return err
	}
	unknown := fmt.Errorf("%.20s is not possible here; type a move such as Nf3 or g1f3", text)
	bare := ornaments.Replace(text)
	to, ok := rules.ParseSquare(bare[max(0, len(bare)-2):])
	if !ok {
		return unknown
	}
	board := p.Board()
	for from := range rules.Square(64) {
		if board[from].Kind == rules.NoKind || board[from].Color != p.Actor() {
			continue
		}
		meant := slices.Contains(p.Spellings(Action(from.String()+to.String())), bare)
		why := p.Refusal(from, to)
		if meant && why != "" {
			return errors.New(why)
		}
	}
	return unknown
}
