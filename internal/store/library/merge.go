package library

import (
	"slices"
	"strings"

	"grandmastergrid/internal/game"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// merge returns the game of a save together with all that the file held, less what the user
// deleted. It reports false if the two cannot be one game, and then both must be kept.
//
// Own says that the file was played here and is as this copy last saw it. Play may then change its
// tags and clocks, as when a friend's name arrives from the server.
func merge(held *game.Game, c change, own bool) (*game.Game, bool) {
	if own && held.Unbegun() && held.Root().Comment == "" && len(held.Root().Shapes) == 0 {
		return c.game, true
	}
	hasMoves := c.game.HasMainLineOf(held)
	rest := held.Clone()
	if c.before != nil {
		c.before.Normalize()
		hasMoves = hasMoves || c.before.HasMainLineOf(held)
		rest.Forget(c.before, c.game)
	}
	if own {
		rest.Tags = slices.DeleteFunc(rest.Tags, isStateOfPlay)
	}
	merged := c.game.Clone()
	merged.MergeOlder(rest)

	sameResult := rest.Result == rules.Undecided || rest.Result == c.game.Result
	sameFacts := own || (holdsTags(merged, rest) && holdsClocks(merged, rest))
	if !hasMoves || !sameResult || !sameFacts || !merged.SameMoves(c.game) || !merged.Holds(rest) {
		return nil, false
	}
	merged.Normalize()
	return merged, true
}

// isStateOfPlay reports whether a tag says how the game stands or how to resume it. Each save in
// play writes such tags anew.
func isStateOfPlay(tag pgn.Tag) bool {
	name := strings.ToLower(tag.Name)
	return strings.HasPrefix(name, "grid") || slices.Contains([]string{"result", "termination", "whiteclock", "blackclock", "setup", "fen"}, name)
}

func holdsTags(g, other *game.Game) bool {
	for _, tag := range other.Tags {
		if !isStateOfPlay(tag) && !game.IsUnknown(tag.Value) && g.Tags.Get(tag.Name) != tag.Value {
			return false
		}
	}
	return true
}

// holdsClocks compares the clocks as far as the two main lines agree.
func holdsClocks(g, other *game.Game) bool {
	ours, theirs := g.Root(), other.Root()
	for ours != nil && theirs != nil && ours.Action == theirs.Action {
		if theirs.HasClock && theirs.Clock.Milliseconds() != ours.Clock.Milliseconds() {
			return false
		}
		ours, theirs = ours.Next(), theirs.Next()
	}
	return true
}
