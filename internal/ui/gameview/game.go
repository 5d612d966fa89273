// Package gameview presents a game that a screen is looking at: as a state for the board, as
// sentences, and as a mood for the backdrop and the music. It changes nothing but the game's cursor.
package gameview

import (
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Game is a game as it stands at this moment. It is cheap to make afresh for each update.
type Game struct {
	Setup   *play.Setup
	Rules   *ruleset.Ruleset
	Tree    *game.Game // its cursor is the position shown
	Latest  *game.Node // the last move played, on the main line
	Outcome rules.Outcome
}

// Shown returns the node in view.
func (g Game) Shown() *game.Node { return g.Tree.Cursor() }

// Live reports whether that is the latest.
func (g Game) Live() bool { return g.Shown() == g.Latest }

// At returns the node after that many plies, or the nearest that there is.
func (g Game) At(plies int) *game.Node {
	node := g.Latest
	for node.Parent() != nil && node.Ply() > plies {
		node = node.Parent()
	}
	return node
}

// KeyTarget returns where a key goes in the game, or nil if it is not one that moves through it.
func (g Game) KeyTarget(key event.Key) *game.Node {
	switch key {
	case event.Left:
		return g.At(g.Shown().Ply() - 1)
	case event.Right:
		return g.At(g.Shown().Ply() + 1)
	case event.Home:
		return g.Tree.Root()
	case event.End:
		return g.Latest
	}
	return nil
}

// Chess returns the position shown if it is one of standard chess, and otherwise nil.
func (g Game) Chess() *rules.Position { return variant.Chess(g.Shown().After) }

// Reviewable reports whether the coach could review the game.
func (g Game) Reviewable() bool { return g.Chess() != nil && g.Latest.Ply() > 0 }

// Headline says who won.
func (g Game) Headline() string { return words.Headline(g.Setup, g.Outcome) }

// Reason says why the game ended, in a sentence, or nothing if that is not known.
func (g Game) Reason() string {
	winner, _ := g.Outcome.Result.Winner()
	return words.Sentence(g.reason(words.Name(g.Setup, winner.Other())))
}

// How is Reason for beside the Headline, which has named the winner already.
func (g Game) How() string {
	if g.Outcome.Reason == rules.Checkmate {
		return "Checkmate"
	}
	winner, _ := g.Outcome.Result.Winner()
	if g.Setup.Alone() && winner != g.Setup.Side {
		return g.reason("You")
	}
	return g.reason(words.Player(g.Setup, winner.Other()))
}

// reason is given what to call the loser, if there is one.
func (g Game) reason(loser string) string {
	winner, decided := g.Outcome.Result.Winner()
	if !decided {
		return g.Rules.Reason(g.Outcome)
	}
	return words.Win(g.Outcome.Reason, words.Name(g.Setup, winner), loser)
}

// Ending is Reason and Headline as one announcement. It names a rival, but no person.
func (g Game) Ending() string {
	g.Setup = g.Setup.Nameless()
	return words.Ending(g.Setup, g.Outcome, g.Reason())
}

// Move describes the move that led to a node.
func (g Game) Move(node *game.Node) string { return g.Rules.Step(node.Parent().After, node.Step) }

// Arrival is announced on stepping to the position shown: how it arose, and how it stands.
func (g Game) Arrival() string {
	shown := g.Shown()
	how := "Start position"
	if shown.Parent() != nil {
		how = "After " + g.Move(shown)
	}
	standing := g.Rules.Turn(shown.After)
	if g.Live() && g.Outcome.Over() {
		standing = g.Ending()
	}
	return words.Sentence(how) + " " + words.Sentence(standing)
}
