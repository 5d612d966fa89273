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
	found := p.spelled(func(s string) bool { return s == text || s == ornaments.Replace(text) })
	if len(found) == 0 { // only now, since bc3 and Bc3 may both be legal
		found = p.spelled(func(s string) bool { return strings.EqualFold(s, ornaments.Replace(text)) })
	}
	switch {
	case len(found) == 0:
		return "", p.refusal(text)
	case len(found) == 1:
		return found[0], nil
	}
	m := found[0].Move()
	for _, other := range found[1:] {
		if way := other.Move(); way.From != m.From {
			return "", fmt.Errorf("more than one piece can go there; name the square that it leaves, as in %.4s", found[0])
		} else if way != m {
			m.Promotion = rules.NoKind
		}
	}
	return Action(m.String()), nil
}

func (p LeaguePosition) spelled(matches func(string) bool) []Action {
	board := p.Board()
	return slices.DeleteFunc(p.Actions(), func(a Action) bool { return !slices.ContainsFunc(Spellings(&board, a), matches) })
}

// Spellings returns the ways to write a League action, all but the first without ornaments.
func Spellings(board *rules.Board, a Action) []string {
	m, all := a.Move(), []string{string(a)}
	if m.From == m.To {
		return all
	}
	from, kind := m.From.String(), board[m.From].Kind
	letter := " PNBRQK"[kind : kind+1]
	heads := []string{from, letter, letter + from[:1], letter + from[1:], letter + from}
	switch files := m.To.File() - m.From.File(); {
	case kind == rules.Pawn && files == 0:
		heads = append(heads, "")
	case kind == rules.Pawn:
		heads = append(heads, from[:1])
	case kind == rules.King && files == 2:
		all = append(all, "OO")
	case kind == rules.King && files == -2:
		all = append(all, "OOO")
	}
	rest := ornaments.Replace(string(a[4:]))
	promotion, _, _ := strings.Cut(rest, "*")
	for _, head := range heads {
		all = append(all, head+m.To.String(), head+m.To.String()+promotion, head+m.To.String()+rest)
	}
	return all
}

// refusal says why text names no legal action, in the rules' own words where they have any.
func (p LeaguePosition) refusal(text string) error {
	if _, err := league.ParseAction(text); err == nil {
		_, err = p.Play(Action(text))
		return err
	}
	bare, board := ornaments.Replace(text), p.Board()
	to, ok := rules.ParseSquare(bare[max(0, len(bare)-2):])
	for from := range rules.Square(64) {
		if !ok || board[from].Kind == rules.NoKind || board[from].Color != p.Actor() {
			continue
		}
		meant := slices.Contains(Spellings(&board, Action(from.String()+to.String())), bare)
		if why := p.Refusal(from, to); meant && why != "" {
			return errors.New(why)
		}
	}
	return fmt.Errorf("%.20s is not possible here; type a move such as Nf3 or g1f3", text)
}
