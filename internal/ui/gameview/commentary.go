package gameview

import (
	"strconv"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// longestCommentary, in letters, is several pages. The rest stays in the game but is not shown.
const longestCommentary = 8000

// Commentary is what the game's file says about the position shown.
func (g Game) Commentary() string {
	node := g.Shown()
	var paragraphs []string
	switch {
	case g.Rules.Recap != nil:
		paragraphs = append(paragraphs, g.Rules.Recap(node))
	case node.Parent() == nil:
		paragraphs = append(paragraphs, node.Comment)
	default:
		paragraphs = append(paragraphs, node.Preface+" "+coach.Remark(node.Comment))
	}
	for _, other := range node.Alternatives() {
		paragraphs = append(paragraphs, alternative(node, other)...)
	}
	if g.Live() {
		paragraphs = append(paragraphs, g.Reason())
	}
	for i := range paragraphs {
		paragraphs[i] = game.Prose(paragraphs[i])
	}
	text := words.Shorten(words.Join("\n", paragraphs...), longestCommentary)
	if node.Parent() == nil && g.Setup.Mode == play.Replay {
		return words.Join("\n", occasion(g.Tree.Tags), text)
	}
	return text
}

// alternative writes a line that could have been played instead of a move. The coach's sentence is
// stored in that line but is about the move played, so it comes first.
func alternative(played, other *game.Node) (paragraphs []string) {
	sentence := game.Prose(other.Comment)
	reviewed := coach.Remark(played.Comment) != played.Comment
	if reviewed && strings.HasPrefix(sentence, played.Name+" is ") {
		withoutSentence := *other
		withoutSentence.Comment = ""
		return []string{sentence, "Instead: " + Numbered(&withoutSentence)}
	}
	return []string{"Instead: " + Numbered(other)}
}

// occasion says where and when a game was played, as far as its tags do.
func occasion(tags pgn.Tags) string {
	return words.Sentence(words.Shorten(words.Join(", ", tags.Get("Event"), words.Date(tags.Get("Date"))), 200))
}

// Noted reports whether a move has words or alternatives to show.
func Noted(node *game.Node) bool {
	// Most comments start with a word, and so need no search.
	hasProse := node.Comment != "" && (node.Comment[0] != '[' || game.Prose(node.Comment) != "")
	return hasProse || len(node.Alternatives()) > 0
}

// Numbered writes the line that begins with a move, with its numbers, comments and variations.
func Numbered(first *game.Node) string {
	var parts []string
	interrupted := true
	for node := first; node != nil; node = node.Next() {
		before := node.Parent().After
		number := strconv.Itoa(before.MoveNumber())
		parts = append(parts, game.Prose(node.Preface))
		if before.Turn() == rules.White {
			parts = append(parts, number+".")
		} else if interrupted {
			parts = append(parts, number+"…")
		}
		parts = append(parts, node.Name+Mark(node))
		written := len(parts)
		if comment := game.Prose(node.Comment); comment != "" {
			parts = append(parts, "("+comment+")")
		}
		if node != first {
			for _, other := range node.Alternatives() {
				parts = append(parts, "(or "+Numbered(other)+")")
			}
		}
		interrupted = len(parts) > written
	}
	return words.Join(" ", parts...)
}
