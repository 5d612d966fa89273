package ui

import (
	"regexp"
	"strconv"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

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
		state := variant.LeagueOf(g.After(plies)).State()
		parts[0] = recap(g, plies) + sentences.Omen(&state)
	}
	if plies == len(g.Moves()) {
		parts = append(parts, words.Sentence(sayReason(&g.Setup, g.Outcome())))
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
	text := words.Sentence(sayStep(g.After(plies-1), g.Moves()[plies-1].Step))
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
