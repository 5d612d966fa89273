package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/coach"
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
		cell.label = strings.TrimPrefix(cell.label+","+annotated(m.Name, m.NAGs), ",")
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

// commands are the parts of a comment that are meant for programs.
var commands = regexp.MustCompile(`\[%[^\]]*\]`)

// longestCommentary, in letters, is several pages. The rest stays in the game but is not shown.
const longestCommentary = 8000

// commentary is what a game's file says about the position after that many plies.
func commentary(g *play.Game, plies int) string {
	parts := []string{g.Comment(plies)}
	if plies > 0 {
		m := &g.Moves()[plies-1]
		parts[0] = m.Preface + " " + coach.Remark(m.Comment)
		for _, line := range m.Variations {
			parts = append(parts, "Instead: "+numbered(variant.Chess(g.After(plies-1)), line))
		}
	}
	if g.Start.Variant() == variant.League {
		parts[0] = recap(g, plies)
	}
	if plies == len(g.Moves()) {
		parts = append(parts, words.Sentence(words.Reason(&g.Setup, g.Outcome())))
	}
	for i := range parts {
		parts[i] = prose(parts[i])
	}
	return shorten(strings.Join(known(parts...), "\n"), longestCommentary)
}

// recap tells what has happened in a League turn, since much of it can be missed on the board.
func recap(g *play.Game, plies int) string {
	if plies == 0 {
		return "Point at a piece or an icon to have it explained. F1 has League's rules."
	}
	text := words.Sentence(words.Step(g.After(plies-1), g.Moves()[plies-1].Step))
	if !g.OpensTurn(plies - 1) {
		return recap(g, plies-1) + " " + text
	}
	return text
}

// prose leaves a comment's words, one space apart.
func prose(comment string) string {
	return strings.Join(strings.Fields(commands.ReplaceAllString(comment, "")), " ")
}

// hasProse is cheap for the usual comments: none, or one that starts with a word.
func hasProse(comment string) bool {
	return comment != "" && (comment[0] != '[' || prose(comment) != "")
}

func shorten(text string, letters int) string {
	if runes := []rune(text); len(runes) > letters {
		return string(runes[:letters-1]) + "…"
	}
	return text
}

// numbered writes a line of moves from a position, with their numbers, comments and variations.
func numbered(from *rules.Position, line pgn.Line) string {
	var parts []string
	interrupted := true
	for i := range line {
		m := &line[i]
		parts = append(parts, prose(m.Preface))
		if number := strconv.Itoa(from.MoveNumber()); from.Turn() == rules.White {
			parts = append(parts, number+".")
		} else if interrupted {
			parts = append(parts, number+"…")
		}
		comment := prose(m.Comment)
		if parts = append(parts, annotated(m.SAN, m.NAGs)); comment != "" {
			parts = append(parts, "("+comment+")")
		}
		for _, other := range m.Variations {
			parts = append(parts, "(or "+numbered(from, other)+")")
		}
		from, interrupted = m.Position, comment != "" || len(m.Variations) > 0
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// annotated is a move with its "!" or "?".
func annotated(name string, nags []uint8) string {
	for _, nag := range nags {
		if marks := [...]string{"", "!", "?", "!!", "??", "!?", "?!"}; int(nag) < len(marks) {
			return name + marks[nag]
		}
	}
	return name
}
