package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// digest is what the panel shows that takes a walk through the game to find. It is kept until the
// game or the position in view changes, so that a frame costs the same however long the game is.
type digest struct {
	basis      digestBasis
	moves      []string
	cells      []moveCaption // by turn, from 0
	cell       int           // the one in view, or -1
	leads      [2]string
	lead       [2]int
	clocks     [2]time.Duration
	commentary string
}

// moveCaption is what the move list writes for a turn.
type moveCaption struct {
	id, label, number string
	plies             int // up to its end
	noted             bool
}

type digestBasis struct {
	game          *play.Game
	shown, latest variant.Position
	outcome       rules.Outcome
}

func (u *UI) digested() *digest {
	g, view := u.table.Game(), u.table.View()
	basis := digestBasis{g, u.table.Shown(), g.Position(), g.Outcome()}
	if basis == u.digest.basis {
		return &u.digest
	}
	d := digest{basis: basis, moves: make([]string, len(g.Moves())), clocks: g.ClocksAfter(view), commentary: commentary(g, view), cell: -1}
	if view == 0 && g.Mode == play.Replay {
		d.commentary = strings.TrimSpace(occasion(u.table.Record(u.now).Tags) + "\n" + d.commentary)
	}
	for i, m := range g.Moves() {
		if d.moves[i] = m.Name; g.OpensTurn(i) {
			d.cells = append(d.cells, moveCaption{id: "move-" + strconv.Itoa(len(d.cells)+1), number: strconv.Itoa(g.After(i).MoveNumber()) + "."})
		}
		cell := &d.cells[len(d.cells)-1]
		cell.label = strings.TrimPrefix(cell.label+","+annotated(sayShort(g.After(i), m.Step), m.NAGs), ",")
		if cell.plies, cell.noted = i+1, hasProse(m.Comment) || len(m.Variations) > 0; i < view {
			d.cell = len(d.cells) - 1
		}
	}
	for _, piece := range basis.shown.Board() {
		d.lead[piece.Color] += piece.Kind.Value()
		d.lead[piece.Color.Other()] -= piece.Kind.Value()
	}
	d.leads = [...]string{"+" + strconv.Itoa(d.lead[0]), "+" + strconv.Itoa(d.lead[1])}
	u.digest = d
	return &u.digest
}

// occasion says where and when a game was played, as far as its tags do.
func occasion(tags pgn.Tags) string {
	return words.Sentence(shorten(strings.Join(known(tags.Get("Event"), date(tags.Get("Date"))), ", "), 200))
}

// known drops the values with which PGN says that it does not know.
func known(values ...string) []string {
	return slices.DeleteFunc(values, func(value string) bool { return value == "" || value == "?" })
}

// date writes as much of a Date tag as is known, with hyphens.
func date(tag string) string { return strings.ReplaceAll(strings.Trim(tag, "?."), ".", "-") }
